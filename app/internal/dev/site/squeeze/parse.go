package squeeze

// unknownPrice is the guess, in bits, for a symbol that has no code yet.
const unknownPrice = 10

func (c code) price(s symbol) int {
	if s.index >= len(c) || c[s.index].length == 0 {
		return unknownPrice + s.extraBits
	}
	return c[s.index].length + s.extraBits
}

// cheapestTokens spells a block in the fewest bits that the code allows, working back from its end.
func cheapestTokens(block []byte, repeats [][]token, code blockCode) []token {
	var lengthPrices [longestRepeat + 1]int
	for length := shortestRepeat; length <= longestRepeat; length++ {
		lengthPrices[length] = code.main.price(token{length: uint16(length), distance: 1}.mainSymbol())
	}
	choices, priceFrom := make([]token, len(block)), make([]int, len(block)+1)
	for at := len(block) - 1; at >= 0; at-- {
		choice := token{length: 1, literal: block[at]}
		cheapest := code.main.price(choice.mainSymbol()) + priceFrom[at+1]
		length := shortestRepeat
		for _, repeat := range repeats[at] {
			longest := min(int(repeat.length), len(block)-at)
			if longest == longestRepeat {
				length = longest // trying every length all along a run of zeros would be slow
			}
			distancePrice := code.distance.price(repeat.distanceSymbol())
			for ; length <= longest; length++ {
				if price := lengthPrices[length] + distancePrice + priceFrom[at+length]; price < cheapest {
					choice, cheapest = token{length: uint16(length), distance: repeat.distance}, price
				}
			}
		}
		choices[at], priceFrom[at] = choice, cheapest
	}

	var tokens []token
	for at := 0; at < len(block); at += int(choices[at].length) {
		tokens = append(tokens, choices[at])
	}
	return tokens
}
