package tuitest

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const runMain = "QUARTET_TEST_RUN_MAIN"

// Main is the body of a main package's TestMain. It lets the test binary stand
// in for the real one, with the same initialisation, and saves building another.
func Main(m *testing.M, main func()) {
	if os.Getenv(runMain) == "" {
		// These tests mostly wait for a screen, so more of them run at once than there are cores. The command line overrides this.
		_ = flag.Set("test.parallel", "6") // the flag exists
		m.Run()
		return
	}
	main()
	os.Exit(0)
}

// Command is the program under test with these arguments, keeping its store and its settings in dataDir.
func Command(dataDir string, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = []string{runMain + "=1", "QUARTET_DATA_DIR=" + dataDir, "XDG_CONFIG_HOME=" + filepath.Join(dataDir, "config")}
	return cmd
}

// Result is how a command ended.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Exec runs cmd without a terminal.
func Exec(tb testing.TB, cmd *exec.Cmd, stdin string) Result {
	tb.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		tb.Fatal(err)
	}
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Code: cmd.ProcessState.ExitCode()}
}
