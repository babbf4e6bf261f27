package tuitest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
)

// Root is the top folder of the repository.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	tb.Fatal("the test is not running inside the module")
	return ""
}

// Golden compares the screen with testdata/NAME.golden at the top of the
// repository, where name is like "dungeon/screens/menu". The -update flag rewrites it.
func (d *Driver) Golden(name string) {
	d.tb.Helper()
	here, err := os.Getwd()
	if err != nil {
		d.tb.Fatal(err)
	}
	// The library looks for testdata/<test's name>.golden under the package's folder.
	path, err := filepath.Rel(filepath.Join(here, "testdata"), filepath.Join(Root(d.tb), "testdata", name))
	if err != nil {
		d.tb.Fatal(err)
	}
	golden.RequireEqual(renamed{d.tb, path}, d.Screen()+"\n")
}

type renamed struct {
	testing.TB
	name string
}

func (r renamed) Name() string { return r.name }
