package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

// FileArg is a filter's file: its argument, or standard input if it has none.
func FileArg(args []string) string {
	if len(args) == 0 {
		return Stdin
	}
	return args[0]
}

// ExpandHome does for a path typed inside a game what a shell does for a leading "~".
func ExpandHome(path string) string {
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	if home, err := os.UserHomeDir(); err == nil && first == "~" {
		return filepath.Join(home, rest)
	}
	return path
}

// Input is an open text file, read as UTF-8.
type Input struct {
	io.Reader
	io.Closer
	// Name is what errors call it.
	Name string
}

// OpenText opens a file, or cmd's standard input for "-".
func OpenText(cmd *cobra.Command, path string) (*Input, error) {
	if path == Stdin {
		return decoded(io.NopCloser(cmd.InOrStdin()), "stdin"), nil
	}
	return OpenTextFile(path)
}

// OpenTextFile opens a file.
func OpenTextFile(path string) (*Input, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return decoded(file, path), nil
}

func decoded(source io.ReadCloser, name string) *Input {
	return &Input{Reader: transform.NewReader(source, unicode.BOMOverride(transform.Nop)), Closer: source, Name: name}
}

// ReadAll reads the rest of the input, and refuses as soon as it passes limit bytes.
func (in *Input) ReadAll(limit int64) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(in, limit+1))
	if int64(len(text)) > limit {
		return nil, fmt.Errorf("%s: larger than the limit of %s", in.Name, humanize.IBytes(uint64(limit)))
	}
	return text, err
}

// WriteFile replaces a file whole or not at all, where the system can.
func WriteFile(path string, data []byte) error {
	target, write := path, maybe.WriteFile
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	// A link, a pipe or a device must be written through, not replaced.
	if info, err := os.Lstat(target); err == nil && !info.Mode().IsRegular() {
		write = os.WriteFile
	}
	if err := write(target, data, 0o644); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, rootCause(err))
	}
	return nil
}

// WriteOutput is WriteFile, but "-" is cmd's standard output.
func WriteOutput(cmd *cobra.Command, path string, data []byte) error {
	if path != "-" {
		return WriteFile(path, data)
	}
	_, err := cmd.OutOrStdout().Write(data)
	return err
}

// rootCause leaves out the name of the temporary file, which means nothing to the user.
func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
