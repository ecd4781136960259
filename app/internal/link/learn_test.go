package link

import (
	"math"
	"strings"
	"testing"

	"tictac/app/internal/learn"
	"tictac/app/internal/search"
	"tictac/app/internal/search/mcts"
	"tictac/engine"
)

func TestLinksToSamplingAndLearningAreWrittenAsTheyAreRead(t *testing.T) {
	for _, query := range []string{
		"?view=search&algorithm=mcts&walk=end&rounds=5000&c=0.5&seed=week+2&first=O",
		"?view=learn&against=perfect&plays=second&games=7&beads=8&onwin=2&ondraw=0&onloss=3&at=2&seed=a&first=X",
		"?view=learn&learner=td&alpha=0.5&epsilon=0&drawvalue=0&at=end&boxes=3&mistakes=2&seed=1&first=O",
		"?mode=play&opponent=mcts&rounds=10&c=1&first=O",
		"?mode=play&opponent=td&against=perfect&games=0&alpha=0.2&seed=b&first=X",
		TooFewRounds, EmptyFirstBox, FullerFirstBox, BeatsOnlyRandom, TrainedOnPerfect,
	} {
		if l, problems := Decode(query); problems != nil || l.Encode() != query {
			t.Errorf("%s came back as %s, with problems %q", query, l.Encode(), problems)
		}
	}
}

func TestTheDefaultsOfSamplingAndLearning(t *testing.T) {
	l, _ := Decode("?view=search&algorithm=mcts&depth=2&tree=(1,2)")
	if l.Search() != (search.Settings{Algorithm: mcts.Name, Rounds: 100, C: math.Sqrt2, Seed: "1"}) || l.Numbers != "" {
		t.Errorf("the search is %+v", l.SearchRequest())
	}
	if l, _ := Decode("?view=learn&alpha=1&rounds=3"); l.Course() != learn.Usual {
		t.Errorf("the course is %+v", l.Course())
	}
	if l, _ := Decode("?view=learn&games=10,000"); l.Course().Games != 10_000 {
		t.Errorf("10,000 games are read as %d", l.Course().Games)
	}
}

func TestBadNumbersAreRefusedWithTheirLimits(t *testing.T) {
	const monteCarlo = "?view=search&algorithm=mcts&"
	for query, want := range map[string]string{
		monteCarlo + "rounds=0": "from 1 to 100,000", monteCarlo + "rounds=100001": "from 1 to 100,000",
		monteCarlo + "c=NaN": "from 0 to 100", monteCarlo + "c=-1": "from 0 to 100", monteCarlo + "c=1,4": "such as 0.5",
		"?view=learn&games=1000001": "from 0 to 1,000,000", "?view=learn&games=1,5": "whole number",
		"?view=learn&learner=td&alpha=1.5": "from 0 to 1,", "?view=learn&beads=0": "from 1 to 100",
		"?mode=play&size=4x4&opponent=menace": "only 3×3",
	} {
		if _, problems := Decode(query); len(problems) != 1 || !strings.Contains(problems[0], want) {
			t.Errorf("%s has the problems %q", query, problems)
		}
	}
}

func TestALearnerKeepsItsTrainingOnTheWayToAGameAndBack(t *testing.T) {
	for query, person := range map[string]engine.Mark{
		"?view=learn&beads=9&seed=a": engine.O,
		"?view=learn&learner=td&plays=second&against=perfect&games=50&epsilon=0.3&first=O": engine.O,
	} {
		watched, _ := Decode(query)
		game, problems := Decode(watched.ToGameAgainstLearner().Encode())
		if back := game.ToLearnerOf(game.Side); problems != nil || game.Side != person || back != watched {
			t.Errorf("%s leads to %s, and back to %s", query, game.Encode(), back.Encode())
		}
		if larger := game.WithRules(engine.Standard(4, 4, engine.X)); larger.Opponent != Perfect {
			t.Errorf("on 4×4 the game is %s", larger.Encode())
		}
	}
}
