// Package e2e holds the tests that drive the built app in a real browser.
// ./build.sh test installs what they need; they fail rather than skip without it.
package e2e
