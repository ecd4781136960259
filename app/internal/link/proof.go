package link

import (
	"tictac/app/internal/explain/proof"
	"tictac/app/internal/position"
	"tictac/engine"
)

// ProofPart is the Proof panel's part of a link.
type ProofPart struct {
	// Step is how many moves of the line have been shown.
	Step int
	// Attack is the side whose defence of a draw is shown. Empty leaves the choice to the panel.
	Attack engine.Mark
	// Line is the start of the line that the reader has chosen; best play goes on from there.
	Line position.Path
	// Tried holds, for each mark, the lines that the reader has tried against its strategy.
	Tried [engine.X + 1]proof.Lines
}

// The Proof panel's parameters.
var (
	StepParam = &Param[int]{
		Name: "step", On: inProof, Values: upTo(engine.MaxCells), Stale: claimChanged, Minor: true,
		Field: func(l *Link) *int { return &l.Step },
	}
	AttackParam = &Param[engine.Mark]{
		Name: "attack", On: keepsProof, Values: Marks, Stale: claimChanged,
		Field: func(l *Link) *engine.Mark { return &l.Attack },
	}
	LineParam = &Param[position.Path]{
		Name: "line", On: keepsProof, Values: checkedText[position.Path](parseLine), Stale: claimChanged,
		Field: func(l *Link) *position.Path { return &l.Line },
	}
	TriedParams = [...]*Param[proof.Lines]{
		engine.O: triedParam("tried-o", engine.O),
		engine.X: triedParam("tried-x", engine.X),
	}

	proofParameters = []parameter{StepParam, AttackParam, LineParam, TriedParams[engine.O], TriedParams[engine.X]}
)

func triedParam(name string, holder engine.Mark) *Param[proof.Lines] {
	return &Param[proof.Lines]{
		Name: name, On: keepsProof, Values: checkedText[proof.Lines](parseTried), Stale: claimChanged,
		Field: func(l *Link) *proof.Lines { return &l.Tried[holder] },
	}
}

// WithProof sets as much of a proof's part as the screen has a use for.
func (l Link) WithProof(part ProofPart) Link {
	l.ProofPart = part
	before := l
	l.refresh(&before, nil)
	return l
}

func inProof(l *Link) bool { return onBoard(l) && l.Show == ProofPanel }

// keepsProof lets the reader's work outlive a look at another panel, but not in a question's link, which is shared.
func keepsProof(l *Link) bool { return onBoard(l) && (l.Mode != Quiz || l.Show != NoPanel) }

func claimChanged(before, after *Link) bool {
	return positionChanged(before, after) || inQuiz(before) && questionChanged(before, after) ||
		before.Question != after.Question
}

func parseLine(_ *Link, text string) (position.Path, error) { return position.ParsePath(text) }

func parseTried(_ *Link, text string) (proof.Lines, error) { return proof.ParseLines(text) }
