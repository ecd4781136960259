package submission

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"tictac/app/internal/grade/class"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/submission/sandbox"
	"tictac/app/internal/words"
)

// A Runner runs the programs of one task. It is safe for concurrent use.
type Runner struct {
	task   Task
	limits Limits
	box    *sandbox.Sandbox
	tools  map[*language]func() (toolchain, error)
}

// A Result is what a program did.
type Result struct {
	// Run has the answers to calls, and the Problem that cut any run short.
	solvers.Run
	// Output is what a main program printed.
	Output []byte
	// Prints is the start of whatever else it printed.
	Prints string
	// Notes say what was chosen or passed over.
	Notes []string
}

// NewRunner returns a runner that works until ctx ends.
func NewRunner(ctx context.Context, task Task, limits Limits, box *sandbox.Sandbox) *Runner {
	r := &Runner{task, limits, box, map[*language]func() (toolchain, error){}}
	for _, e := range task.entries {
		r.tools[e.language] = sync.OnceValues(func() (toolchain, error) { return r.prepare(ctx, e.language) })
	}
	return r
}

// prepare tries a language's tools in the sandbox, so that no student is blamed if they fail there.
func (r *Runner) prepare(ctx context.Context, l *language) (toolchain, error) {
	tools, err := l.find(ctx)
	if err != nil {
		return tools, err
	}
	folder, err := r.box.NewFolder(nil)
	if err != nil {
		return tools, err
	}
	defer folder.Remove()
	message, err := workshop{folder, tools}.runTool(ctx, tools.check)
	if err == nil && message != "" {
		err = fmt.Errorf("%s does not work within the limits that programs get: %s", tools.check[0], message)
	}
	return tools, err
}

// Run builds a student's program and puts the calls to it, or for a main program
// runs it once. It tells progress how many calls are done. What the program does
// wrong is in the result; an error means that it cannot be marked.
func (r *Runner) Run(ctx context.Context, work class.Work, calls []solvers.Call, progress func(int)) (Result, error) {
	result := Result{Notes: work.Notes}
	err := r.run(ctx, work, calls, progress, &result)
	if problem, ok := errors.AsType[fault](err); ok {
		result.Problem, err = string(problem), nil
	}
	return result, err
}

func (r *Runner) run(
	ctx context.Context, work class.Work, calls []solvers.Call, progress func(int), result *Result,
) error {
	p, err := r.task.programIn(work)
	if err != nil {
		return err
	}
	if len(p.rivals) > 0 {
		result.Notes = append(result.Notes,
			fmt.Sprintf("The program was taken from %s, not %s.", words.Printable(p.main.path), names(p.rivals)))
	}
	tools, err := r.tools[p.language]()
	if err != nil {
		return err
	}
	plan := p.language.plan(tools, p)
	folder, err := r.box.NewFolder(plan.files)
	if err != nil {
		return err
	}
	defer folder.Remove()
	shop := workshop{folder, tools}
	if err := shop.build(ctx, plan); err != nil {
		return err
	}
	prints := &head{most: maxPrints}
	defer func() { result.Prints = shop.excerpt(prints) }()
	if p.isMain {
		return shop.runMain(ctx, plan.run, r.limits.start(), prints, result)
	}
	v := &interview{agenda: newAgenda(calls), limits: r.limits, progress: progress}
	err = v.conduct(ctx, shop, plan.run, prints)
	result.Answers, result.Notes = v.answers, append(result.Notes, v.notes...)
	return err
}
