//go:build unix

package main

import (
	"context"
	"fmt"

	"github.com/chromedp/chromedp"
)

// measurePlay times the computer's first replies, which are its hardest, and the length of a win.
func (b *bench) measurePlay() error {
	if err := b.needBrowser(); err != nil {
		return err
	}
	for _, rules := range []string{"size=4x4", "size=6x6&k=4", "size=7x7&k=5", "size=8x8&k=5", "size=8x8&k=4&misere=1"} {
		if err := b.measureReplies(rules); err != nil {
			return err
		}
	}
	for _, rules := range []string{"size=6x5&k=4", "size=6x6&k=4"} {
		if err := b.measureLength(rules); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) measureReplies(rules string) error {
	const replies, target = 3, 3000
	return b.browser.inNewTab(func(tab context.Context) error {
		if err := chromedp.Do(tab, chromedp.Navigate(b.browser.tictac.URL+"/?mode=play&"+rules)); err != nil {
			return err
		}
		slowest, guesses := 0.0, 0
		for range replies {
			reply, err := ask[struct {
				Took  float64 `json:"took"`
				Guess bool    `json:"guess"`
			}](tab, "move()")
			if err != nil {
				return err
			}
			slowest = max(slowest, reply.Took)
			if reply.Guess {
				guesses++
			}
		}
		note := fmt.Sprintf("%d of %d were guesses", guesses, replies)
		printRow("Slowest reply, "+rules, milliseconds(slowest), milliseconds(target), note)
		return nil
	})
}

func (b *bench) measureLength(rules string) error {
	return b.browser.inNewTab(func(tab context.Context) error {
		verdict, err := visit(tab, b.browser.tictac.URL+"/?"+rules, "verdict")
		if err != nil {
			return err
		}
		length, err := ask[arrival](tab, `arrival("length")`)
		if err == nil {
			printRow("Verdict to exact length, "+rules, milliseconds(length.At-verdict.At), figure{}, "")
		}
		return err
	})
}
