package numbers

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"tictac/app/internal/words"
)

// longestText leaves ample room for the spaces in a tree of [MaxLeaves].
const longestText = 20_000

// Error is a fault in the text of a tree.
type Error struct {
	// Line and Column count from 1, in characters. Line is 0 if the text has only one.
	Line, Column int
	// Offset is the number of characters before the fault.
	Offset int
	Cause  string
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("at line %d, character %d, %s", e.Line, e.Column, e.Cause)
	}
	return fmt.Sprintf("at character %d, %s", e.Column, e.Cause)
}

// closers are the brackets that people nest lists in.
var closers = map[rune]rune{'(': ')', '[': ']', '{': '}'}

const (
	separators = ",;"
	brackets   = "()[]{}"
	end        = rune(-1)
)

// Parse reads nested whole numbers, such as "((3,12,8),(2,4,6),5)". Any kind of bracket will do,
// and spaces for commas. A fault at some place is an [*Error].
func Parse(text string) (*Tree, error) {
	if len(text) > longestText {
		return nil, fmt.Errorf("a tree can have at most %d leaves and %s characters", MaxLeaves, words.Number(longestText))
	}
	p := parser{text: []rune(text)}
	if p.peek() == end {
		return nil, errors.New("a tree is numbers in brackets, such as " + Textbook)
	}
	start := p.at
	tree, err := p.tree(0)
	switch next := p.peek(); {
	case err != nil:
		return nil, err
	case isCloser(next):
		return nil, p.fault(p.at, "the bracket %c closes nothing", next)
	case tree.IsLeaf():
		return nil, p.fault(start, "a bracket is missing: put one pair around the whole tree, as in (3,12,8)")
	case next != end:
		return nil, p.fault(p.at, "the tree has ended but the text goes on: put one pair of brackets around all of it")
	}
	return tree.named(), nil
}

type parser struct {
	text       []rune
	at, leaves int
}

func isCloser(r rune) bool { return strings.ContainsRune(")]}", r) }

func isSpace(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// peek skips spaces, and returns the character after them.
func (p *parser) peek() rune {
	for ; p.at < len(p.text); p.at++ {
		if !isSpace(p.text[p.at]) {
			return p.text[p.at]
		}
	}
	return end
}

func (p *parser) fault(at int, format string, values ...any) error {
	lines := strings.Split(string(p.text[:at]), "\n")
	e := &Error{Column: len([]rune(lines[len(lines)-1])) + 1, Offset: at, Cause: fmt.Sprintf(format, values...)}
	if len(lines) > 1 || strings.Contains(strings.TrimSpace(string(p.text)), "\n") {
		e.Line = len(lines)
	}
	return e
}

func (p *parser) tree(depth int) (*Tree, error) {
	switch next := p.peek(); {
	case closers[next] != 0 && depth == MaxDepth:
		return nil, p.fault(p.at, "the tree is too deep: it can have at most %d levels of brackets", MaxDepth)
	case closers[next] != 0:
		return p.list(depth)
	case isCloser(next):
		return nil, p.fault(p.at, "the bracket %c closes nothing", next)
	case strings.ContainsRune(separators, next):
		return nil, p.fault(p.at, "a number is missing before the %c", next)
	}
	return p.leaf()
}

func (p *parser) list(depth int) (*Tree, error) {
	opened, node := p.at, &Tree{}
	opener := p.text[opened]
	p.at++
	for {
		switch next := p.peek(); {
		case next == end:
			return nil, p.fault(opened, "the bracket %c is never closed", opener)
		case isCloser(next) && next != closers[opener]:
			return nil, p.fault(p.at, "the bracket %c does not match the %c that it closes", next, opener)
		case isCloser(next) && node.IsLeaf():
			return nil, p.fault(opened, "the brackets are empty: a node needs at least one move")
		case isCloser(next):
			p.at++
			return node, nil
		case len(node.Children) == MaxMoves:
			return nil, p.fault(p.at, "a node has too many moves: it can have at most %d", MaxMoves)
		}
		child, err := p.tree(depth + 1)
		if err != nil {
			return nil, err
		}
		node.Children = append(node.Children, child)
		if strings.ContainsRune(separators, p.peek()) {
			p.at++
		}
	}
}

// minusSigns are what word processors and PDFs make of a hyphen.
var minusSigns = strings.NewReplacer("−", "-", "–", "-")

func (p *parser) leaf() (*Tree, error) {
	start := p.at
	for p.at < len(p.text) && !isSpace(p.text[p.at]) && !strings.ContainsRune(separators+brackets, p.text[p.at]) {
		p.at++
	}
	word := string(p.text[start:p.at])
	value, err := strconv.Atoi(minusSigns.Replace(word))
	p.leaves++
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return nil, p.fault(start, "“%s” is not a whole number", words.Shorten(word))
	case err != nil || value > MaxValue || value < -MaxValue:
		return nil, p.fault(start, "%s is out of range: numbers go from −%d to %[2]d", words.Shorten(word), MaxValue)
	case p.leaves > MaxLeaves:
		return nil, p.fault(start, "the tree is too large: it can have at most %d leaves", MaxLeaves)
	}
	return &Tree{Value: value}, nil
}
