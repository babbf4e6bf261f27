package format

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// awkwardTOML has brackets, quotes and comments wherever they could mislead an outline.
const awkwardTOML = `version = 2 # [ { " '
"a]=" = 'b"[\'
text = """ "" \""" ] \
  # ' """"" # "
more = ''' '' ] ''''
empty = ["", '', [], {}, """""", [[]]]
parts = [ # ]
  { name = "G\"}", in = ["A", # "
    '~M'], at = [1, -2.5], x.y = { z = [true] } },
  [[1], 1979-05-27T07:32:00Z],
]
[spec]
"[" . b = {}
[["]".chips]]
parts = [{ in = [] }]
`

// describe writes out a whole document, whose texts are outlined from some size on.
func describe(text string, wholeSize int) (tree string, fault *Mistake) {
	p := newTreeParser([]byte(text))
	p.wholeSize = wholeSize
	var out strings.Builder
	var walk func(n node)
	walk = func(n node) {
		fmt.Fprintf(&out, "(%q %d %v %q", n.key, n.line, n.kind, n.data)
		for _, item := range p.items(n) {
			walk(item)
		}
		out.WriteString(")")
	}
	walk(p.document())
	return out.String(), p.fault
}

func checkOutlinesReadAlike(t *testing.T, text string) {
	t.Helper()
	want, wantFault := describe(text, len(text))
	for _, wholeSize := range []int{0, 30} {
		got, fault := describe(text, wholeSize)
		if (fault == nil) != (wantFault == nil) || fault == nil && got != want {
			t.Fatalf("%s\nin outlines: %s, %v\nwhole: %s, %v", text, got, fault, want, wantFault)
		}
	}
}

func TestOutlinesReadLikeTheWholeText(t *testing.T) {
	if _, fault := describe(awkwardTOML, 0); fault != nil {
		t.Fatal(fault)
	}
	const marks = "[]{}\"'#=,.\\\n a"
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		text := awkwardTOML
		for range random.IntN(3) {
			at, mark := random.IntN(len(text)), random.IntN(len(marks))
			text = text[:at] + marks[mark:mark+random.IntN(2)] + text[at+random.IntN(2):]
		}
		checkOutlinesReadAlike(t, text)
	}
}

func TestASlipInALargeFileGetsTheSameMessageAsInASmallOne(t *testing.T) {
	const part = "  { name = \"G\", kind = \"or\", in = [\"A\", \"B\"] },\n"
	for _, slip := range [][2]string{{`"G"`, `"G`}, {`"G"`, `“G”`}, {`]`, ``}, {`}`, ``}, {`{`, ``}, {`[`, ``}, {`},`, `}`}, {`"A",`, `"A"`}} {
		text := "version = 1\nparts = [\n" + part + strings.Replace(part, slip[0], slip[1], 1) + part + "]\n"
		_, want := describe(text, len(text))
		if _, got := describe(text, 0); got == nil || want == nil || *got != *want {
			t.Errorf("%s as %s: got %v, want %v", slip[0], slip[1], got, want)
		}
	}
}

func FuzzOutline(f *testing.F) {
	f.Add(awkwardTOML)
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) < 4000 {
			checkOutlinesReadAlike(t, text)
		}
	})
}
