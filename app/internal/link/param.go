package link

// A parameter is one name in a query.
type parameter interface {
	name() string
	// read puts the default into a link, and then the query's value if it has one.
	read(l *Link, q query) error
	// write returns the value for the query, or "" to leave it out.
	write(l *Link) string
	// refresh resets the value if the change from before has made it meaningless.
	refresh(before, l *Link, justSet bool)
}

// Param is a parameter that holds one field of a link.
type Param[T comparable] struct {
	Name   string
	Field  func(*Link) *T
	Values Values[T]
	// On says on which screens the parameter means something; nil is all.
	On func(*Link) bool
	// Default may depend on earlier parameters; nil is the zero value.
	Default func(*Link) T
	// Stale says which changes to a link send the parameter back to its default.
	Stale func(before, after *Link) bool
	// Minor is for a parameter that refines a screen, so that Back skips its changes.
	Minor bool
	// Spelled is for a parameter that is written even at its default.
	Spelled bool
}

// Change is a new value for a parameter. Changes are comparable.
type Change struct {
	to interface {
		parameter
		assign(l *Link, value any)
	}
	value any
	minor bool
}

// To returns the change that gives the parameter a value.
func (p *Param[T]) To(value T) Change { return Change{p, value, p.Minor} }

// Minor reports whether Back should skip over the change.
func (c Change) Minor() bool { return c.minor }

// Of returns the parameter's value in a link.
func (p *Param[T]) Of(l Link) T { return *p.Field(&l) }

// Parse reads text as the parameter's value, or says what the value must be.
func (p *Param[T]) Parse(l Link, text string) (T, error) { return p.Values.parse(&l, text) }

func (p *Param[T]) name() string { return p.Name }

func (p *Param[T]) assign(l *Link, value any) { *p.Field(l) = value.(T) }

func (p *Param[T]) applies(l *Link) bool { return p.On == nil || p.On(l) }

func (p *Param[T]) fallback(l *Link) (value T) {
	if p.Default != nil {
		value = p.Default(l)
	}
	return value
}

func (p *Param[T]) read(l *Link, q query) error {
	*p.Field(l) = p.fallback(l)
	if q[p.Name] == "" || !p.applies(l) {
		return nil
	}
	value, err := p.Values.parse(l, q[p.Name])
	if err == nil {
		*p.Field(l) = value
	}
	return err
}

func (p *Param[T]) write(l *Link) string {
	if !p.applies(l) {
		return ""
	}
	value := *p.Field(l)
	if !p.Spelled && value == p.fallback(l) {
		return ""
	}
	return p.Values.format(value)
}

func (p *Param[T]) refresh(before, l *Link, justSet bool) {
	if !p.applies(l) || !justSet && p.Stale != nil && p.Stale(before, l) {
		*p.Field(l) = p.fallback(l)
	}
}

func sizeChanged(before, after *Link) bool {
	return before.Rules.Rows != after.Rules.Rows || before.Rules.Cols != after.Rules.Cols
}

func rulesChanged(before, after *Link) bool { return before.Rules != after.Rules }

func positionChanged(before, after *Link) bool {
	return before.Rules != after.Rules || before.Board != after.Board
}
