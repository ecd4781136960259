// Package job does the work that a screen needs. Each job is a small comparable
// value with a typed result. The same code runs on the page's own thread for quick
// jobs and in a Web Worker for the rest, so jobs and results must survive JSON.
package job

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"tictac/engine"
)

// Job is a piece of work. Equal jobs have equal results.
type Job interface{ Policy() Policy }

// Yielding is a job whose result is an R.
type Yielding[R any] interface {
	Job
	run(*session) (R, error)
}

// kinds lists every job, so that the worker can tell them apart.
var kinds = []kind{
	kindOf(Judge.run),
	kindOf(ValueMoves.run),
	kindOf(MeasureWin.run),
	kindOf(Why.run),
	kindOf(Prove.run),
	kindOf(ChooseMove.run),
	kindOf(Review.run),
	kindOf(GrowTree.run),
	kindOf(RunSearch.run),
	kindOf(CountNodes.run),
	kindOf(VerifyChoice.run),
	kindOf(SurveyDepths.run),
	kindOf(Train.run),
	kindOf(DrawQuestions.run),
	kindOf(WritePackage.run),
	kindOf(ListPage.run),
	kindOf(ListText.run),
	kindOf(ExportList.run),
	kindOf(Count.run),
	kindOf(CheckLists.run),
	kindOf(MarkAnswers.run),
	kindOf(ExportCases.run),
	kindOf(PlanTrial.run),
	kindOf(MarkTrial.run),
	kindOf(JudgeMany.run),
	kindOf(ExportJudged.run),
}

// Policy says how a job is to be run.
type Policy struct {
	// Rules are those of the solver that the job is given.
	Rules engine.Rules
	// Quick is for a job that fits in a frame of the page's own thread.
	Quick bool
	// Budget is how long the job runs before it asks to go on; 0 is without limit.
	Budget time.Duration
	// Background is for a job that waits until the screen's other jobs are done.
	Background bool
	// Upload numbers the user's files that the job reads, if any.
	Upload int
	// Lasting keeps the result off screen too, for as long as its upload is kept.
	Lasting bool
	// Subject is equal for jobs that say more or less about the same thing. The last
	// one's result stays on screen until the next has its own.
	Subject Job
}

const (
	// quickCells is the largest board that is solved within a frame.
	quickCells = 9
	// firstBudget is how long a search that may not end runs at first.
	firstBudget = 20 * time.Second
)

// bySize is the policy of a job whose cost depends on the size of the board.
func bySize(rules engine.Rules) Policy {
	policy := Policy{Rules: rules, Quick: rules.Size() <= quickCells}
	if rules.Size() > engine.MaxExhaustiveCells {
		policy.Budget = firstBudget
	}
	return policy
}

// A kind is a type of job.
type kind struct {
	job, result reflect.Type
	run         func(Job, *session) (any, error)
}

func kindOf[J Job, R any](run func(J, *session) (R, error)) kind {
	return kind{reflect.TypeFor[J](), reflect.TypeFor[R](), func(j Job, s *session) (any, error) { return run(j.(J), s) }}
}

func kindIndex(j Job) int {
	for i, k := range kinds {
		if k.job == reflect.TypeOf(j) {
			return i
		}
	}
	panic(fmt.Sprintf("%T is missing from job.kinds", j))
}

// Both ends are the same program, so JSON can fail only through a bug. A value with a text of its own
// travels as that, since scanning megabytes of JSON would stall the page.
func encode(value any) string {
	if value == nil {
		return ""
	}
	marshal := func() ([]byte, error) { return json.Marshal(value) }
	if own, ok := value.(encoding.TextMarshaler); ok {
		marshal = own.MarshalText
	}
	text, err := marshal()
	if err != nil {
		panic(err)
	}
	return string(text)
}

func decode(text string, as reflect.Type) any {
	if text == "" {
		return nil
	}
	value := reflect.New(as)
	unmarshal := func(data []byte) error { return json.Unmarshal(data, value.Interface()) }
	if own, ok := value.Interface().(encoding.TextUnmarshaler); ok {
		unmarshal = own.UnmarshalText
	}
	if err := unmarshal([]byte(text)); err != nil {
		panic(err)
	}
	return value.Elem().Interface()
}
