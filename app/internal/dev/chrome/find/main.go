// Find prints which browser the tests will use, or fails if there is none.
package main

import (
	"fmt"
	"os"

	"tictac/app/internal/dev/chrome"
)

func main() {
	path, err := chrome.Find()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("Browser:", path)
}
