package browser

import "sync"

// Store keeps texts in one of the browser's storages. Where that is forbidden or
// full, as in a sandbox, it keeps them for as long as the page is open.
type Store struct {
	storage string
	unsaved map[string]string
	// works is whether the storage took a trial text.
	works func() bool
}

// Other programs may share the origin.
const keyPrefix = "tictac."

// Stores returns one store that lasts, and one that ends with the tab.
func Stores() (lasting, ofTab *Store) {
	return newStore("localStorage"), newStore("sessionStorage")
}

func newStore(storage string) *Store {
	s := &Store{storage: storage, unsaved: map[string]string{}}
	s.works = sync.OnceValue(func() bool { return s.keep("trial", "1") && s.keep("trial", "") })
	return s
}

func (s *Store) keep(key, text string) bool {
	return global("tictacHost").Call("keep", s.storage, keyPrefix+key, text).Bool()
}

// Lasts reports whether the browser keeps the texts once the page is closed.
func (s *Store) Lasts() bool { return len(s.unsaved) == 0 && s.works() }

// Get returns the text under a key, or "".
func (s *Store) Get(key string) string {
	if text, has := s.unsaved[key]; has {
		return text
	}
	return global("tictacHost").Call("recall", s.storage, keyPrefix+key).String()
}

// Set keeps a text under a key; "" removes it.
func (s *Store) Set(key, text string) {
	delete(s.unsaved, key)
	if !s.keep(key, text) {
		s.unsaved[key] = text
	}
}
