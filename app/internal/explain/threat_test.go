package explain

import (
	"slices"
	"strings"
	"testing"

	oracle "tictac/app/internal/dev/naive"
	"tictac/app/internal/dev/sample"
	"tictac/engine"
)

func TestEveryClaimIsTrue(t *testing.T) {
	seen := map[Tactic]bool{}
	sample.Each(t, func(t *testing.T, s sample.Sample) {
		b, me, rival := s.Board, s.Board.Turn(), oracle.Rival(s.Board.Turn())
		for _, cell := range b.Moves() {
			claim, next, score := ClaimFor(s.Position, engine.Cell(cell)), b.Play(cell), b.ScoreOf(cell)
			left, made := sample.Cells(next.Completions(rival)), sample.Cells(next.Completions(me))
			blocks, safe := slices.Contains(b.Completions(rival), cell), left == 0 && !next.HasLine(me)
			holds := map[Tactic]bool{
				WinsNow:    next.HasLine(me) && score == 99,
				BlocksOne:  blocks && left != 0 && claim.Cells == left && score == -98,
				AllowsWin:  !blocks && left != 0 && claim.Cells == left && score == -98,
				BlocksFork: safe && blocks && made.Len() > 1 && claim.Cells == made && score == 97,
				Blocks:     safe && blocks && made.Len() < 2 && claim.Cells == made,
				Forks:      safe && !blocks && made.Len() > 1 && claim.Cells == made && score == 97,
				Threatens:  safe && !blocks && made.Len() == 1 && claim.Cells == made,
				Quiet:      safe && !blocks && made == 0,
			}
			if b.Misere {
				holds = map[Tactic]bool{LosesNow: score == -99, Quiet: score != -99}
			}
			if !holds[claim.Tactic] {
				t.Fatalf("%v, cell %d: false claim %+v", b, cell, claim)
			}
			checkLines(t, next, claim)
			seen[claim.Tactic] = true
		}
	})
	if len(seen) != 9 {
		t.Errorf("only the tactics %v came up", seen)
	}
}

// checkLines wants the lines that are drawn to be those completed, or else just the threats that still stand.
func checkLines(t *testing.T, next oracle.Board, claim Claim) {
	var ends engine.Cells
	for _, line := range claim.Lines {
		marks := ""
		for cell := range line.All() {
			marks += next.Cells[cell : cell+1]
		}
		if strings.Contains(marks, "O") && strings.Contains(marks, "X") {
			t.Fatalf("%v: %+v draws a blocked line", next, claim)
		}
		ends |= line & sample.Cells(next.Moves())
	}
	if ends != claim.Cells {
		t.Fatalf("%v: the lines of %+v are not its threats", next, claim)
	}
}
