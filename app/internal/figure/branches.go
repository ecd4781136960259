package figure

// Branches draws the lines from one node in a row of a tree to the row below.
// Both rows are centred in a box that is widest nodes wide.
func Branches(parent, parents, children, widest int) string {
	// Across, the unit is half a node, so that every centre is a whole number.
	centre := func(index, count int) int { return widest - count + 2*index + 1 }
	from := centre(parent, parents)
	var c buffer
	c.write(`<svg class="branches" aria-hidden="true" preserveAspectRatio="none" viewBox="0 0 `, 2*widest, ` 2"><path d="M`, from, " 0v1")
	c.write("M", min(from, centre(0, children)), " 1H", max(from, centre(children-1, children)))
	for child := range children {
		c.write("M", centre(child, children), " 1v1")
	}
	c.write(`"/></svg>`)
	return string(c)
}
