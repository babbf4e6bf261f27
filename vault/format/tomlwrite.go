package format

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"github.com/quartet/quartet/vault"
)

// TOML writes a level, finished or not, with a line for each part. Equal
// levels give equal bytes, and [Read] gives the level back.
func TOML(level vault.Level) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "version = %d\nname = %s\ndifficulty = %d\n", version, quote(level.Name), level.Difficulty)
	if level.Text != "" {
		fmt.Fprintf(&out, "text = %s\n", quote(level.Text))
	}
	out.WriteString("\n")
	parts := level.Parts
	var levers []string
	for len(parts) > 0 && parts[0].Kind == vault.Lever && parts[0].At == nil {
		levers, parts = append(levers, quote(parts[0].Name)), parts[1:]
	}
	if len(levers) > 0 {
		fmt.Fprintf(&out, "levers = [%s]\n", strings.Join(levers, ", "))
	}
	out.WriteString("parts = [\n")
	for _, part := range parts {
		fmt.Fprintf(&out, "  { %s },\n", strings.Join(partFields(part), ", "))
	}
	out.WriteString("]\n")
	return out.Bytes()
}

func partFields(part vault.Part) []string {
	fields := []string{"name = " + quote(part.Name), "kind = " + quote(part.Kind.Word())}
	if len(part.Inputs) > 0 {
		inputs := make([]string, len(part.Inputs))
		for pin, source := range part.Inputs {
			inputs[pin] = quote(source.String())
		}
		fields = append(fields, "in = ["+strings.Join(inputs, ", ")+"]")
	}
	if part.Hidden {
		fields = append(fields, "hidden = true")
	}
	if part.Start != vault.Unstated {
		fields = append(fields, "start = "+part.Start.Value().String())
	}
	if part.At != nil {
		fields = append(fields, fmt.Sprintf("at = [%d, %d]", part.At.X, part.At.Y))
	}
	return fields
}

// quote writes a TOML basic string. Go's own quoting has escapes that TOML lacks.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
