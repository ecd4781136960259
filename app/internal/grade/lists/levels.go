package lists

import (
	"slices"
	"strconv"

	"tictac/app/internal/words"
	"tictac/engine"
)

// explainLevels names the mistakes that leave out all the boards with some numbers of marks.
// Due has the numbers of marks that the program's boards could have.
func explainLevels(leftOut, due []int, first engine.Mark) (causes []cause) {
	if len(leftOut) == 0 {
		return nil
	}
	kept := slices.DeleteFunc(slices.Clone(due), func(marks int) bool { return slices.Contains(leftOut, marks) })
	// Boards of one player's turns go up by two marks, from the start.
	oneTurn := len(kept) > 2 && kept[0] <= due[0]+1
	for i, marks := range kept {
		oneTurn = oneTurn && marks == kept[0]+2*i
	}
	if oneTurn {
		player := [2]engine.Mark{first, first.Other()}[kept[0]%2]
		causes = append(causes, cause{"one player's turns only", "The program records a board only when it is " +
			player.String() + "'s turn, but the boards of " + player.Other().String() + "'s turns count too."})
		leftOut = slices.DeleteFunc(slices.Clone(leftOut), func(marks int) bool { return marks%2 != kept[0]%2 })
	}
	if len(leftOut) == 0 {
		return causes
	}
	var numbers []string
	for _, marks := range leftOut {
		numbers = append(numbers, strconv.Itoa(marks))
	}
	noun := " marks"
	if slices.Equal(leftOut, []int{1}) {
		noun = " mark"
	}
	return append(causes, cause{"numbers of marks left out",
		"The program records no board with " + words.List(numbers, "or") + noun + "."})
}
