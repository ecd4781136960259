package e2e

import (
	"net/http/httptest"
	"os"
	"testing"

	"tictac/app/internal/dev/site"
)

// The overlay is only an optimisation.
func TestAppWorksWithGoAppUnchanged(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	stock, err := site.CompileStock(repository, "./app")
	p.must(err)
	built, err := site.Assemble(os.DirFS(repository+"/web"), stock)
	p.must(err)
	server := httptest.NewServer(built.Site)
	defer server.Close()

	p.open(server.URL + "/" + forkLink)
	p.wantWorkingApp()
	p.open(server.URL + "/" + largeLink)
	p.wantWorkingWorker()
}
