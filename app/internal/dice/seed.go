package dice

import (
	"crypto/sha256"
	"encoding/binary"
)

// Seed turns a text into the first 64 bits of its SHA-256.
func Seed(text string) uint64 {
	digest := sha256.Sum256([]byte(text))
	return binary.BigEndian.Uint64(digest[:])
}
