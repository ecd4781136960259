package job

import (
	"tictac/app/internal/play"
	"tictac/app/internal/position"
)

// ChooseMove is the computer's turn. When its budget runs out it guesses, so it never pauses.
type ChooseMove struct {
	On
	Opponent play.Opponent
}

// Policy implements [Job].
func (j ChooseMove) Policy() Policy {
	if !j.Opponent.Solves() {
		return Policy{Rules: j.Rules}
	}
	policy := j.On.Policy()
	policy.Budget = play.ThinkingTime
	return policy
}

func (j ChooseMove) run(s *session) (play.Reply, error) {
	position, err := j.position(s)
	if err != nil {
		return play.Reply{}, err
	}
	if !j.Opponent.Solves() {
		return j.Opponent.Reply(listening{s.ctx, s}, s.solver, position)
	}
	return j.Opponent.Reply(s.ctx, s.solver, position)
}

// Review finds the mistakes among the moves that ended on a board, and reports them as they are proved.
type Review struct {
	On
	Moves position.Path
}

func (j Review) run(s *session) (play.Review, error) {
	end, err := j.position(s)
	if err != nil {
		return play.Review{}, err
	}
	start, err := j.Moves.Rewind(end.Game(), end.Board())
	if err != nil {
		return play.Review{}, err
	}
	return play.ReviewGame(listening{s.ctx, s}, s.solver, start, j.Moves.Cells(), keepPartial[play.Review](s))
}
