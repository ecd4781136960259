package state

import (
	"fmt"
	"strings"
	"unicode"

	"tictac/app/internal/dice"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/scorm"
)

// PackageDownload returns the download of a link's set as a SCORM package, given the program's own files.
func PackageDownload(l link.Link, program Upload) Download {
	set, about := l.Set(), l.Topic.About()
	first := link.Start(link.ExercisesView).WithRules(l.Rules).With(link.TopicParam.To(l.Topic),
		link.SeedParam.To(l.Seed), link.QuestionParam.To(set.Question(0)), link.EmbedParam.To(true))
	title, name := fmt.Sprintf("%s (%s", about.Title, l.Seed), "tictac-"+about.Name+"-"+strings.Map(fitForName, l.Seed)
	if set.Number > 0 {
		title, name = fmt.Sprint(title, ", set ", set.Number+1), fmt.Sprint(name, "-set", set.Number+1)
	}
	return Download{
		Job:  job.WritePackage{Rules: l.Rules, Title: title + ")", Query: first.Encode(), Upload: program.Number},
		Name: name + "-scorm.zip",
	}
}

func fitForName(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return '-'
}

// A course is the platform that runs a package. It stands in for the page's host and for the store of answers.
type course struct {
	Host
	// session is nil if the platform is absent, or would not start one.
	session *scorm.Session
	problem error
	// home is the question that the student came in at.
	home   link.Link
	record quiz.Record
	// unsent keeps the record on this device for as long as the platform lacks some of it.
	unsent Store
	// due is whether the record has changed since it was last offered to the platform.
	due bool
}

// NewInPackage returns the model for the set of exercises in a SCORM package. The API is nil if none was found.
func NewInPackage(host Host, query string, seed uint64, api scorm.API) *Model {
	c := &course{Host: host}
	c.unsent, _ = host.Stores()
	student, saved := "", ""
	if c.session, c.problem = scorm.Open(api); c.session != nil {
		student, saved, c.problem = c.session.Student, c.session.Saved, c.session.Begin()
	}
	c.home, _ = link.Decode(query)
	c.home.Seed = studentsSeed(c.home.Seed, student)
	c.resume(saved)
	m := New(c, c.home.Encode(), seed)
	m.course = c
	m.advance(false)
	return m
}

// studentsSeed decides each student's questions, so it must never change.
func studentsSeed(seed, student string) string {
	return fmt.Sprintf("%016x", dice.Seed(seed+"\n"+student))
}

// resume takes up the answers that the platform has, and then any that never reached it.
// The platform's text is the record's key, "=", and the record. One with another key is of another set.
func (c *course) resume(saved string) {
	set := c.home.Set()
	if text, ours := strings.CutPrefix(saved, set.Key()+"="); ours {
		c.record = set.Read(text)
	}
	for i, attempt := range recordIn(c.unsent, set) {
		c.record.Answer(i, attempt.Answer)
	}
	c.due = c.unsent.Get(set.Key()) != ""
	index, open := c.record.FirstOpen()
	c.home = c.home.With(link.QuestionParam.To(set.Question(index)), link.ResultParam.To(!open))
}

// SetAddress leaves the address alone, since the platform opens the package and its answers say where to go on.
func (c *course) SetAddress(string, bool) {}

func (c *course) Stores() (lasting, ofTab Store) {
	_, ofTab = c.Host.Stores()
	return c, ofTab
}

func (c *course) Get(string) string { return c.home.Set().Write(c.record) }

func (c *course) Set(key, text string) {
	c.record, c.due = c.home.Set().Read(text), true
	c.unsent.Set(key, text)
}

func (c *course) Lasts() bool { return c.problem == nil || c.unsent.Lasts() }

// keepToCourse keeps a package to its own set, without its key, and sends the score once that is known.
func (m *Model) keepToCourse() {
	c := m.course
	if c == nil {
		return
	}
	if l := m.Link; !l.Embed || l.View == link.ExercisesView && (l.Set() != c.home.Set() || l.Question == 0 || l.Sheet) {
		m.Link = c.home
	}
	if c.due && c.session != nil && m.Questions().Has {
		c.send(m.Score())
	}
}

func (c *course) send(score quiz.Score) {
	set := c.home.Set()
	c.due = false
	c.problem = c.session.Report(score.Percent(), score[quiz.Unanswered] == 0, set.Key()+"="+set.Write(c.record))
	if c.problem == nil {
		c.unsent.Set(set.Key(), "")
	}
}

// SendAgain offers the score to a platform that has refused it.
type SendAgain struct{}

func (SendAgain) apply(m *Model) {
	if m.course != nil {
		m.course.due = true
	}
}

// InPackage reports whether the page is a SCORM package.
func (m *Model) InPackage() bool { return m.course != nil }

// Course is how things stand with the platform that runs a package.
type Course struct {
	// Connected is whether it started a visit, and ForCredit whether it records that.
	Connected, ForCredit bool
	// Problem is why it did not, or why it refused the last thing that it was sent.
	Problem error
}

// Course returns how things stand with the platform. The page must be a package.
func (m *Model) Course() Course {
	c := m.course
	return Course{c.session != nil, c.session != nil && c.session.ForCredit, c.problem}
}

// LeaveCourse ends the visit, as the page is closed.
func (m *Model) LeaveCourse() {
	if c := m.course; c != nil && c.session != nil {
		c.session.Close()
	}
}
