package illustrate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/engine"
)

func searchPicture(m *state.Model) (figure.Picture, bool) {
	scene, l := m.SearchScene(), m.Link
	if scene == nil {
		return figure.Picture{}, false
	}
	root := cmp.Or(l.Numbers, l.Game().Format(l.Board))
	title := fmt.Sprintf("%s from %s, step %d of %d. %s",
		link.Algorithms.Label(l.Algorithm), root, scene.Number, scene.Last, scene.Sentence)
	return scene.Tree.Slide(searchFileName(l, scene.Number), title), true
}

// searchFileName tells apart the figures of one lecture: it has every setting that is not the usual one.
func searchFileName(l link.Link, step int) string {
	name := "tictac-" + string(l.Algorithm)
	if l.Numbers == "" {
		name = figure.FileName(string(l.Algorithm), l.Game().Format(l.Board))
	}
	unusual := l.With(link.PseudocodeParam.To(false), link.WalkParam.To(1), link.EmbedParam.To(false))
	for setting := range strings.SplitSeq(unusual.Encode()[1:], "&") {
		parameter, _, _ := strings.Cut(setting, "=")
		if !slices.Contains([]string{"view", "board", "size", "algorithm"}, parameter) && setting != "first=O" {
			name += "-" + fileWords(setting)
		}
	}
	return name + "-step-" + strconv.Itoa(step)
}

// fileWords keeps the start of a text, with only what is safe in any file's name and in LaTeX's \input.
func fileWords(text string) string {
	const longest = 48
	unsafe := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }
	joined := strings.Join(strings.FieldsFunc(text, unsafe), "-")
	return joined[:min(len(joined), longest)]
}

func treePicture(m *state.Model) (figure.Picture, bool) {
	task, game := m.GameTree(), m.Link.Game()
	if !task.Has {
		return figure.Picture{}, false
	}
	board := game.Format(task.Result.Board)
	return GameTree(game, task.Result).Picture(figure.FileName("tree", board), "The game tree from "+board), true
}

// GameTree lays out a tree of boards with their verdicts.
func GameTree(game *engine.Game, root explain.Node) figure.TreeLayout {
	return figure.Tree{Root: treeNode(game, root), Detailed: true, Spaced: true}.Layout()
}

func treeNode(game *engine.Game, node explain.Node) *figure.Node {
	drawn := &figure.Node{
		Drawing: position.Drawing(game, node.Board), Starred: node.Best, Detail: winLength(node.Value),
		Value: node.Value.Verdict.String(), Tint: game.Rules().Winner(node.Value.Verdict),
		Attributes: nodeAttributes(game, node),
	}
	if node.Path != "" {
		drawn.Drawing.Focus = engine.CellsOf(node.Cell)
	}
	if node.Twins > 1 {
		drawn.Corner = "×" + strconv.Itoa(node.Twins)
	}
	for _, child := range node.Children {
		drawn.Children = append(drawn.Children, treeNode(game, child))
	}
	return drawn
}

// nodeAttributes are a node's hooks, and what a screen reader says of it.
func nodeAttributes(game *engine.Game, node explain.Node) (list []figure.Attribute) {
	set := func(name, value string) { list = append(list, figure.Attribute{Name: name, Value: value}) }
	set("data-testid", "tree-node")
	set("data-board", string(game.AppendCells(nil, node.Board, '.')))
	set("data-path", string(node.Path))
	set("tabindex", "0")
	spoken := "This board"
	if node.Path != "" {
		spoken = position.CellName(game.Rules(), node.Cell)
	}
	if node.Best {
		spoken += ", a best move"
	}
	if node.Over || node.Path == "" {
		set("role", "img")
		set("aria-label", strings.TrimSpace(spoken+": "+node.Value.Verdict.String()+" "+winLength(node.Value)))
		return list
	}
	// A button is named by the text on it, so that it can be asked for by voice.
	set("role", "button")
	set("aria-description", spoken)
	set("aria-expanded", strconv.FormatBool(node.Children != nil))
	return list
}

func winLength(value engine.Value) string {
	if value.Plies <= 0 {
		return ""
	}
	return "in " + explain.Length(value.Plies)
}
