package learn

import (
	"crypto/sha256"
	"encoding/binary"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
)

// What follows is both learners as their authors describe them, on strings, with X first. It shares no code with
// the package, but throws the dice in the same order.

func naiveMover(board string) byte {
	return "XO"[strings.Count(board, "X")-strings.Count(board, "O")]
}

// naiveWinner is 'X', 'O', '=' for a draw, or 0.
func naiveWinner(b string) byte {
	for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if b[l[0]] != '.' && b[l[0]] == b[l[1]] && b[l[1]] == b[l[2]] {
			return b[l[0]]
		}
	}
	if strings.Contains(b, ".") {
		return 0
	}
	return '='
}

func naiveChildren(board string) (children []string) {
	for cell := range board {
		if board[cell] == '.' {
			children = append(children, board[:cell]+string(naiveMover(board))+board[cell+1:])
		}
	}
	return children
}

func naiveCanonical(b string) string {
	least := b
	for range 4 {
		b = string([]byte{b[6], b[3], b[0], b[7], b[4], b[1], b[8], b[5], b[2]})
		least = min(least, b, b[6:]+b[3:6]+b[:3])
	}
	return least
}

var naiveVerdicts = map[string]byte{}

func naiveVerdict(board string) byte {
	if winner := naiveWinner(board); winner != 0 {
		return winner
	}
	if naiveVerdicts[board] == 0 {
		mover := naiveMover(board)
		best := 'X' + 'O' - mover
		for _, child := range naiveChildren(board) {
			if verdict := naiveVerdict(child); verdict == mover || verdict == '=' && best != mover {
				best = verdict
			}
		}
		naiveVerdicts[board] = best
	}
	return naiveVerdicts[board]
}

type naive struct {
	Settings
	side   byte
	dice   *rand.PCG
	beads  map[string]int
	values map[string]float64
}

func newNaive(s Settings) *naive {
	digest := sha256.Sum256([]byte(s.Seed))
	n := &naive{s, 'X', rand.NewPCG(binary.BigEndian.Uint64(digest[:8]), 0), map[string]int{}, map[string]float64{}}
	if s.Second {
		n.side = 'O'
	}
	for range s.Games {
		if s.Learner == Menace {
			n.menaceGame()
		} else {
			n.tdGame()
		}
	}
	return n
}

func (n *naive) draw(bag []string) string { return bag[n.dice.Uint64()%uint64(len(bag))] }

func (n *naive) beadsFor(board, child string) (key string, count int) {
	key = naiveCanonical(board) + naiveCanonical(child)
	if count, known := n.beads[key]; known {
		return key, count
	}
	quarters := []int{4, 4, 3, 3, 2, 2, 1, 1}[9-strings.Count(board, ".")]
	return key, (n.Beads*quarters + 3) / 4
}

func (n *naive) value(board string) float64 {
	if winner := naiveWinner(board); winner != 0 {
		return map[byte]float64{n.side: 1, '=': n.DrawValue}[winner]
	}
	if value, known := n.values[naiveCanonical(board)]; known {
		return value
	}
	return 0.5
}

// bag holds each board that the mover may go to, as often as it is likely.
func (n *naive) bag(board string, against Opponent) (bag []string) {
	children, seen, highest := naiveChildren(board), map[string]bool{}, 0.0
	for _, child := range children {
		copies := 0
		switch {
		case naiveMover(board) != n.side:
			if against == Random || naiveVerdict(child) == naiveVerdict(board) {
				copies = 1
			}
		case len(children) == 1:
			copies = 1
		case n.Learner == Menace && !seen[naiveCanonical(child)]:
			seen[naiveCanonical(child)] = true
			_, copies = n.beadsFor(board, child)
		case n.Learner == TD && n.value(child) > highest:
			bag, highest, copies = nil, n.value(child), 1
		case n.Learner == TD && n.value(child) == highest:
			copies = 1
		}
		for range copies {
			bag = append(bag, child)
		}
	}
	return bag
}

func (n *naive) menaceGame() {
	board, drawn := ".........", map[string]int{}
	for naiveWinner(board) == 0 && n.bag(board, n.Against) != nil {
		next := n.draw(n.bag(board, n.Against))
		if naiveMover(board) == n.side && strings.Count(board, ".") > 1 {
			key, count := n.beadsFor(board, next)
			drawn[key] = count
		}
		board = next
	}
	reward, good := map[byte]int{n.side: n.OnWin, '=': n.OnDraw}[naiveWinner(board)]
	if !good {
		reward = -n.OnLoss
	}
	for key, count := range drawn {
		n.beads[key] = max(0, count+reward)
	}
}

// tdGame learns as it plays.
func (n *naive) tdGame() {
	board, previous := ".........", ""
	for naiveWinner(board) == 0 {
		own := naiveMover(board) == n.side
		usual := n.bag(board, n.Against)
		others := slices.DeleteFunc(naiveChildren(board), func(child string) bool { return slices.Contains(usual, child) })
		explores := own && float64(n.dice.Uint64()>>11)/(1<<53) < n.Epsilon && len(others) > 0
		if explores {
			board = n.draw(others)
		} else {
			board = n.draw(usual)
		}
		if previous != "" && !explores && (own || naiveWinner(board) != 0) {
			n.values[naiveCanonical(previous)] = n.value(previous) + float64(n.Alpha*(n.value(board)-n.value(previous)))
		}
		if own {
			previous = board
		}
	}
}

// chance is the exact fraction of games from a board that end with a winner, or with '='.
func (n *naive) chance(board string, against Opponent, winner byte, known map[string]*big.Rat) *big.Rat {
	if known[board] != nil {
		return known[board]
	}
	sum, ended := new(big.Rat), naiveWinner(board)
	if ended == 0 {
		bag, copies := n.bag(board, against), map[string]int64{}
		for _, child := range bag {
			copies[child]++
		}
		for child, count := range copies {
			share := big.NewRat(count, int64(len(bag)))
			sum.Add(sum, share.Mul(share, n.chance(child, against, winner, known)))
		}
		if bag == nil {
			ended = 'X' + 'O' - n.side
		}
	}
	if ended == winner {
		sum.SetInt64(1)
	}
	known[board] = sum
	return sum
}

// findMistakes notes, for each canonical board where the learner can come to choose, the chance of a wrong move.
func (n *naive) findMistakes(board string, found map[string]float64, seen map[string]bool) {
	if seen[board] || naiveWinner(board) != 0 {
		return
	}
	seen[board] = true
	bag, wrong := n.bag(board, Random), 0
	for _, child := range bag {
		if n.findMistakes(child, found, seen); naiveVerdict(child) != naiveVerdict(board) {
			wrong++
		}
	}
	if naiveMover(board) == n.side && strings.Count(board, ".") > 1 {
		found[naiveCanonical(board)] = float64(wrong) / float64(max(1, len(bag)))
		if bag == nil && naiveVerdict(board) != 'X'+'O'-n.side {
			found[naiveCanonical(board)] = 1
		}
	}
}
