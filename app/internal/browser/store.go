package browser

// Store keeps texts in one of the browser's storages. Where that is forbidden or
// full, as in a sandbox, it keeps them for as long as the page is open.
type Store struct {
	storage string
	unsaved map[string]string
}

// Other programs may share the origin.
const keyPrefix = "tictac."

// Stores returns one store that lasts, and one that ends with the tab.
func Stores() (lasting, ofTab *Store) {
	return &Store{"localStorage", map[string]string{}}, &Store{"sessionStorage", map[string]string{}}
}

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
	if !global("tictacHost").Call("keep", s.storage, keyPrefix+key, text).Bool() {
		s.unsaved[key] = text
	}
}
