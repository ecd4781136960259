// Package layers tests the import rules that the architecture page states.
package layers
