package figure

import (
	"math"
	"slices"
	"strings"
)

// Markers tell the series apart without colour. Each starts from its point.
var markers = [...]string{
	"m0-5 5 9h-10z",
	"m-4-4h8v8h-8z",
	"m0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z",
	"m0-3a3 3 0 1 0 0 6a3 3 0 1 0 0-6z",
	"m0 4 4-7h-8z",
}

// Chart draws up to five series of counts against the number of marks, on a scale
// of powers of ten. The page's style sheet colours it.
func Chart(series [][]uint64) string {
	const width, height, left, right, top, bottom = 420, 300, 44, 12, 12, 44
	decades := max(1, int(math.Ceil(math.Log10(float64(slices.Max(slices.Concat(series...)))))))
	last := len(series[0]) - 1
	x := func(marks int) int { return left + (width-left-right)*marks/last }
	y := func(power float64) int { return height - bottom - int((height-top-bottom)*power/float64(decades)) }
	var c canvas
	c.write(`<svg class="chart" aria-hidden="true" viewBox="0 0 `, width, " ", height, `">`)
	for power := 0; power <= decades; power += 1 + decades/10 {
		c.write(`<path class="axis" d="M`, left, " ", y(float64(power)), "H", width-right, `"/>`)
		c.write(`<text text-anchor="end" x="`, left-10, `" y="`, y(float64(power))+5, `">10<tspan dy="-6" font-size="10">`, power, "</tspan></text>")
	}
	for marks := 0; marks <= last; marks += 1 + last/12 {
		c.write(`<text text-anchor="middle" x="`, x(marks), `" y="`, height-bottom+20, `">`, marks, "</text>")
	}
	c.write(`<text text-anchor="middle" x="`, (left+width-right)/2, `" y="`, height-4, `">marks on the board</text>`)
	for i, counts := range series {
		var line, points canvas
		for marks, count := range counts {
			if count > 0 {
				level := y(math.Log10(float64(count)))
				line.write(" ", x(marks), ",", level)
				points.write("M", x(marks), " ", level, markers[i])
			}
		}
		c.series(i, strings.TrimSpace(line.String()), points.String())
	}
	c.write("</svg>")
	return c.String()
}

// ChartKey draws a series' line and marker for a legend.
func ChartKey(series int) string {
	var c canvas
	c.write(`<svg class="chart" aria-hidden="true" viewBox="0 0 32 14" width="32" height="14">`)
	c.series(series, "0,7 32,7", "M16 7"+markers[series])
	c.write("</svg>")
	return c.String()
}

func (c *canvas) series(number int, line, points string) {
	c.write(`<g class="series-`, number, `"><polyline points="`, line, `"/><path d="`, points, `"/></g>`)
}
