package link

import "tictac/engine"

// ProofPart is the Proof panel's part of a link.
type ProofPart struct {
	// Step is how many moves of best play have been shown.
	Step int
}

// The Proof panel's parameters.
var (
	StepParam = &Param[int]{
		Name: "step", On: inProof, Values: upTo(engine.MaxCells), Stale: positionChanged, Minor: true,
		Field: func(l *Link) *int { return &l.Step },
	}

	proofParameters = []parameter{StepParam}
)

func inProof(l *Link) bool { return onBoard(l) && l.Show == ProofPanel }
