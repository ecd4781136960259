package state

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/explain/proof"
	"tictac/app/internal/figure"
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

// StageDrawing shows a stage of a proof.
func StageDrawing(p proof.Proof, at int) figure.Drawing {
	stage := p.Stages[at]
	drawing := figure.Drawing{Board: stage.Board}
	if at > 0 {
		drawing = StepDrawing(stage.Step)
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

func defenceTiles(d proof.Defence) []figure.Tile {
	tiles := []figure.Tile{{
		Drawing: PairedDrawing(d.Board, d.Moves, d.Pairs),
		Heading: d.Heading(), Tint: d.Attacker, Lines: []string{d.Sentence},
	}}
	for _, try := range d.Tries {
		tiles = append(tiles, figure.Tile{
			Drawing: PairedDrawing(try.Board, d.LineOf(try), try.Pairs), Lines: []string{try.Sentence},
		})
	}
	return tiles
}

func reasonsPicture(m *Model) (figure.Picture, bool) {
	reasons := m.Reasons().Result
	sheet := figure.Sheet{Columns: 5, Wide: true}
	for _, step := range reasons.Steps {
		sheet.Tiles = append(sheet.Tiles, figure.Tile{Drawing: StepDrawing(step), Lines: []string{step.Sentence}})
	}
	for _, defence := range reasons.Defences {
		sheet.Tiles = append(sheet.Tiles, defenceTiles(defence)...)
	}
	return sheet.Picture(figure.FileName("reasons", m.On().Board), reasons.Summary), sheet.Tiles != nil
}

func proofPicture(m *Model) (figure.Picture, bool) {
	shown := m.Proof()
	if !shown.Has {
		return figure.Picture{}, false
	}
	drawing := StageDrawing(shown.Result, shown.At)
	return drawing.Picture("Tic-tac-toe board " + drawing.Board + " " + shown.Result.Stages[shown.At].Sentence), true
}
