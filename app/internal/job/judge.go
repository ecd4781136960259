package job

import (
	"tictac/app/internal/explain"
	"tictac/engine"
)

// On is the board that a job is about.
type On struct {
	Rules engine.Rules
	Board engine.Board
}

// Policy serves the jobs that cost about as much as solving the board.
func (o On) Policy() Policy { return bySize(o.Rules) }

func (o On) position(s *session) (engine.Position, error) { return s.solver.Game().Position(o.Board) }

// Judge finds the verdict on any board, with its reason.
type Judge struct {
	On
	// Settled is for an illegal or finished board, which needs no search at any size.
	Settled bool
}

// Policy implements [Job].
func (j Judge) Policy() Policy {
	policy := j.On.Policy()
	policy.Quick = policy.Quick || j.Settled
	return policy
}

func (j Judge) run(s *session) (explain.Judgement, error) {
	return explain.Judge(s.ctx, s.solver, j.Board)
}

// ValueMoves finds the value of every move, and reports them as they are proved.
type ValueMoves struct{ On }

// Policy implements [Job].
func (j ValueMoves) Policy() Policy {
	policy := j.On.Policy()
	policy.Background = true
	return policy
}

func (j ValueMoves) run(s *session) (moves []engine.Move, err error) {
	position, err := j.position(s)
	if err != nil {
		return nil, err
	}
	for move, err := range s.solver.Moves(s.ctx, position) {
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
		s.partial = moves
	}
	return moves, nil
}
