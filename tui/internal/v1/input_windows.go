package v1

import (
	"io"
	"os"
)

// CanSuspend reports whether Ctrl+Z can suspend a program on this system.
const CanSuspend = false

// input is stdin itself: the console delivers whole events, and only through it.
func input() io.Reader { return os.Stdin }
