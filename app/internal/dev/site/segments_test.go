package site

import (
	"strings"
	"testing"
)

func TestMergingSegmentsKeepsEveryByteAtItsAddress(t *testing.T) {
	const header, otherSection = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01"
	module := header + otherSection + "\x0b\x19\x03" +
		"\x00\x41\xc5\x00\x0b\x01c" + // at 69
		"\x00\x41\xc0\x00\x0b\x02ab" + // at 64, whose top bit would read as a sign
		"\x00\x41\x80\x80\x04\x0b\x02yz" // at 65,536
	want := header + otherSection + "\x0b\xcb\xff\x03\x01" +
		"\x00\x41\xc0\x00\x0b\xc2\xff\x03ab\x00\x00\x00c" + strings.Repeat("\x00", 65536-70) + "yz"
	if got, err := slimData([]byte(module)); string(got) != want || err != nil {
		t.Errorf("got %.40q, %v; want %.40q", got, err, want)
	}

	for name, strange := range map[string]string{
		"cut short":   module[:len(module)-1],
		"passive":     header + "\x0b\x04\x01\x01\x01a",
		"overlapping": header + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x02\x0b\x01c",
	} {
		if _, err := slimData([]byte(strange)); err == nil {
			t.Errorf("a module that is %s was accepted", name)
		}
	}
}
