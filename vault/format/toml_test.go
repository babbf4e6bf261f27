package format_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/internal/sketch"
)

func TestALevelOfVersion1Opens(t *testing.T) {
	c := load(t, "level.toml", sample(t, "level-v1.toml"))
	level, door := c.Level(), c.Part(c.Bolts()[0])
	if level.Name != "The sampler" || level.Difficulty != 2 || !strings.HasPrefix(level.Text, "Set the latch") ||
		len(c.Hidden()) != 1 || *door.At != (vault.Point{X: 90, Y: -4}) {
		t.Errorf("got %+v", level)
	}
	if !c.Opens(c.Run(sketch.Tries("100 001")...)) || openingSettings(t, c) != "" {
		t.Error("it should open by setting, then clocking, and no sooner")
	}
}

func TestEachMistakeInALevelHasItsLine(t *testing.T) {
	expectMistakes(t, "level-v1.toml",
		badEdit{"version = 1", "", ":1: a level file starts with version = 1"},
		badEdit{"version = 1", "version = 3", ":2: this release reads versions 1 and 2, not 3"},
		badEdit{`"The sampler"`, `"The sampler`, ":3: not valid TOML"},
		badEdit{`"The sampler"`, `"\u001b[2J"`, ":3: name must be one line"},
		badEdit{`"The sampler"`, "“The sampler”", ":3: not valid TOML: unexpected U+201C '“'"},
		badEdit{"difficulty = 2", "difficulty = 6", ":4: difficulty is 6, but must be 1 to 5"},
		badEdit{"difficulty = 2", `difficulty = "2"`, ":4: difficulty must be a whole number"},
		badEdit{"difficulty", "dificulty", `:4: unknown key "dificulty"`},
		badEdit{"difficulty = 2", "name = 'Again'", `:4: "name" is given twice`},
		badEdit{`"Clock"]`, `"Clock", "Set"]`, ":7: Set: another part has this name"},
		badEdit{`"Clock"]`, `"Clock", "Big one"]`, `:7: "Big one": a name cannot hold a space`},
		badEdit{`"one" },`, `"one" }`, ":10: not valid TOML"},
		badEdit{`, kind = "one"`, "", ":9: a part needs a name and a kind"},
		badEdit{"start = 0", "start = 2", ":11: start must be 0 or 1"},
		badEdit{`"sr"`, `"latch"`, `:13: unknown kind "latch"; the kinds are lever, bolt`},
		badEdit{`["Q", "Clock"]`, `["Q"]`, ":15: M3: input C is not connected"},
		badEdit{`["Q", "Clock"]`, `["", "Clock"]`, ":15: M3: input D is not connected"},
		badEdit{`["Q", "Clock"]`, "[\"Q\",\n\"Clack\"]", `:16: M3: input C comes from unknown net "Clack"`},
		badEdit{"hidden = true", `hidden = "yes"`, ":18: hidden must be true or false"},
		badEdit{"hidden = true", "hide = true", `:18: unknown key "hide"`},
		badEdit{`["G2"]`, `["G2", "G2"]`, ":20: G3: NOT takes 1 input, not 2"},
		badEdit{`["G2"]`, `["~G2"]`, ":20: G3: input 1 reads ~G2"},
		badEdit{"[90, -4]", "[90]", ":25: at must be a column and a row"},
	)
}

func TestAllMistakesComeAtOnceInTheOrderOfTheirLines(t *testing.T) {
	_, err := compile("x.toml", "version = 1\ndifficulty = 6\nparts = [\n{name = 'L', kind = 'bolt', in = 'Z'},\n{name = 'G', kind = 'not', in = 'G', start = 7}]")
	const want = "x.toml:2: difficulty is 6, but must be 1 to 5\nx.toml:4: L: input 1 comes from unknown net \"Z\"\nx.toml:5: start must be 0 or 1"
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestALevelMayBeWrittenWithTablesInAnyCase(t *testing.T) {
	c := load(t, "x.toml", "VERSION = 1\nLevers = ['Key']\n[[parts]]\nName = 'G'\nKIND = 'NOT'\nin = 'key'\n[[parts]]\nname = 'Door'\nkind = 'Bolt'\nin = ['g']")
	if got := openingSettings(t, c); got != "0" {
		t.Errorf("it opens for %q", got)
	}
}

func TestWhatIsWrittenIsValidTOMLAndReadsBackFinishedOrNot(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for n := range 100 {
		level := sketch.Shape{Levers: 3, Gates: 8, Bolts: n % 3, Hidden: 3, Memory: true, Loops: true}.Random(random)
		level.Name, level.Text = `"Сейф" \ 金庫`, "Two\nlines # 'here'"
		part := &level.Parts[random.IntN(len(level.Parts))]
		part.At = &vault.Point{X: n - 50, Y: -n}
		clear(part.Inputs)
		written := format.TOML(level)
		file, err := format.Read("x.toml", bytes.NewReader(written))
		if err != nil || !reflect.DeepEqual(file.Level, level) {
			t.Fatalf("%v:\n%s", err, written)
		}
		var decoded struct{ Name, Text string }
		if err := toml.Unmarshal(written, &decoded); err != nil || decoded.Name != level.Name || decoded.Text != level.Text {
			t.Fatalf("a decoder gets %+v, %v", decoded, err)
		}
	}
}

func TestAMalformedLevelIsRefusedInProportionateMemory(t *testing.T) {
	const size, mostPerByte = 1 << 20, 80
	wideChip := "]\n[[chips]]\nname = 'c'\nlevers = [" + strings.Repeat("'a_long_name',", 20_000) + "]"
	for _, shape := range []struct{ head, repeated, tail, want string }{
		{"levers = [", "1,", "]", "limit of 50000 parts"},
		{"parts = [", "{},", "", "limit of 50000 parts"},
		{"", "a.", "a = 1", "limit of 50000 parts"},
		{"parts = [", "[" + strings.Repeat("1,", 99) + "],", "]", "a part is written like"},
		{"parts = [", "{name='g',kind='or',in=[" + strings.Repeat("1,", 64) + "]},", "]", "an input must be text"},
		{"parts = [", "{name='g',kind='or',in=[" + strings.Repeat("'Z',", 64) + "]},", "]", `unknown net "Z"`},
		{"parts = [{kind='or',in=[" + strings.Repeat("'Z',", 64) + "],name='", "n", "'}]", "at most 64 characters"},
		{"parts = [" + strings.Repeat("{name='u',chip='c'},", 500), " ", wideChip, "takes 20000 inputs"},
		{"", "[[chips]]\nname = 'c'\nlevers = [" + strings.Repeat("'a',", 9999) + "]\n", "", "the level and its chips have more"},
	} {
		text := "version = 2\n" + shape.head + strings.Repeat(shape.repeated, size/len(shape.repeated)) + shape.tail
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := format.Read("x.toml", strings.NewReader(text))
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), shape.want) {
			t.Errorf("%.60q: got %.200v, want %q", text, err, shape.want)
		}
		if perByte := (after.TotalAlloc - before.TotalAlloc) / uint64(len(text)); perByte > mostPerByte {
			t.Errorf("%.60q: %d bytes allocated for each one read", text, perByte)
		}
	}
}

func TestAMistakeIsFoundAfterMoreLoosePinsThanAreListed(t *testing.T) {
	var text strings.Builder
	text.WriteString("version = 1\nparts = [\n")
	for i := range 1000 {
		fmt.Fprintf(&text, "{ name = 'G%d', kind = 'or', in = [%s] },\n", i, strings.Repeat("'',", vault.MaxInputs))
	}
	file, err := format.Read("x.toml", strings.NewReader(text.String()+"]"))
	if err != nil {
		t.Fatal(err)
	}
	if listed := len(file.Level.Problems()); listed >= 1000*vault.MaxInputs {
		t.Errorf("%d problems are listed", listed)
	}
	_, err = format.Read("x.toml", strings.NewReader(text.String()+"{ name = 'Y', kind = 'bolt', in = ['Z'] }]"))
	if err == nil || !strings.HasPrefix(err.Error(), "x.toml:1003: Y: input") {
		t.Errorf("got %v", err)
	}
}

func TestANameThatIsTooLongIsOneMistake(t *testing.T) {
	for _, length := range []int{80, 5000} {
		text := fmt.Sprintf("version = 1\nparts = [{ name = '%s', kind = 'lever' }, { name = 'Y', kind = 'bolt', in = ['%[1]s'] }]", strings.Repeat("n", length))
		_, err := format.Read("x.toml", strings.NewReader(text))
		if err == nil || !strings.HasSuffix(err.Error(), "a name has at most 64 characters") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%d letters: %v", length, err)
		}
	}
}

func TestACountOfMistakesSaysThatReadingStopped(t *testing.T) {
	_, err := format.Read("x.toml", strings.NewReader("version = 1\nparts = [\n"+strings.Repeat("{ name = 'A', kind = 'what' },\n", 2000)+"]"))
	if err == nil || !strings.Contains(err.Error(), "\nand at least ") {
		t.Errorf("got %v", err)
	}
}
