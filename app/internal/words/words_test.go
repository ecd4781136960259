package words

import "testing"

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Number(0), "0"}, {Number(999), "999"}, {Number(1000), "1,000"}, {Number(uint64(1217977)), "1,217,977"},
		{Count(1, "ply"), "1 ply"}, {Count(5, "ply"), "5 plies"}, {Count(0, "move"), "0 moves"},
		{List(nil, "or"), ""}, {List([]string{"a"}, "or"), "a"}, {List([]string{"a", "b", "c"}, "or"), "a, b or c"},
		{Capital("line 2"), "Line 2"}, {Capital("école"), "école"}, {Capital(""), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
