package link

import (
	"tictac/app/internal/learn"
	"tictac/engine"
)

// LearnPart is a learner's part of a link, whether it is watched or played against.
type LearnPart struct {
	// course lacks its seed, which other screens share, and in a game its learner.
	course learn.Settings
	// At is the step of the next game, from 1 to [LastStep].
	At int
	// BoxPage and MistakePage are the pages of the two lists, from 1.
	BoxPage, MistakePage int
}

// The choices of the Learn view.
var (
	Learners = Choices[learn.Learner]{{learn.Menace, "menace", "MENACE"}, {learn.TD, "td", "Temporal differences"}}
	Teachers = Choices[learn.Opponent]{{learn.Random, "random", "Random"}, {learn.Perfect, "perfect", "Perfect"}}
	Turns    = Choices[bool]{{false, "first", "First"}, {true, "second", "Second"}}
)

// A learner's parameters. It shares [SeedParam] too.
var (
	LearnerParam = &Param[learn.Learner]{
		Name: "learner", On: inLearn, Values: Learners, Field: func(l *Link) *learn.Learner { return &l.course.Learner },
	}
	AgainstParam = &Param[learn.Opponent]{
		Name: "against", On: trains, Values: Teachers, Field: func(l *Link) *learn.Opponent { return &l.course.Against },
	}
	PlaysParam = &Param[bool]{
		Name: "plays", On: inLearn, Values: Turns, Field: func(l *Link) *bool { return &l.course.Second },
	}
	GamesParam = &Param[int]{
		Name: "games", On: trains, Values: counts{0, learn.MaxGames}, Default: watchedOrPlayed(0, 10_000),
		Field: func(l *Link) *int { return &l.course.Games },
	}

	BeadsParam  = beadsParam("beads", 1, func(s *learn.Settings) *int { return &s.Beads })
	OnWinParam  = beadsParam("onwin", 0, func(s *learn.Settings) *int { return &s.OnWin })
	OnDrawParam = beadsParam("ondraw", 0, func(s *learn.Settings) *int { return &s.OnDraw })
	OnLossParam = beadsParam("onloss", 0, func(s *learn.Settings) *int { return &s.OnLoss })

	AlphaParam     = tdParam("alpha", func(s *learn.Settings) *float64 { return &s.Alpha })
	EpsilonParam   = tdParam("epsilon", func(s *learn.Settings) *float64 { return &s.Epsilon })
	DrawValueParam = tdParam("drawvalue", func(s *learn.Settings) *float64 { return &s.DrawValue })

	AtParam          = placeParam("at", steps{}, func(l *Link) *int { return &l.At })
	BoxPageParam     = placeParam("boxes", counts{1, mostPages}, func(l *Link) *int { return &l.BoxPage })
	MistakePageParam = placeParam("mistakes", counts{1, mostPages}, func(l *Link) *int { return &l.MistakePage })

	learnParameters = []parameter{
		LearnerParam, AgainstParam, PlaysParam, GamesParam, BeadsParam, OnWinParam, OnDrawParam, OnLossParam,
		AlphaParam, EpsilonParam, DrawValueParam, AtParam, BoxPageParam, MistakePageParam,
	}
)

// Links to the two surprises of learning, and to the cure for each.
const (
	EmptyFirstBox    = "?view=learn&against=perfect&games=200&seed=1&first=X"
	FullerFirstBox   = "?view=learn&against=perfect&games=200&beads=16&seed=1&first=X"
	BeatsOnlyRandom  = "?view=learn&learner=td&games=1000&seed=1&first=X"
	TrainedOnPerfect = "?view=learn&learner=td&against=perfect&games=1000&seed=1&first=X"
)

const mostBeads, mostPages = 100, 100

func beadsParam(name string, least int, field func(*learn.Settings) *int) *Param[int] {
	return settingOf(learn.Menace, name, counts{least, mostBeads}, field)
}

func tdParam(name string, field func(*learn.Settings) *float64) *Param[float64] {
	return settingOf(learn.TD, name, realsUpTo(1), field)
}

func settingOf[T comparable](
	of learn.Learner, name string, values Values[T], field func(*learn.Settings) *T,
) *Param[T] {
	return &Param[T]{
		Name: name, Values: values, Default: always(*field(&learn.Usual)),
		On:    func(l *Link) bool { return trains(l) && l.Course().Learner == of },
		Field: func(l *Link) *T { return field(&l.course) },
	}
}

// placeParam is a place, from 1, in what a course of training has brought.
func placeParam(name string, values Values[int], field func(*Link) *int) *Param[int] {
	return &Param[int]{
		Name: name, On: inLearn, Values: values, Default: always(1), Minor: true, Field: field,
		Stale: func(before, after *Link) bool { return before.Course() != after.Course() },
	}
}

func inLearn(l *Link) bool { return l.View == LearnView }

func trains(l *Link) bool { return inLearn(l) || inPlay(l) && l.Opponent.Learns() }

// Course returns the training of the learner that is watched, or played against.
func (l Link) Course() learn.Settings {
	course := l.course
	course.Seed = l.Seed
	if l.Opponent == TD {
		course.Learner = learn.TD
	}
	return course
}

// ToGameAgainstLearner returns the link that plays against the learner on screen.
func (l Link) ToGameAgainstLearner() Link {
	opponent, side := [...]Opponent{learn.Menace: Menace, learn.TD: TD}[l.course.Learner], l.Rules.First
	if !l.course.Second {
		side = side.Other()
	}
	to := ToBoard(l.Rules, engine.Board{}).With(ModeParam.To(Play), OpponentParam.To(opponent), SideParam.To(side))
	to.course, to.Seed = l.course, l.Seed
	to.course.Learner, to.course.Second = 0, false
	return to
}

// ToLearnerOf returns the link that shows the learner that a person with a mark is playing against.
func (l Link) ToLearnerOf(person engine.Mark) Link {
	to := Start(LearnView).WithRules(l.Rules)
	to.course, to.Seed = l.Course(), l.Seed
	to.course.Seed, to.course.Second = "", person == l.Rules.First
	return to
}
