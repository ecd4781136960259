// Panics panics on line 9, called from line 5.
package main

func main() {
	fail()
}

func fail() {
	panic("on purpose")
}
