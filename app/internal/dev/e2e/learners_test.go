package e2e

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictac/app/internal/learn"
	"tictac/app/internal/link"
	"tictac/engine"
)

// wantNativeChances holds the page's learner against the same training done natively.
func (p *tab) wantNativeChances(query string) {
	p.t.Helper()
	l, _ := link.Decode(query)
	report, err := learn.Train(p.t.Context(), engine.X, l.Course())
	p.must(err)
	want := report.Chances[l.Course().Against]
	p.wantAttribute(hook("learner"), "data-games", fmt.Sprint(l.Course().Games))
	for name, chance := range map[string]float64{"data-win": want.Win, "data-draw": want.Draw, "data-loss": want.Loss} {
		p.wantAttribute(hook("learner"), name, fmt.Sprintf("%.6f", chance))
	}
}

func TestALearnerIsSteppedTrainedAndPlayed(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=search")
	p.resize(1280, 720)
	p.click(hook("view-learn"))
	p.wantNativeChances("?view=learn")
	p.wantInView(hook("walk-forward"))
	p.wantTextWith(hook("boxes"), "Its 304 boxes")
	p.wantTextWith(hook("learn-step"), "4 in 12")
	p.click(hook("walk-end"))
	p.wantTextWith(hook("learn-step"), "1 − 1 = 0")
	p.click(hook("next-game"))
	p.wantAttribute(hook("learn-step"), "data-step", "1")
	p.click(hook("train-10000"))
	p.wantNativeChances("?view=learn&games=10001")

	p.click(hook("learner-td"))
	p.click(hook("learn-settings"))
	p.typeInto(hook("alpha"), "7"+kb.Enter)
	p.wantTextWith(hook("error"), "from 0 to 1")
	p.typeInto(hook("alpha"), "0.5"+kb.Enter)
	p.wantNativeChances("?view=learn&learner=td&games=10001&alpha=0.5")
	p.screenshot("learn-settings")
	p.reload()
	p.wantNativeChances("?view=learn&learner=td&games=10001&alpha=0.5")
	if _, file := p.saveFigure("chart", "svg"); !bytes.Contains(file, []byte("Best possible: wins 99.5%")) {
		t.Errorf("the chart is %s", file)
	}

	p.click(hook("play-learner"))
	p.wantTextWith(hook("play-status"), "X played")
	p.wantTextWith(hook("about-opponent"), "temporal-difference learner after 10,001 games")
	p.screenshot("play-learner")
	p.back()
	p.click(hook("learner-menace"))
	p.wantNativeChances("?view=learn&games=10001")
	board := p.attribute(hook("mistake"), "data-board")
	p.click(hook("mistake"))
	p.wantBoard(board)
}

func TestAnEmptyFirstBoxIsExplained(t *testing.T) {
	t.Parallel()
	p := open(t, link.EmptyFirstBox)
	p.wantTextWith(hook("first-box-empty"), "ran empty in game 14")
	p.wantAttribute(hook("learner"), "data-loss", "1.000000")
	p.click(hook("play-learner"))
	p.wantTextWith(hook("play-status"), "box for that board is empty")
	p.back()
	p.click(hook("learn-settings"))
	p.click(hook("plays-second"))
	p.wantTextWith(hook("first-box-empty"), "Of MENACE’s 3 boxes for its first move, 3 ran empty")
}

func TestMonteCarloIsSteppedAndHeldAgainstTheTruth(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=search&board=X../.../...&first=X")
	p.resize(1280, 720)
	p.click(hook("algorithm-mcts"))
	for _, phase := range []string{"Expansion", "Rollout", "Backing up"} {
		p.wantTextWith(hook("search-sentence"), phase)
		p.click(hook("walk-forward"))
	}
	p.click(hook("walk-round"))
	p.wantTextWith(hook("search-count"), "round 3 of 100")
	p.click(hook("walk-end"))
	p.typeInto(hook("rounds"), "500"+kb.Enter)
	p.wantAttribute(hook("search"), "data-move", "6")
	p.wantTextWith(hook("truth"), "Wrong")
	p.wantTextWith(hook("root-move")+`[data-cell="4"]`, "draw")
	p.run("scrollTo(0, 0)")
	p.wantInView(hook("view-learn"))
	p.wantInView(".theatre")
	p.screenshot("mcts-lecture")
	p.click(hook("rounds-100000"))
	p.wantAttribute(hook("search"), "data-move", "4")
	p.back()
	p.reload()
	p.wantAttribute(hook("search"), "data-move", "6")
}

func TestALearnerAndMonteCarloFitTheirFrames(t *testing.T) {
	t.Parallel()
	wantFitsItsFrame(t, "learn", "?view=learn&games=1000", hook("curve"), hook("walk-forward"), hook("full-app"))
	wantFitsItsFrame(t, "mcts", link.TooFewRounds, hook("search"), hook("walk-back"), hook("full-app"))
}
