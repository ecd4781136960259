package notation

import (
	"fmt"
	"slices"
	"strings"
)

func (r *codeReader) takeKey(name token) {
	top := r.top()
	r.endRows(top)
	top.keyed, top.hasStrings, top.skipping = true, false, !slices.Contains(boardNames, strings.ToLower(name.text))
	r.skipped, r.filled = skippedValue{key: name}, true
}

// skippedValue watches the value of a key that does not name a board, so that no board is lost in silence.
type skippedValue struct {
	key      token
	cells    int
	symbols  symbolSet
	reported bool
}

func (v *skippedValue) addRun(run token, out *ledger) {
	if len(run.text) <= mostTokens && only(run.text, cellChars+"/") {
		v.add(token{text: strings.ReplaceAll(run.text, "/", "")}.chars(nil), out)
	}
}

func (v *skippedValue) add(cells []token, out *ledger) {
	v.cells, v.symbols = v.cells+len(cells), v.symbols|symbolsIn(cells)
	if v.reported || v.cells < out.cellsFor(0) || v.symbols.hasAny(strays|larger) {
		return
	}
	if v.reported = true; v.symbols.hasAny(letters | 1<<dot) {
		out.damage(v.key.fault(fmt.Sprintf(`%.40q seems to hold a board: call it "board", or remove it`, v.key.text)))
	} else {
		out.leaveOut(OtherKey, v.key.line)
	}
}
