package state

import "tictac/app/internal/grade/trial"

// A testCodeHost notes what Python is asked. Tabs that share a shelf share its map.
type testCodeHost struct {
	shelf   map[string]string
	refuses bool
	asked   []string
}

func (h *testCodeHost) Recall(key string) string { return h.shelf[key] }

func (h *testCodeHost) Keep(key, text string) bool {
	if h.shelf == nil {
		h.shelf = map[string]string{}
	}
	if !h.refuses {
		h.shelf[key] = text
	}
	return !h.refuses
}

func (h *testCodeHost) ask(what string) { h.asked = append(h.asked, what) }

func (h *testCodeHost) LoadPython() trial.Stage                         { h.ask("load"); return trial.Downloading }
func (h *testCodeHost) StartPython()                                    { h.ask("start") }
func (h *testCodeHost) RunPython(int, trial.Program, any)               { h.ask("run") }
func (h *testCodeHost) TracePython(_ int, _ trial.Program, call string) { h.ask("trace " + call) }
func (h *testCodeHost) StopPython()                                     { h.ask("stop") }
