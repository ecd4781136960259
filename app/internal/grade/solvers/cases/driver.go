package cases

import _ "embed" // for the drivers

// A Driver is a short program that puts the cases to a student's code, and
// prints lines of board and answer.
type Driver struct{ Language, File, Source string }

var (
	//go:embed drivers/Driver.java
	javaSource string
	//go:embed drivers/driver.py
	pythonSource string
)

// Driver returns the driver for a kind of answer: in Java for TicSolver's
// whoWins, and in Python for a function from a board to a move.
func (k Kind) Driver() Driver {
	if k == Moves {
		return Driver{"Python", "driver.py", pythonSource}
	}
	return Driver{"Java", "Driver.java", javaSource}
}
