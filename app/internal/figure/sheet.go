package figure

import "tictac/engine"

// Tile is a board with words under it.
type Tile struct {
	Drawing Drawing
	// Heading is set in bold, in the colour of Tint. Lines follow it, each wrapped to the tile.
	Heading string
	Tint    engine.Mark
	Lines   []string
	// Marked tiles have a heavy border.
	Marked bool
}

// Sheet is tiles in rows: a strip of reasons, a board's images, a page of the gallery.
type Sheet struct {
	Tiles []Tile
	// Columns is the most tiles in a row.
	Columns int
	// Wide tiles have a larger board, and room for sentences.
	Wide bool
}

var (
	tileStyle       = style{class: "card", stroke: ruleGrey, width: 1}
	markedTileStyle = style{class: "card current", stroke: ink, width: 2.5}
	headingStyle    = style{class: "heading", fill: tinted, size: 13, bold: true}
	captionStyle    = style{class: "words", fill: ink, size: 13}
)

const tilePadding, tileGap = 12, 10

// Picture lays the tiles out. Those of a row are as tall as its tallest.
func (s Sheet) Picture(name, title string) Picture {
	side, width := 84, 124
	if s.Wide {
		side, width = 132, 190
	}
	p := Picture{Name: name, Title: title, Zoom: 1.5}
	columns := max(1, min(s.Columns, len(s.Tiles)))
	for first := 0; first < len(s.Tiles); first += columns {
		row := s.Tiles[first:min(first+columns, len(s.Tiles))]
		contents, tallest := make([][]shape, len(row)), 0
		for i, tile := range row {
			var height int
			contents[i], height = tile.shapes(side, width)
			tallest = max(tallest, height)
		}
		for i, tile := range row {
			border := outline{tileStyle, path{}.box(point{}, width, tallest, 10)}
			if tile.Marked {
				border.style = markedTileStyle
			}
			p.add(group{at: point{i * (width + tileGap), p.Height}, shapes: append(contents[i], border)})
		}
		p.Height += tallest + tileGap
	}
	p.Width, p.Height = columns*(width+tileGap)-tileGap, max(0, p.Height-tileGap)
	return p
}

func (t Tile) shapes(side, width int) (shapes []shape, height int) {
	rows, cols := t.Drawing.Size()
	cell := max(1, side/max(rows, cols))
	shapes = []shape{t.Drawing.miniature(point{(width - cols*cell) / 2, tilePadding}, cell)}
	height = tilePadding + rows*cell + 4
	write := func(look style, text string) {
		for _, line := range look.wrap(text, width-tilePadding) {
			height += look.lineHeight()
			shapes = append(shapes, label{look.fitting(line, width-tilePadding), point{width / 2, height}, line})
		}
	}
	write(headingStyle.of(t.Tint), t.Heading)
	for _, line := range t.Lines {
		write(captionStyle, line)
	}
	return shapes, height + tilePadding
}
