package harness

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/grade/solvers"
)

// events calls answers as the page does, with a list.
func events(t *testing.T, task, program string, calls ...solvers.Call) (events []Event) {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	folder := t.TempDir()
	os.WriteFile(filepath.Join(folder, "harness.py"), []byte(Python), 0o600)
	os.WriteFile(filepath.Join(folder, "mine.py"), []byte(program), 0o600)
	cmd := exec.Command("python3", "-X", "utf8", "-c",
		"import harness, sys; print(*harness.answers(sys.argv[1], sys.argv[2], sys.argv[3:]), sep='\\n')",
		task, filepath.Join(folder, "mine.py"))
	cmd.Dir = folder
	for number, call := range calls {
		cmd.Args = append(cmd.Args, Line(number, call))
	}
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for line := range strings.Lines(string(output)) {
		events = append(events, Parse(strings.TrimRight(line, "\r\n")))
	}
	return events
}

func TestTheWaysToWriteATicSolver(t *testing.T) {
	for _, program := range []string{
		"class TicSolver:\n def whoWins(self, board): return board[1]",
		"class TicSolver:\n def __init__(s): s.row = 1\n def who_wins(s, board): return board[s.row]",
		"class TicSolver:\n def whoWins(board): return board[1]",
		"class TicSolver:\n @staticmethod\n def whoWins(board, row=1): return board[row]",
		"class TicSolver:\n @classmethod\n def whoWins(cls, board): return board[1]",
		"def whoWins(board): return board[1]\nif __name__ == '__main__': input()",
	} {
		got := events(t, "ticsolver", program, solvers.Call{Board: "XO./.O./..X"})
		if len(got) != 2 || got[0] != (Event{Kind: Ready}) || got[1].Answer.Text != ".O." {
			t.Errorf("%s\ngot %+v", program, got)
		}
	}
}

func TestWhatComesOfACall(t *testing.T) {
	const program = `def initial_state(): return "a\tb\n" * 99
def player(board): raise SystemExit(2)
def actions(board): return ((i, float("nan")) for i in range(2))
def result(board, action): board[action[0]][action[1]] = board; return object
def winner(board): return board[3]`
	var calls []solvers.Call
	for function := range strings.FieldsSeq("initial_state player actions result winner terminal") {
		calls = append(calls, solvers.Call{Function: function, Board: "X../.../...", Action: [2]int{1, 2}})
	}
	var got []solvers.Answer
	for i, event := range events(t, "cs50", program, calls...)[1:] {
		if event.Kind != Answered || event.Number != i {
			t.Fatalf("line %d is %+v", i, event)
		}
		event.Answer.Text = event.Answer.Text[:min(len(event.Answer.Text), 60)]
		got = append(got, event.Answer)
	}
	got[2].Text = "" // a generator's address
	want := []solvers.Answer{
		{Outcome: solvers.Returned, Text: ("'" + strings.Repeat(`a\tb\n`, 10))[:60], Value: "{}"},
		{Outcome: solvers.Exited, Text: "SystemExit: 2 (mine.py, line 2)"},
		{Outcome: solvers.Returned, Value: "[[0, {}], [1, {}]]"},
		{Outcome: solvers.Returned, Text: "<class 'object'>", Value: "{}", Mutated: true},
		{Outcome: solvers.Raised, Text: "IndexError: list index out of range (mine.py, line 5)"},
		{Outcome: solvers.Raised, Text: "The program does not define terminal."},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestGarbledLines(t *testing.T) {
	for _, line := range []string{"", "1", "1\tfelt\tFIRST", "one\treturned\tFIRST", "readyish"} {
		if got := Parse(line); got.Kind != Garbled {
			t.Errorf("%q is read as %+v", line, got)
		}
	}
}
