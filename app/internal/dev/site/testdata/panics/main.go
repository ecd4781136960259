// Panics recovers from one panic, calls itself through a library, collects garbage and panics again.
package main

import (
	"fmt"
	"runtime"
	"strings"
)

func main() {
	survive()
	depth := 0
	descend(&depth)
}

func survive() {
	defer report("recovered:")
	panic("early")
}

func report(label string) { fmt.Println(label, recover()) }

func descend(depth *int) {
	strings.Map(func(rune) rune {
		if *depth++; *depth < 1000 {
			descend(depth)
		}
		runtime.GC()
		panic(fmt.Sprint(*depth, " calls deep"))
	}, "x")
}
