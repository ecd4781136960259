package dice

import "testing"

// Stored seeds and links rely on these. The values are sha256sum's.
func TestSeedIsTheStartOfTheSHA256(t *testing.T) {
	for text, want := range map[string]uint64{
		"": 0xe3b0c44298fc1c14, "abc": 0xba7816bf8f01cfea, "week 3 ✓": 0x549b2a6261e2ef6a,
	} {
		if got := Seed(text); got != want {
			t.Errorf("%q gives %x, want %x", text, got, want)
		}
	}
}
