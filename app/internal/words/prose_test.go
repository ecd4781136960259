package words

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestProseKeepsItsBoardsThroughJSON(t *testing.T) {
	prose := Say(Say("Write ", Board("X../.../...")), ". Line ", 3)
	data, err := json.Marshal(prose)
	var back Prose
	if err != nil || json.Unmarshal(data, &back) != nil || !slices.Equal(back, prose) || !back[1].Board {
		t.Errorf("%s came back as %#v, %v", data, back, err)
	}
	const want = `"Write X../.../.... Line 3"`
	data, err = json.Marshal(prose.Plain())
	if err != nil || string(data) != want || json.Unmarshal(data, &back) != nil || back.String() != prose.String() {
		t.Errorf("plain prose is %s and came back as %q, %v; want %s", data, back, err, want)
	}
}
