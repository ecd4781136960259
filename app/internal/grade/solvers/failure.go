package solvers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// mostFailures is how many wrong boards a report shows, the smallest included.
const mostFailures = 13

// Failure is a board whose answer falls short.
type Failure struct {
	Board string `json:"board"`
	// Part names the board's part of the rubric.
	Part string `json:"part"`
	// Function is the one of CS50's that was called, and Call how, as in "result(board, (0, 2))".
	Function string `json:"function,omitempty"`
	Call     string `json:"call,omitempty"`
	// Action is the move that result was given.
	Action [2]int `json:"-"`
	// Line is the answer's line in a file, or 0.
	Line int `json:"line"`
	// Got and Want are verdicts, or moves as the program writes them. If Broke says that the call did not
	// return, Got is the exception or the limit.
	Got    string `json:"got"`
	Want   string `json:"want"`
	Broke  string `json:"broke,omitempty"`
	Reason string `json:"reason"`
	// Played has the cell played, if it is on the board, and Better those to play. Both count from 0.
	Played []engine.Cell `json:"played,omitempty"`
	Better []engine.Cell `json:"better,omitempty"`
	// Images counts the wrong boards among the board's images, itself included.
	Images int `json:"images"`
	// Nodes is the size of the board's game tree. Only the smallest failure has the Tree, if it is more than the board.
	Nodes uint64 `json:"nodes"`
	Tree  *Node  `json:"tree,omitempty"`
	// Link opens the board in the page.
	Link string `json:"link"`
}

// Did is the words that lead up to Got, as in "Your program answered".
func (f Failure) Did() string {
	who := cmp.Or(f.Call, "Your program")
	switch {
	case f.Broke != "":
		return who + " " + f.Broke + ":"
	case f.Call != "":
		return who + " returned"
	}
	return who + " answered"
}

// Due is the words that lead up to Want.
func (f Failure) Due() string {
	if len(f.Better) > 0 {
		return "A best move is"
	}
	return "The right answer is"
}

// An orbit is the wrong boards that are images of each other. first identifies the one that is shown.
type orbit struct{ first, images int }

// orbits gathers wrong boards, which it must be given in the order in which to show them.
type orbits struct {
	list   []orbit
	places map[engine.Board]int
}

func (c *orbits) add(game *engine.Game, board engine.Board, id int) {
	if c.places == nil {
		c.places = map[engine.Board]int{}
	}
	canonical, _ := game.Canonical(board)
	place, met := c.places[canonical]
	if !met {
		place, c.list = len(c.list), append(c.list, orbit{first: id})
		c.places[canonical] = place
	}
	c.list[place].images++
}

// show puts the first orbits in a report.
func (c *orbits) show(r *Report, failure func(id int, withTree bool) (*Failure, error)) error {
	r.Classes = len(c.list)
	for i, o := range c.list[:min(len(c.list), mostFailures)] {
		f, err := failure(o.first, i == 0)
		if err != nil {
			return err
		}
		if f.Images = o.images; i == 0 {
			r.Smallest = f
		} else {
			r.More = append(r.More, *f)
		}
	}
	return nil
}

func (m *marking) showFailures(r *Report) error {
	var wrong orbits
	for _, i := range m.order {
		if m.replies[i].wrong() {
			wrong.add(m.game, m.questions[i].board, int(i))
		}
	}
	return errors.Join(wrong.show(r, m.failure), m.showSlowest(r))
}

func (m *marking) showSlowest(r *Report) (err error) {
	if at := slices.IndexFunc(m.order, func(i int32) bool { return m.replies[i].mark == slowWin }); at >= 0 {
		r.Slowest, err = m.failure(int(m.order[at]), false)
	}
	return err
}

// failureOn says which board a reply was about, and what it was.
func (k *key) failureOn(q question, r reply, said string) *Failure {
	f := &Failure{Board: k.game.Format(q.board), Part: kinds[q.kind].name, Line: int(r.line), Nodes: q.nodes}
	f.Got = cmp.Or(words.Printable(said), "nothing")
	if r.ending.broke() {
		f.Broke = r.ending.breakage()
	}
	f.Link = fmt.Sprintf("?board=%s&first=%v&k=%d", f.Board, k.rules.First, k.rules.K)
	if k.rules.Misere {
		f.Link += "&misere=1"
	}
	return f
}

func (m *marking) failure(i int, withTree bool) (f *Failure, err error) {
	q, r := m.questions[i], m.replies[i]
	f = m.failureOn(q, r, m.said[i])
	if r.form != unreadable {
		f.Got = r.answer.String()
	}
	if m.kind == cases.Verdicts {
		err = m.explainVerdict(f, q)
	} else {
		err = m.explainMove(f, q, r)
	}
	if err == nil && withTree && q.nodes > 1 {
		f.Tree, err = m.tree(q, f.Played)
	}
	return f, err
}

func (m *marking) explainVerdict(f *Failure, q question) error {
	judgement, err := explain.Judge(m.ctx, m.solver, q.board)
	f.Want, f.Reason = q.verdict.String(), judgement.Reason
	if err != nil || judgement.Value.Plies <= 0 {
		return err
	}
	how, err := m.howItIsWon(q.board)
	f.Reason += " " + how
	return err
}

// explainMove compares the move that was made with the best.
func (m *marking) explainMove(f *Failure, q question, r reply) error {
	p, moves, err := m.movesOn(m.ctx, q.board)
	if err != nil {
		return err
	}
	mover, best, cell := p.Turn(), explain.Best(p, moves), r.cell(m.style.base, m.rules)
	f.Better, f.Played = slices.Collect(best.All()), slices.Collect(engine.CellsOf(cell).All())
	f.Want = m.style.move(f.Better[0], m.rules)
	made := fmt.Sprintf("%v is to move.", mover)
	switch {
	case r.mark == illegalMove:
		made = m.whyIllegal(q, r)
	case r.mark != noAnswer:
		result := m.prospect(valueOf(moves, engine.CellsOf(cell)), mover)
		made = fmt.Sprintf("%v takes %s, and %s.", mover, position.Place(m.rules, cell), result)
	}
	f.Reason = fmt.Sprintf("%s After %s, %s.",
		made, position.Places(m.rules, best, "or"), m.prospect(valueOf(moves, best), mover))
	return nil
}

// howItIsWon says what the player to move can do about a game that is decided.
func (m *marking) howItIsWon(board engine.Board) (string, error) {
	pos, moves, err := m.movesOn(m.ctx, board)
	if err != nil {
		return "", err
	}
	mover, best := pos.Turn(), explain.Best(pos, moves)
	if m.rules.Winner(valueOf(moves, best).Verdict) != mover {
		return fmt.Sprintf("%v is to move, and every move loses.", mover), nil
	}
	return fmt.Sprintf("%v is to move, and takes %s.", mover, position.Places(m.rules, best, "or")), nil
}

// valueOf returns the value after the first of some moves.
func valueOf(moves []engine.Move, cells engine.Cells) engine.Value {
	return moves[slices.IndexFunc(moves, func(m engine.Move) bool { return cells.Has(m.Cell) })].Value
}

// prospect words the value after a move.
func (m *marking) prospect(after engine.Value, mover engine.Mark) string {
	winner := m.rules.Winner(after.Verdict)
	switch {
	case winner == engine.Empty:
		return "best play ends in a draw"
	case after.Plies == 0:
		return fmt.Sprintf("%v has won", winner)
	case m.rules.Misere:
		return fmt.Sprintf("%v can force a win: %v must complete a line within %s",
			winner, winner.Other(), words.Count(explain.MovesIn(after.Plies), "more move"))
	case winner == mover:
		return fmt.Sprintf("%v can win in %s", winner, words.Count(explain.MovesIn(after.Plies), "more move"))
	}
	return fmt.Sprintf("%v can win in %s", winner, explain.Length(after.Plies))
}

func (m *marking) whyIllegal(q question, r reply) string {
	cell := r.cell(m.style.base, m.rules)
	if cell == offBoard {
		return fmt.Sprintf("The move %v is not on the board.", r.answer)
	}
	return fmt.Sprintf("The move %v is %s, which %v has taken.",
		r.answer, position.Place(m.rules, cell), q.board.At(cell))
}
