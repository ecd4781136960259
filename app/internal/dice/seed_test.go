package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
	"testing"
)

func TestSeedIsTheStartOfTheSHA256(t *testing.T) {
	long := strings.Repeat("week 3 ✓\x00", 20)
	for length := range len(long) {
		digest := sha256.Sum256([]byte(long[:length]))
		if got, want := Seed(long[:length]), binary.BigEndian.Uint64(digest[:]); got != want {
			t.Errorf("%q gives %x, want %x", long[:length], got, want)
		}
	}
}
