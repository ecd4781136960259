package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func (p *tab) wantScore(right, answered int) {
	p.t.Helper()
	p.wantAttribute(hook("score"), "data-answered", fmt.Sprint(answered))
	p.wantAttribute(hook("score"), "data-right", fmt.Sprint(right))
}

func (p *tab) wantQuestion(number int) {
	p.t.Helper()
	p.wantText(hook("question"), fmt.Sprintf("Question %d of 12", number))
}

func TestAQuestionHidesItsVerdictUntilItIsAnswered(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&seed=1&question=2&hints=1")
	p.wantVerdict(".XOOX.XO.", "")
	p.wantCount("[data-verdict], .hint, .panels", 0)
	p.click(hook("answer-FIRST"))
	p.wantText(hook("verdict"), "DRAW")
	p.wantTextWith(hook("feedback"), "Not quite")
	p.waitFor(hook("panel"))
	if link := p.copied(hook("copy-link")); link != siteURL+"?mode=quiz&seed=1&question=1&first=O" {
		t.Errorf("the link to share is %s", link)
	}
	p.click(hook("next-question"))
	p.wantVerdict("XXOO.....", "")
	p.click(hook("previous-question"))
	p.click(hook("answer-DRAW"))
	p.wantText(".toast", "This question has been answered.")
	p.wantScore(0, 1)
}

func TestASetOutlivesAReloadAndEndsInAResult(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&seed=week3")
	for question := 1; question <= 12; question++ {
		p.wantQuestion(question)
		p.click(hook("answer-DRAW"))
		p.wantAttribute(hook("score"), "data-answered", fmt.Sprint(question))
		if question == 6 {
			p.reload()
		}
		p.click(hook("next-question"))
	}
	// A set has three boards of each verdict.
	p.wantText("h1", "Your result")
	p.wantScore(3, 12)
	p.wantCount(hook("missed"), 9)
	p.screenshot("result-of-a-set")
	missed := p.text(hook("missed") + " b")
	p.click(hook("missed"))
	p.wantText(hook("question"), missed+" of 12")
	p.wantTextWith(hook("feedback"), "you said DRAW")
	p.back()
	p.click(hook("view-gallery"))
	p.click(hook("view-board"))
	p.reload()
	p.wantScore(3, 12)

	classmate := newTab(t)
	classmate.open(p.copied(hook("copy-link")))
	classmate.wantQuestion(1)
	classmate.wantScore(0, 0)
}

func TestASetOutlivesAVisitToSetUp(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&seed=week3&question=2")
	p.click(hook("mode-edit"))
	p.click(hook("show-proof"))
	p.click(cell(0))
	p.click(hook("mode-quiz"))
	p.click(hook("answer-DRAW"))
	p.wantTextWith(hook("feedback"), "looked up")
	p.click(hook("next-question"))
	p.wantQuestion(3)
	p.wantQuery("?mode=quiz&seed=week3&question=3&first=O")
	p.wantScore(0, 0)
}

func TestTheWorksheetButtonKeepsTheKeyBack(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz")
	p.click(hook("worksheet"))
	p.wantCount(hook("questions")+" li", 12)
	p.wantCount(".tag", 0)
	if link := p.copied(hook("copy-link")); !strings.Contains(link, "key=0") {
		t.Errorf("%s shows the key", link)
	}
	p.click(hook("key"))
	p.wantCount(hook("answer-key")+" li", 12)
	p.wantTopInView(hook("answer-key"))

	open(t, "?mode=quiz&sheet=1").wantCount(hook("answer-key")+" li", 12)
}

func TestOnAPhoneAQuestionNeedsNoScrolling(t *testing.T) {
	t.Parallel()
	p := openOn(t, 360, 640, "?mode=quiz&seed=week3&question=3")
	for _, part := range []string{".surface", ".answers", hook("next-question")} {
		p.wantInView(part)
	}
	p.screenshot("question-phone")
	p.click(hook("answer-DRAW"))
	p.wantInView(hook("feedback"))
	p.click(hook("next-question"))
	p.wantQuestion(4)
	p.wantInView(".surface")
	p.wantInView(".answers")
}
