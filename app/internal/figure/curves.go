package figure

import (
	"math"
	"strconv"

	"tictac/app/internal/words"
)

// Curves is a chart of three chances against a count, which is on a logarithmic scale, with a level line.
type Curves struct {
	Names [3]string
	// Points are in order, and there is at least one.
	Points []CurvePoint
	// Axis says what is counted.
	Axis string
	// Best is the height of the level line.
	Best     float64
	BestName string
}

// CurvePoint is the chances, from 0 to 1, at a count.
type CurvePoint struct {
	At      int
	Chances [3]float64
}

// The curves differ in their dashes as well as their colours.
var (
	curveStyles = [...]style{
		{class: "curve curve-0", stroke: green, width: 2.5},
		{class: "curve curve-1", stroke: muted, width: 2.5, dash: [2]int{7, 6}},
		{class: "curve curve-2", stroke: crimson, width: 2.5, dash: [2]int{1, 5}},
	}
	bestStyle      = style{class: "curve best", stroke: ink, width: 1}
	curveTextStyle = style{class: "tick", fill: muted, size: 15}
)

// Picture draws the chart, with its legend under it.
func (c Curves) Picture() Picture {
	const width, height, left, right, top, bottom, shortest = 460, 310, 52, 30, 26, 72, 10
	last := c.Points[len(c.Points)-1]
	span := max(last.At, shortest)
	x := func(count int) int {
		return left + int((width-left-right)*math.Log1p(float64(count))/math.Log1p(float64(span)))
	}
	y := func(chance float64) int { return height - bottom - int(math.Round((height-top-bottom)*chance)) }
	across := func(chance float64) path { return path{}.line(point{left, y(chance)}, point{width - right, y(chance)}) }

	p := Picture{Width: width, Height: height, Zoom: 1.5}
	for percent := 0; percent <= 100; percent += 25 {
		chance := float64(percent) / 100
		p.add(outline{axisStyle, across(chance)},
			label{curveTextStyle.aligned(flushRight), point{left - 6, y(chance) + 5}, strconv.Itoa(percent) + "%"})
	}
	for count := 0; count <= span; count = max(10, 10*count) {
		p.add(outline{axisStyle, path{}.line(point{x(count), y(0) + 4}, point{x(count), y(1)})},
			label{curveTextStyle.fitting(words.Number(count), 2*right), point{x(count), y(0) + 20}, words.Number(count)})
	}
	p.add(label{curveTextStyle, point{(left + width - right) / 2, y(0) + 41}, c.Axis},
		outline{bestStyle, across(c.Best)},
		label{curveTextStyle.aligned(flushLeft), point{left + 4, top - 8}, c.BestName})
	for i, look := range curveStyles {
		var points []point
		for _, at := range c.Points {
			points = append(points, point{x(at.At), y(at.Chances[i])})
		}
		end, key := look, point{left + i*(width-left)/len(curveStyles), height - 10}
		end.dash = [2]int{}
		p.add(outline{look, path{}.polyline(point{}, points...).line(key, key.plus(keyWidth, 0))},
			outline{end, path{}.circle(points[len(points)-1], 3)},
			label{curveTextStyle.aligned(flushLeft), key.plus(keyWidth+6, 5), c.Names[i]})
	}
	return p
}
