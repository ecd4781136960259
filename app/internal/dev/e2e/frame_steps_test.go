package e2e

import (
	"fmt"
	"html"
	"testing"
)

const lastTile = `[data-testid="gallery-item"]:last-child`

// inLongLesson frames a screen between two long texts, in a window lower than the frame.
func inLongLesson(t *testing.T, query string, withScript bool) (lesson, frame *tab) {
	const text = `<div style="height: 3000px"></div>`
	body := text + fmt.Sprintf(`<iframe id="f" title="Tictac" width="100%%" height="640" src="%s"></iframe>`,
		html.EscapeString(siteURL+query+"&embed=1")) + text
	if withScript {
		body += `<script src="` + siteURL + `embed.js"></script>`
	}
	lesson = newTab(t)
	lesson.resize(400, 560)
	openLesson(lesson, body)
	frame = lesson.frame("#f")
	frame.waitForStart()
	waitEqual(lesson, "scrollY", 0)
	return lesson, frame
}

func TestAStepInAFrameEndsInView(t *testing.T) {
	t.Parallel()
	for _, withScript := range []bool{true, false} {
		t.Run(fmt.Sprint("script=", withScript), func(t *testing.T) {
			t.Parallel()
			_, f := inLongLesson(t, "?view=gallery&sort=marks", withScript)
			board := f.attribute(lastTile, "data-board")
			f.click(lastTile)
			f.wantBoard(board)
			f.wantInView(".surface")
			f.click(hook("back"))
			f.wantInView(lastTile)
			f.wantFocus(lastTile)

			f.click(hook("next-page"))
			waitEqual(f, element(".pager input")+".value", "2")
			f.wantInView(hook("gallery-item"))
		})
	}
}

func TestBackReturnsToALateTileOfALargerGallery(t *testing.T) {
	t.Parallel()
	_, f := inLongLesson(t, "?view=gallery&size=4x4&marks=3", true)
	f.wantCount(hook("gallery-item"), 96)
	f.click(lastTile)
	f.wantInView(".surface")
	f.click(hook("back"))
	f.wantCount(hook("gallery-item"), 96)
	f.wantInView(lastTile)
}

func TestBackLeadsThroughEveryStepInAFrame(t *testing.T) {
	t.Parallel()
	lesson, f := inLongLesson(t, "?view=counts", true)
	entries := eval[int](lesson, "history.length")
	f.click(".steps a")
	f.wantText(hook("count"), "6045")
	f.wantInView(hook("back"))
	f.click(hook("gallery-item"))
	f.wantVerdict("........X", "DRAW")
	f.wantAttribute(hook("full-app"), "href", "?board=.../.../..X&first=X")
	f.click(cell(0))
	f.wantVerdict("O.......X", "FIRST")
	f.click(hook("back"))
	f.wantText(hook("count"), "6045")
	f.click(hook("back"))
	f.wantInView(".steps a")
	f.wantCount(hook("back"), 0)
	waitEqual(lesson, "history.length", entries)
}

func TestAnExerciseInAFrameKeepsEachStepInView(t *testing.T) {
	t.Parallel()
	_, f := inLongLesson(t, "?mode=quiz&question=12", true)
	f.click(hook("answer-DRAW"))
	f.wantInView(hook("feedback"))
	f.click(hook("next-question"))
	f.wantInView(hook("score"))
	f.click("li:nth-child(11) " + hook("missed"))
	f.wantInView(".surface")
	f.wantText(hook("question"), "Question 11 of 12")
	f.click(hook("answer-DRAW"))
	f.click(hook("previous-question"))
	f.wantText(hook("question"), "Question 10 of 12")
	f.wantInView(".surface")
}

func TestBackLeadsFromAProofToItsReasonsInAFrame(t *testing.T) {
	t.Parallel()
	_, f := inLongLesson(t, "?show=why", true)
	f.click(hook("beat-O"))
	f.wantInView(hook("proof-board"))
	f.wantCount(hook("proof-finished"), 0)
	f.click(hook("back"))
	f.wantTopInView(hook("panel"))
	f.waitFor(hook("beat-O"))
}
