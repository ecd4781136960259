package figure

import (
	"math"
	"slices"
	"strconv"

	"tictac/engine"
)

// seriesLooks tell the series apart without colour, by their markers and dashes.
var seriesLooks = [...]struct {
	colour colour
	hollow bool
	marker stamp
}{
	{muted, false, polygonOf(point{0, -5}, point{5, 4}, point{-5, 4})},
	{markColours[engine.O], true, polygonOf(point{-4, -4}, point{4, -4}, point{4, 4}, point{-4, 4})},
	{markColours[engine.X], true, polygonOf(point{0, -6}, point{6, 0}, point{0, 6}, point{-6, 0})},
	{markColours[engine.O], false, func(p path, centre point) path { return p.circle(centre, 3) }},
	{markColours[engine.X], false, polygonOf(point{0, 4}, point{4, -3}, point{-4, -3})},
}

func polygonOf(corners ...point) stamp {
	return func(p path, centre point) path { return p.polygon(centre, corners...) }
}

var (
	axisStyle = style{class: "axis", stroke: ruleGrey, width: 1}
	tickStyle = style{class: "tick", fill: muted, size: 13}
)

// Chart draws up to five series of counts against the number of marks, on a scale
// of powers of ten. The page's style sheet colours it.
func Chart(series [][]uint64) string { return plot(series).Inline("chart") }

// ChartKey draws a series' line and marker for a legend.
func ChartKey(series int) string {
	return Picture{Width: keyWidth, Height: 14, shapes: key(series, point{0, 7})}.Inline("chart")
}

// ChartPicture is the [Chart] with its legend under it.
func ChartPicture(series [][]uint64, names []string) Picture {
	const rowHeight, columns = 20, 2
	p := plot(series)
	for i, name := range names {
		at := point{12 + i%columns*p.Width/columns, p.Height + 16 + i/columns*rowHeight}
		p.add(key(i, at)...)
		p.add(label{tickStyle.aligned(flushLeft), at.plus(keyWidth+6, 4), name})
	}
	p.Height += 8 + (len(names)+columns-1)/columns*rowHeight
	p.Zoom = 1.5
	return p
}

func plot(series [][]uint64) Picture {
	const width, height, left, right, top, bottom = 420, 300, 44, 12, 12, 44
	decades := max(1, int(math.Ceil(math.Log10(float64(slices.Max(slices.Concat(series...)))))))
	last := len(series[0]) - 1
	x := func(marks int) int { return left + (width-left-right)*marks/last }
	y := func(power float64) int { return height - bottom - int((height-top-bottom)*power/float64(decades)) }
	p := Picture{Width: width, Height: height}
	exponent := tickStyle.aligned(flushLeft)
	exponent.size = 10
	for power := 0; power <= decades; power += 1 + decades/10 {
		level := y(float64(power))
		p.add(outline{axisStyle, path{}.line(point{left, level}, point{width - right, level})},
			label{tickStyle.aligned(flushRight), point{left - 20, level + 5}, "10"},
			label{exponent, point{left - 20, level - 1}, strconv.Itoa(power)})
	}
	for marks := 0; marks <= last; marks += 1 + last/12 {
		p.add(label{tickStyle, point{x(marks), height - bottom + 20}, strconv.Itoa(marks)})
	}
	p.add(label{tickStyle, point{(left + width - right) / 2, height - 4}, "marks on the board"})
	for i, counts := range series {
		var points []point
		for marks, count := range counts {
			if count > 0 {
				points = append(points, point{x(marks), y(math.Log10(float64(count)))})
			}
		}
		p.add(seriesShapes(i, points, points)...)
	}
	return p
}

const keyWidth = 32

func key(series int, left point) []shape {
	return seriesShapes(series, []point{left, left.plus(keyWidth, 0)}, []point{left.plus(keyWidth/2, 0)})
}

func seriesShapes(series int, line, markers []point) []shape {
	look, class := seriesLooks[series], "series-"+strconv.Itoa(series)
	lineStyle := style{class: "series-line " + class, stroke: look.colour, width: 1.5}
	markerStyle := style{class: "marker " + class, stroke: look.colour, fill: look.colour, width: 1}
	if look.hollow {
		lineStyle.dash = [2]int{4, 4}
		markerStyle.class, markerStyle.fill = "hollow "+markerStyle.class, white
	}
	var stamped path
	for _, centre := range markers {
		stamped = look.marker(stamped, centre)
	}
	return []shape{outline{lineStyle, path{}.polyline(point{}, line...)}, outline{markerStyle, stamped}}
}
