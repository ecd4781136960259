package source

import "testing"

const (
	javaSolver = "public class TicSolver {\n  public String whoWins(String[] board) { return \"DRAW\"; }\n" +
		"  public static void main(String[] args) {}\n}\n"
	javaList = "import java.util.*;\nclass Boards {\n  public static void main(String[] args) {}\n}\n"
	// TopCoder's own template has no #include.
	cppSolver = "class TicSolver {\npublic:\n  string whoWins(vector<string> board) { return \"DRAW\"; }\n};\n"
)

func TestTheCommandFitsTheCode(t *testing.T) {
	for _, c := range []struct {
		file, text, want string
		saveFirst        bool
	}{
		{"Pasted text", javaSolver, "ticsolver TicSolver.java", true},
		{"Boards.java", javaList, "list Boards.java", false},
		{"Boards.txt", javaList, "list TicTac.java", true},
		{"", cppSolver, "ticsolver TicSolver.cpp", true},
		{"week 3/a (1).cc", "#include <set>\nint main() {}\n", `list "week 3/a (1).cc"`, false},
		{"", "def initial_state():\n    pass\n", "cs50 tictactoe.py", true},
		{"me.py", "def best_move(board):\n    return 4\n", "moves me.py", false},
		{"", "def terminal(b):\n    pass\nprint(1)\n", "list TicTac.py", true},
		{"Lab 2-17.zip", javaSolver, `ticsolver "Lab 2-17.zip"`, false},
		{"$(date).zip", javaSolver, "ticsolver class.zip", true},
		{"a;b.java", javaSolver, "ticsolver TicSolver.java", true},
		{"-json.java", javaSolver, "ticsolver TicSolver.java", true},
	} {
		got := Recognise(c.file, []byte(c.text))
		if got.Command() != "tictac mark -task "+c.want || got.SaveFirst != c.saveFirst {
			t.Errorf("%q gives %+v, want %s", c.file, got, c.want)
		}
	}
}

func TestOutputIsNoProgram(t *testing.T) {
	for _, text := range []string{"", "X        \nXO       \n", "XO./.../.OX,FIRST\n", "Here is my list.\n"} {
		if got := Recognise("Main.java", []byte(text)); got != (Program{}) {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}
