package link

import "tictac/app/internal/grade/solvers/cases"

// Task is what the Check view checks.
type Task uint8

// The tasks.
const (
	ListTask Task = iota
	SolverTask
)

// CheckPart is the Check view's part of a link.
type CheckPart struct {
	Task Task
	// Answers is the kind of answer that is due, and so picks the cases and the driver to download.
	Answers cases.Kind
	// Due is the cases that a solver must answer.
	Due cases.Choice
}

// largestSample keeps a sample quick to draw.
const largestSample = 100_000

// The values of the Check view's parameters.
var (
	Tasks       = Choices[Task]{{ListTask, "list", "A list of boards"}, {SolverTask, "solver", "A solver"}}
	AnswerKinds = Choices[cases.Kind]{{cases.Verdicts, "verdicts", "Verdicts"}, {cases.Moves, "moves", "Moves"}}
)

// The Check view's parameters.
var (
	TaskParam = &Param[Task]{
		Name: "task", On: inCheck, Values: Tasks,
		Field: func(l *Link) *Task { return &l.Task },
	}
	AnswersParam = &Param[cases.Kind]{
		Name: "answers", On: inSolverCheck, Values: AnswerKinds, Minor: true,
		Default: func(*Link) cases.Kind { return cases.Verdicts },
		Field:   func(l *Link) *cases.Kind { return &l.Answers },
	}
	SampleSizeParam = &Param[int]{
		Name: "n", On: inSolverCheck, Values: upTo(largestSample), Minor: true,
		Field: func(l *Link) *int { return &l.Due.N },
	}
	SampleSeedParam = &Param[string]{
		Name: "sample", Values: checkedText[string](parseSeed), Minor: true,
		On:      func(l *Link) bool { return l.Due.N > 0 },
		Default: func(*Link) string { return cases.DefaultSeed },
		Field:   func(l *Link) *string { return &l.Due.Seed },
	}

	solverParameters = []parameter{AnswersParam, SampleSizeParam, SampleSeedParam}
)

func inCheck(l *Link) bool { return l.View == CheckView }

func inSolverCheck(l *Link) bool { return inCheck(l) && l.Task == SolverTask }

func taskChanged(before, after *Link) bool {
	return before.View == after.View && before.Task != after.Task
}
