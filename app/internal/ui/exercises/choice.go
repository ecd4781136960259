package exercises

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// choiceQuestion shows some boards, and a button for each option.
func choiceQuestion(pg *screen.Page, question quiz.Question) asked {
	choice, game, given := question.Choice, pg.Link.Game(), pg.Given()
	var buttons []app.UI
	for i, option := range choice.Options {
		right := given != "" && i == choice.Right
		name := quiz.OptionAnswer(i)
		button := w.Hooked("option-"+string(name), w.El("button.answer"+w.Pick(right, ".right", ""),
			w.Text("b", w.Pick(right, "✓ ", "")+w.Pick(option.Label == "", string(name), option.Label)),
			w.When(option.Label == "", pictureOf(game, option.Board, w.SmallPicture)),
			w.When(option.Label == "" && given != "", w.Text("code", strings.ReplaceAll(game.Format(option.Board), "/", ""))),
		)).Attr("type", "button").Attr("aria-pressed", name == given)
		if given == "" {
			buttons = append(buttons, w.Clicking(button, pg.Sends(state.Choose{Option: i})))
		} else {
			buttons = append(buttons, w.Disabled(answered, button))
		}
	}
	shown := asked{
		figure:   w.Hooked("boards", boardsOf(game, choice, w.LargePicture)),
		controls: w.Group("div.answers.options", "Your answer", buttons...),
		after:    w.Nothing(),
	}
	if given != "" {
		shown.feedback = words.Say(w.Pick(question.Accepts(given), "✓ Right. ", "✗ Not quite. "), choice.Why(given))
		images := link.ToBoard(pg.Link.Rules, question.Board).With(link.ShowParam.To(link.SymmetryPanel))
		label := "See every image of the " + w.Pick(len(choice.Boards) > 1, "first board", "board")
		shown.after = w.El("p", w.Hooked("see-images", parts.LinkTo("", images, app.Text(label))))
	}
	return shown
}

func pictureOf(game *engine.Game, board engine.Board, side int) app.UI {
	return w.DescribedPicture(figure.Drawing{Board: game.Format(board)}, side)
}

func boardsOf(game *engine.Game, choice *quiz.Choice, side int) app.HTMLElem {
	var pictures []app.UI
	for _, board := range choice.Boards {
		pictures = append(pictures, pictureOf(game, board, side))
	}
	return w.El("div.asked-boards", pictures...)
}

// choiceOnPaper returns a question for the worksheet, and its part of the key.
func choiceOnPaper(game *engine.Game, question quiz.Question) (asked, key app.UI) {
	choice := question.Choice
	var options []app.UI
	for i, option := range choice.Options {
		options = append(options, w.El("span.option",
			w.Text("b", string(quiz.OptionAnswer(i))),
			w.Pick(option.Label == "", pictureOf(game, option.Board, w.TinyPicture), w.Nothing()),
			app.Text(option.Label),
		))
	}
	asked = w.El("div.stack",
		w.El("div.beside", boardsOf(game, choice, w.TinyPicture), w.Text("p", question.Ask)), w.El("div.row", options...))
	return asked, w.Prose("p", words.Say("Answer ", question.Key(), ". ", choice.Why(question.Key())))
}
