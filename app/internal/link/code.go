package link

import "tictac/app/internal/grade/trial"

// CodePart is the Code view's part of a link. The code itself is never in one.
type CodePart struct{ CodeTask trial.Task }

// CodeTasks are the values of [CodeTaskParam].
var CodeTasks = func() (tasks Choices[trial.Task]) {
	for task := range trial.TaskCount {
		tasks = append(tasks, Choice[trial.Task]{task, task.About().Name, task.About().Label})
	}
	return tasks
}()

// CodeTaskParam shares its name with the Check view's [TaskParam].
var CodeTaskParam = &Param[trial.Task]{
	Name: "task", On: inCode, Values: CodeTasks,
	Field: func(l *Link) *trial.Task { return &l.CodeTask },
}

func inCode(l *Link) bool { return l.View == CodeView }

// ToCode returns the link that opens a task in the Code view.
func ToCode(task trial.Task) Link { return Start(CodeView).With(CodeTaskParam.To(task)) }
