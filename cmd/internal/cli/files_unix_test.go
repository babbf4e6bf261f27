//go:build unix

package cli

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWritingToALinkChangesItsTarget(t *testing.T) {
	dir := t.TempDir()
	link, target := filepath.Join(dir, "link"), filepath.Join(dir, "target")
	if err := os.Symlink("target", link); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"made", "replaced"} {
		if err := WriteFile(link, []byte(want)); err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(target); string(got) != want {
			t.Errorf("got %q, want %q: %v", got, want, err)
		}
	}
}

func TestWritingToAPipeReachesItsReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()
	if err := WriteFile(path, []byte("through")); err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(pipe); string(got) != "through" {
		t.Errorf("got %q: %v", got, err)
	}
}
