package pairing

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictac/engine/internal/geometry"
)

// canPair tries every way to put a pair of free cells on each line. It knows
// nothing of groups or matchings.
func canPair(lines []cells, free cells) bool {
	if len(lines) == 0 {
		return true
	}
	tightest := slices.MinFunc(lines, func(a, b cells) int { return (a & free).Len() - (b & free).Len() })
	for a := tightest & free; a != 0; a &= a - 1 {
		for b := a & (a - 1); b != 0; b &= b - 1 {
			pair := a.Lowest() | b.Lowest()
			left := slices.DeleteFunc(slices.Clone(lines), func(line cells) bool { return line&pair == pair })
			if canPair(left, free&^pair) {
				return true
			}
		}
	}
	return false
}

// canReply reports whether a zone holds a pairing, perhaps after one move in it.
func canReply(lines []cells, zone cells) bool {
	for rest := zone; rest != 0; rest &= rest - 1 {
		if left, _ := geometry.Avoiding(nil, lines, rest.Lowest()); canPair(left, zone&^rest.Lowest()) {
			return true
		}
	}
	return canPair(lines, zone)
}

// randomLines returns the attacker's live lines after some random marks.
func randomLines(grid *geometry.Grid, random *rand.Rand) (lines []cells, empty cells) {
	order := random.Perm(grid.Size())
	var attacker, defender cells
	for i, cell := range order[:grid.Size()/4+random.IntN(grid.Size()/4)] {
		if i%3 == 0 {
			attacker |= 1 << cell
		} else {
			defender |= 1 << cell
		}
	}
	lines, _ = geometry.Avoiding(nil, grid.LinesByRow, defender)
	return lines, grid.All &^ (attacker | defender)
}

func TestWhatIsFoundIsAPairing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var pairings, replies, refutations int
	for _, shape := range [][3]int{{3, 5, 3}, {5, 5, 4}, {4, 8, 4}, {2, 12, 3}, {6, 6, 5}, {4, 10, 5}} {
		grid := geometry.NewGrid(shape[0], shape[1], shape[2])
		var p Pairing
		for range 300 {
			lines, empty := randomLines(grid, random)
			p.Find(lines, empty)
			if p.Shortfall() == 0 {
				pairings++
				if p.Paired()&^empty != 0 || !canPair(lines, p.Paired()) {
					t.Fatalf("%v: %b holds no pairing of %b", shape, p.Paired(), lines)
				}
				continue
			}
			if zone, found := p.Reply(); found {
				replies++
				if zone&^empty != 0 || !canReply(lines, zone) {
					t.Fatalf("%v: %b holds no reply to %b", shape, zone, lines)
				}
			}
			for rest := empty; rest != 0; rest &= rest - 1 {
				if zone, found := p.Refute(rest.Lowest()); found {
					refutations++
					if zone&^(empty&^rest.Lowest()) != 0 || !canReply(lines, zone) {
						t.Fatalf("%v: %b holds no reply to %b after cell %d", shape, zone, lines, rest.First())
					}
				}
			}
		}
	}
	if min(pairings, replies, refutations) < 100 {
		t.Errorf("only %d pairings, %d replies and %d refutations were found", pairings, replies, refutations)
	}
}

func TestTooManyLinesProveNothing(t *testing.T) {
	grid := geometry.NewGrid(8, 8, 2)
	var p Pairing
	p.Find(grid.LinesByRow, grid.All)
	if _, found := p.Reply(); found || p.Shortfall() < geometry.MaxCells {
		t.Errorf("found %v, with a shortfall of %d", found, p.Shortfall())
	}
}

// Trying every pairing would take too long here, so the pairs themselves are checked.
func TestRegroupedLinesEachHoldAPair(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var shifted, split int
	for _, shape := range [][3]int{{8, 8, 5}, {7, 9, 5}, {6, 10, 5}, {4, 12, 4}} {
		grid := geometry.NewGrid(shape[0], shape[1], shape[2])
		var p Pairing
		for range 3000 {
			lines, empty := randomLines(grid, random)
			if p.Find(lines, empty); p.Shortfall() != 0 {
				continue
			}
			var pairs [maxGroups]cells
			for rest := p.Paired() & empty; rest != 0; rest &= rest - 1 {
				pairs[p.owners[rest.First()]] |= rest.Lowest()
			}
			for _, line := range lines {
				if !slices.ContainsFunc(pairs[:], func(pair cells) bool { return (pair & line).Several() }) {
					t.Fatalf("%v: line %b holds none of the pairs %b", shape, line, pairs[:p.groups])
				}
			}
			first := Pairing{lines: lines, empty: empty}
			if first.group(); first.groups < p.groups {
				split++
			} else if !slices.Equal(first.runs[:p.groups], p.runs[:p.groups]) {
				shifted++
			}
		}
	}
	if min(shifted, split) < 20 {
		t.Errorf("only %d pairings needed a shift, and %d a split", shifted, split)
	}
}
