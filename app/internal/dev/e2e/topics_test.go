package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/engine"
)

// questionsOf returns the set of exercises that a query is in.
func questionsOf(t *testing.T, query string) []quiz.Question {
	l, _ := link.Decode(query)
	game, _ := engine.NewGame(l.Rules)
	questions, err := l.Set().Questions(t.Context(), engine.NewSolver(game))
	if err != nil {
		t.Fatal(err)
	}
	return questions
}

// tap touches the middle of an element with a finger.
func (p *tab) tap(selector string) {
	p.t.Helper()
	p.waitFor(selector)
	at := p.aimAtRest(selector)
	call(p, input.DispatchTouchEvent,
		input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}})
	call(p, input.DispatchTouchEvent,
		input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
}

// write puts a working on the tree, and hands it in. press is p.click or p.tap.
func (p *tab) write(tree *quiz.Tree, working quiz.Working, press func(string)) {
	p.t.Helper()
	for i, entry := range working.Entries {
		switch field := hook("value-" + tree.Nodes[i].Name); {
		case entry.Cut:
			press(hook(fmt.Sprint("cut-", i)))
			p.wantAttribute(hook(fmt.Sprint("cut-", i)), "aria-pressed", "true")
		case entry.Filled && tree.Numbers == "":
			p.choose(field, entry.Value.ASCII())
		case entry.Filled:
			p.typeInto(field, entry.Value.ASCII())
		}
	}
	for i, child := range tree.Nodes[0].Children {
		if child == working.Move {
			press(hook(fmt.Sprint("move-", i+1)))
		}
	}
	p.waitFor(hook("hand-in") + ".primary")
	press(hook("hand-in"))
}

func TestPickingCanonicalBoards(t *testing.T) {
	t.Parallel()
	questions := questionsOf(t, "?mode=quiz&topic=canonical")
	p := openOn(t, 360, 640, "?mode=quiz")
	p.click(hook("topic-canonical"))
	p.wantQuery("?mode=quiz&topic=canonical&seed=1&question=1&first=O")
	p.wantTextWith(hook("conventions"), "blank before O before X")
	p.wantCount(".options code", 0)
	p.click(hook("option-" + string(quiz.OptionAnswer((questions[0].Choice.Right+1)%4))))
	p.wantTextWith(hook("feedback"), "they first differ at")
	p.wantInView(hook("feedback"))
	p.checkAccessibility()
	p.screenshot("canonical-answered")
	p.click(hook("see-images"))
	p.waitFor(hook("image"))
	p.back()
	p.click(hook("next-question"))
	p.wantText(hook("ask"), "Are these boards really different?")
	p.click(hook("option-" + string(questions[1].Key())))
	p.wantTextWith(hook("feedback"), "✓ Right.")
	p.reload()
	p.wantScore(1, 2)
	p.wantTextWith(hook("feedback"), "✓ Right.")
}

func TestMinimaxByKeyboardAloneWithADraftThatIsKept(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&topic=minimax")
	p.wantAttribute(hook("worked-tree"), "data-tree", "((18,15),(12,5))")
	p.run(element(hook("topic-pruning")) + ".focus()")
	p.press(kb.Tab + "<=15")
	p.wantAttribute(hook("hand-in"), "title", "First fill in A and C.")
	p.click(hook("next-question"))
	p.wantQuestion(2)
	waitEqual(p, element(hook("value-B"))+".value", "")
	p.back()
	p.click(hook("view-gallery"))
	p.reload()
	p.click(hook("view-exercises"))
	p.wantQuestion(1)
	waitEqual(p, element(hook("value-B"))+".value", "15")

	p.run(element(hook("value-B")) + ".focus()")
	p.press(kb.Tab + "5" + kb.Tab + "15" + kb.Tab + " " + kb.Tab + kb.Tab)
	p.waitFor(hook("hand-in") + ".primary")
	p.press(kb.Enter)
	p.wantText(hook("feedback"), "✓ Right. A is worth 15. MAX's move: left.")
	p.wantScore(1, 1)
	p.wantCount(hook("worked-tree")+" input", 0)
}

func TestTakingACutBackBringsBackTheValuesBelowIt(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&topic=pruning")
	p.typeInto(hook("value-C"), "13")
	p.click(hook("cut-4"))
	p.wantCount(hook("value-C")+","+hook("cut-6"), 0)
	p.wantAttribute(hook("hand-in"), "title", "First fill in A, B and D.")
	p.click(hook("cut-4"))
	p.waitFor(hook("value-C"))
	waitEqual(p, element(hook("value-C"))+".value", "13")
}

func TestPruningByTouchOnASmallPhone(t *testing.T) {
	t.Parallel()
	questions := questionsOf(t, "?mode=quiz&topic=pruning")
	p := openOn(t, 320, 640, "?mode=quiz&topic=pruning&question=9")
	call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	p.wantTextWith(hook("conventions"), "As soon as α ≥ β")
	for i, question := range questions[8:11] {
		p.wantQuestion(9 + i)
		p.write(question.Tree, question.Tree.Key(), p.tap)
		p.wantScore(i+1, i+1)
		p.wantInView(hook("feedback"))
		p.screenshot(fmt.Sprint("pruning-phone-", 9+i))
		p.tap(hook("next-question"))
	}
}

func TestAWrongCutLeadsToItsStepOfTheSearchAndBack(t *testing.T) {
	t.Parallel()
	const query = "?mode=quiz&topic=pruning&question=10"
	tree := questionsOf(t, query)[9].Tree
	wrong := tree.Key()
	wrong.Entries[3].Cut, wrong.Entries[0].Value = true, 77
	for _, framed := range []bool{false, true} {
		p := open(t, query+map[bool]string{true: "&embed=1"}[framed])
		p.write(tree, wrong, p.click)
		p.wantText(hook("feedback"), fmt.Sprintf("✗ Not quite. You cut B's right branch. When B comes to it, α = −∞ and "+
			"β = %d (set at B). Since α < β, the branch must be searched.", tree.Nodes[2].Value))
		p.wantTextWith(hook("worked-tree")+" > * > .node s", "77")
		p.checkAccessibility()
		p.screenshot("pruning-wrong")
		p.click(hook("see-step"))
		p.wantTextWith(hook("search"), "Step 5 of")
		if framed {
			p.click(hook("back"))
		} else {
			p.back()
		}
		p.wantScore(0, 1)
		p.wantTextWith(hook("feedback"), "You cut B's right branch")
	}
}

func TestEveryQuestionFitsTheHeightOfItsFrame(t *testing.T) {
	t.Parallel()
	for _, topic := range quiz.Topics[1:] {
		p := openOn(t, 320, 600, "?mode=quiz&embed=1&topic="+topic.Name)
		for question := 1; question <= quiz.SetSize; question++ {
			p.wantQuestion(question)
			if height := eval[int](p, "document.documentElement.scrollHeight"); height > topic.FrameHeight {
				t.Errorf("%s, question %d is %d pixels tall", topic.Name, question, height)
			}
			if eval[bool](p, "document.documentElement.scrollWidth > innerWidth") {
				t.Errorf("%s, question %d scrolls sideways", topic.Name, question)
			}
			p.click(hook("next-question"))
		}
		p.wantCount(hook("missed"), quiz.SetSize)
		p.screenshot("result-" + topic.Name)
	}
}

func TestEveryTopicPrintsAWorksheetAndItsKey(t *testing.T) {
	t.Parallel()
	for topic, pages := range map[string][2]int{"canonical": {1, 2}, "minimax": {3, 6}, "pruning": {3, 6}} {
		p := open(t, "?mode=quiz&topic="+topic)
		p.click(hook("for-teachers"))
		p.click(hook("worksheet"))
		p.wantCount(hook("questions")+" li", 12)
		p.wantCount(".written b:not(:empty), .scissors, .key", 0)
		for keys, want := range pages {
			p.wantCount(hook("answer-key")+" li", 12*keys)
			pdf, err := chromedp.Run(p.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4)))
			p.must(err)
			if got := bytes.Count(pdf, []byte("/Type /Page\n")); got != want {
				t.Errorf("%s prints on %d pages, want %d", topic, got, want)
			}
			if folder := os.Getenv("SCREENSHOTS"); folder != "" {
				p.must(os.WriteFile(filepath.Join(folder, "worksheet-"+topic+".pdf"), pdf, 0o644))
			}
			p.click(hook("key"))
		}
	}
}
