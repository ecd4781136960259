package state

import "testing"

func TestEarlyStepsAreTakenInOrder(t *testing.T) {
	for _, c := range []struct {
		steps          []EarlyStep
		board, verdict string
	}{
		{[]EarlyStep{{Cell: 0}, {Cell: 1}}, "OX./.../...", "FIRST"},
		{[]EarlyStep{{Text: "O../.../..."}, {Cell: 1}}, "OX./.../...", "FIRST"},
		{[]EarlyStep{{Cell: 8}, {Text: "O../.../..."}}, "O../.../...", "DRAW"},
		{[]EarlyStep{{Text: "O?"}, {Cell: 4}}, ".../.O./...", "DRAW"},
		{[]EarlyStep{{Cell: 1, Mark: "X"}, {Cell: 0, Mark: "O"}}, "OX./.../...", "FIRST"},
		{[]EarlyStep{{Cell: 0}, {Cell: 1}, {Cell: 1, Mark: "."}}, "O../.../...", "DRAW"},
		// A click keeps its row and column on a board of another size, if that has them.
		{[]EarlyStep{{Text: "O./.."}, {Cell: 3}, {Cell: 2}, {Cell: 6}}, "O./X.", "FIRST"},
	} {
		h := open(t, "")
		h.Replay(c.steps)
		h.draw().work().want(c.board, c.verdict)
	}
}
