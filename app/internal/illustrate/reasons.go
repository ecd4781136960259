package illustrate

import (
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/explain/proof"
	"tictac/app/internal/figure"
	"tictac/app/internal/state"
	"tictac/engine"
)

// StepDrawing shows a move, and the lines that its sentence speaks of.
func StepDrawing(step proof.Step) figure.Drawing {
	drawing := figure.Drawing{Board: step.Board, Focus: engine.CellsOf(step.Cell)}
	if tactic := step.Claim.Tactic; tactic == explain.WinsNow || tactic == explain.LosesNow {
		drawing.Completed = step.Claim.Lines
	} else {
		drawing.Threats = step.Claim.Lines
	}
	return drawing
}

// StageDrawing shows a stage of a proof, with the moves that led to it numbered.
func StageDrawing(p proof.Proof, at int) figure.Drawing {
	stage := p.Stages[at]
	drawing := figure.Drawing{Board: stage.Board}
	if at > 0 {
		drawing = StepDrawing(stage.Step)
		drawing.Numbers = p.Line(at).Cells()
	}
	if stage.Leaf != nil {
		drawing.Pairs, drawing.NamedAfter = stage.Leaf.Pairs.Ends(), p.FirstPairing(at).Ends()
	}
	return drawing
}

// PairedDrawing shows a board with the moves that led to it numbered, and the pairs that hold there.
func PairedDrawing(board string, moves []engine.Cell, pairs pairing.Pairs) figure.Drawing {
	return figure.Drawing{Board: board, Numbers: moves, Focus: engine.CellsOf(moves...), Pairs: pairs.Ends()}
}

// TryDrawings show a try and its answer after some moves, and the same mirrored. The cells that get each
// answer are shaded.
func TryDrawings(before []engine.Cell, try proof.AnsweredTry) (drawn figure.Drawing, mirrors []figure.Drawing) {
	drawn = PairedDrawing(try.Board, slices.Concat(before, try.Moves), try.Pairs)
	drawn.Focus = engine.CellsOf(try.Moves[0]) | try.Alike
	for _, mirror := range try.Mirrors {
		mirrors = append(mirrors, figure.Drawing{
			Board: mirror.Board, Focus: engine.CellsOf(mirror.Try) | mirror.Alike,
			Numbers: slices.Concat(before, []engine.Cell{mirror.Try, mirror.Answer}),
		})
	}
	return drawn, mirrors
}

func defenceTiles(d proof.Defence) []figure.Tile {
	tiles := []figure.Tile{{
		Drawing: PairedDrawing(d.Board, d.Moves, d.Pairs),
		Heading: d.Heading(), Tint: d.Attacker, Lines: []string{d.Sentence},
	}}
	for _, try := range d.Tries {
		drawn, mirrors := TryDrawings(d.Moves, try)
		tiles = append(tiles, figure.Tile{Drawing: drawn, Lines: []string{try.Sentence}})
		for _, mirror := range mirrors {
			tiles = append(tiles, figure.Tile{Drawing: mirror, Lines: []string{"The same, mirrored or turned."}})
		}
	}
	return tiles
}

func reasonsPicture(m *state.Model) (figure.Picture, bool) {
	reasons := m.Reasons().Result
	sheet := figure.Sheet{Columns: 5, Wide: true}
	for _, step := range reasons.Steps {
		sheet.Tiles = append(sheet.Tiles, figure.Tile{Drawing: StepDrawing(step), Lines: []string{step.Sentence}})
	}
	for _, defence := range reasons.Defences {
		sheet.Tiles = append(sheet.Tiles, defenceTiles(defence)...)
	}
	name := figure.FileName("reasons", m.Link.Game().Format(m.On().Board))
	return sheet.Picture(name, reasons.Summary), sheet.Tiles != nil
}

func proofPicture(m *state.Model) (figure.Picture, bool) {
	shown := m.Proof()
	if !shown.Has {
		return figure.Picture{}, false
	}
	drawing := StageDrawing(shown.Result, shown.At)
	return drawing.Picture("Tic-tac-toe board " + drawing.Board + " " + shown.Result.Stages[shown.At].Sentence), true
}
