// Panics calls itself through a library, collects garbage and then panics.
package main

import (
	"fmt"
	"runtime"
	"strings"
)

func main() { descend(new(int)) }

func descend(depth *int) {
	strings.Map(func(r rune) rune {
		if *depth++; *depth < 1000 {
			descend(depth)
		}
		runtime.GC()
		return fail(*depth)
	}, "x")
}

func fail(depth int) rune { panic(fmt.Sprint(depth, " calls deep")) }
