package job

import (
	"tictac/app/internal/explain/proof"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Prove answers a reader's line with the holder's strategy, and reports the rest of the game as it grows.
type Prove struct {
	On
	Holder engine.Mark
	Line   position.Path
	Tried  proof.Lines
}

// Policy implements [Job].
func (j Prove) Policy() Policy {
	policy := j.On.Policy()
	policy.Subject = Prove{On: j.On, Holder: j.Holder}
	return policy
}

func (j Prove) run(s *session) (proof.Proof, error) {
	position, err := j.position(s)
	if err != nil {
		return proof.Proof{}, err
	}
	challenge := proof.Challenge{Attacked: j.Holder, Line: j.Line, Tried: j.Tried.Paths()}
	return proof.Prove(listening{s.ctx, s}, s.solver, position, challenge, keepPartial[proof.Proof](s))
}
