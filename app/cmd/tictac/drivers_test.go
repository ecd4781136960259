package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestDriversLoseOnlyTheBoardsThatFail(t *testing.T) {
	for _, c := range []struct{ runtime, flags, driver, student, source, script, right, exception string }{
		{"javac", "", "Driver.java", "TicSolver.java", edited(t, "TicSolver.java",
			"// A", "package lab; // José", "int lead", `
				if (count('.') > 6) System.out.println("OX./.../...,FIRST");
				if (count('.') == 9) board[3] = "";
				if (new String(cells).equals("OXO......")) System.exit(0);
				if (new String(cells).equals("OXOXO....")) for (;;);
				int lead`),
			"javac -encoding UTF-8 Driver.java TicSolver.java && java Driver", "19,680 of 19,683", "ArrayIndexOutOfBounds"},
		{"python3", "-moves", "driver.py", "player.py", edited(t, "player.py", "    return divmod", `    print(board)
    1 / (9 - cells.count("."))
    if cells == "OXO......": __import__("os")._exit(0)
    while cells == "OXOXO....": pass
    return divmod`), "python3 driver.py", "4,517 of 4,520", "ZeroDivisionError"},
	} {
		t.Run(c.driver, func(t *testing.T) {
			need(t, "bash", c.runtime)
			hasty := strings.NewReplacer("BOARD = 10,", "BOARD = 3,", "= 10, 60,", "= 3, 60,")
			driver := hasty.Replace(tictac("", "cases -driver "+c.flags).stdout)
			inFolder(t, files{c.driver: driver, c.student: c.source, "cases.txt": tictac("", "cases "+c.flags).stdout})
			script := c.script + " <cases.txt >answers.txt 2>screen.txt"
			if output, err := exec.Command("bash", "-c", script).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			wantAll(t, tictac("", "grade answers.txt").stdout, c.right)
			wantAll(t, contents(t, "screen.txt"), ".../.../...: ", c.exception,
				"OXO/.../...: the program exited", "OXO/XO./...: no answer in 3 seconds")
		})
	}
}
