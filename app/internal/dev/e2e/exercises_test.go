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
	p.click(hook("view-exercises"))
	p.reload()
	p.wantScore(3, 12)

	classmate := newTab(t)
	classmate.open(p.copied(hook("copy-link")))
	classmate.wantQuestion(1)
	classmate.wantScore(0, 0)
}

func TestLeavingAnOpenQuestionLeavesItsBoardAndItsScoreAlone(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&seed=1&question=2")
	p.wantBoard(".XOOX.XO.")
	p.click(hook("view-board"))
	p.wantBoard(".........")
	p.click(cell(0))
	p.click(hook("view-exercises"))
	p.wantVerdict(".XOOX.XO.", "")
	p.click(hook("view-search"))
	p.waitFor(hook("search"))
	if query := eval[string](p, "location.search"); strings.Contains(query, ".XO/OX./XO.") {
		t.Errorf("the search is %s", query)
	}
	p.click(hook("view-exercises"))
	p.click(hook("answer-DRAW"))
	p.wantScore(1, 1)
	p.click(hook("next-question"))
	p.wantQuery("?mode=quiz&seed=1&question=3&first=O")
}

func TestCopyLinkRightAfterTypingASeedCopiesThatSeed(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&question=2")
	p.click(hook("answer-DRAW"))
	p.waitFor(hook("panel"))
	p.click(hook("for-teachers"))
	p.typeInto(hook("seed"), "week4")
	if link := p.copied(hook("copy-link")); link != siteURL+"?mode=quiz&seed=week4&question=1&first=O" {
		t.Errorf("copied %s", link)
	}
}

func TestABrowserThatCannotKeepAnswersIsSaidTo(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&question=2")
	p.wantQuestion(2)
	p.wantCount(hook("answers-unkept"), 0)
	const full = `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`
	p.run(full)
	p.click(hook("answer-DRAW"))
	p.wantScore(1, 1)
	p.wantTextWith(hook("answers-unkept"), "lost if you reload")

	p.beforeEachPage(full)
	p.open(siteURL + "?mode=quiz&topic=pruning")
	p.wantTextWith(hook("answers-unkept"), "lost if you reload")
}

func TestAMisereExerciseSaysSoBesideTheQuestion(t *testing.T) {
	t.Parallel()
	for _, query := range []string{"", "&embed=1", "&topic=minimax&question=7"} {
		p := openOn(t, 360, 640, "?mode=quiz&misere=1"+query)
		p.wantText(hook("unusual-rules"), "3×3, 3 in a row loses (misère)")
		p.wantInView(hook("unusual-rules"))
	}
}

func TestTheWorksheetButtonKeepsTheKeyBack(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz")
	p.wantCount(hook("worksheet"), 0)
	p.click(hook("for-teachers"))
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
