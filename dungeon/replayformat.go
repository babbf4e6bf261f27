package dungeon

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

const (
	replayFormat = "quartet-dungeon-replay"
	// newestVersion is that of both saves and replays. A run of the first edition is still written as version 1.
	newestVersion = 2

	// ReplayLimit is the most bytes that a replay may have. A level takes about 4,000.
	ReplayLimit = 8 << 20

	// maxReplayLevels is more than fit in ReplayLimit.
	maxReplayLevels = 20_000

	// maxLevelSize is the most bytes that a level may have without its actions.
	maxLevelSize = 256 << 10

	maxPackSlots   = 9
	maxHealthLimit = 20
)

// header is the start of a save or a replay.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type replayData struct {
	header
	Setup
	Score  int         `json:"score"`
	Ending Ending      `json:"ending,omitempty"`
	Rules  rules       `json:"rules"`
	Stages []stageData `json:"levels"`
}

type stageData struct {
	Result Result `json:"result"`
	// Level is a [levelData]. Decoded, a faulty one may take a hundred times its size, so each is checked before the next is decoded.
	Level  json.RawMessage `json:"level"`
	Inputs string          `json:"actions"`
}

// Encode writes the replay as one line of JSON.
func (r *Replay) Encode() []byte { return encode(r.data()) }

// DecodeReplay reads and checks a replay. It does not play it: see [Replay.Verify].
func DecodeReplay(text []byte) (*Replay, error) {
	text = bytes.ToLower(text) // letter case does not matter
	// The levels are counted first, because even an empty one takes memory once it is decoded.
	var given struct {
		Seed, Score *json.Number
		Levels      []struct{}
	}
	outlineErr := json.Unmarshal(text, &given)
	if len(given.Levels) > maxReplayLevels {
		return nil, fmt.Errorf("it has more than %d levels", maxReplayLevels)
	}
	data, err := decode[replayData](text, header{replayFormat, newestVersion}, replayName)
	if err != nil {
		return nil, err
	}
	// Zero is a valid seed and a valid score, so a missing one must be checked separately.
	if outlineErr != nil || given.Seed == nil || given.Score == nil {
		return nil, errors.New("its seed or its score is missing")
	}
	return data.replay(text)
}

func encode[T replayData | saveData | levelData](data T) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(data); err != nil {
		panic(err) // these types hold only strings, numbers and booleans
	}
	return text.Bytes()
}

// decode looks at the header first, because in a newer version the other fields may mean something else.
func decode[T replayData | saveData](text []byte, want header, what string) (T, error) {
	var data T
	var got header
	err := json.Unmarshal(text, &got)
	switch broken, isSyntax := errors.AsType[*json.SyntaxError](err); {
	case len(bytes.TrimSpace(text)) == 0:
		return data, fmt.Errorf("not a %s: it is empty", what)
	case isSyntax && !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return data, fmt.Errorf("line %d: not a %s: it does not start with {", lineAt(text, broken.Offset), what)
	case isSyntax:
		return data, fmt.Errorf("line %d: not a %s: %w", lineAt(text, broken.Offset), what, err)
	case got.Format != want.Format:
		return data, fmt.Errorf("not a %s: its format is not %q", what, want.Format)
	case err != nil:
		return data, explainType(text, err)
	case got.Version < 1:
		return data, errors.New("its version is missing")
	case got.Version > want.Version:
		return data, fmt.Errorf("the %s is from a newer release (format %d)", what, got.Version)
	}
	err = json.Unmarshal(text, &data)
	return data, explainType(text, err)
}

// explainType describes a value of the wrong type with the file's field name, not with Go's types.
func explainType(text []byte, err error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
	return fmt.Errorf("line %d: %s cannot be %.30s", lineAt(text, wrong.Offset), field, wrong.Value)
}

// What errors call the two formats.
//
//lang:errors
const replayName, saveName = "dungeon replay", "dungeon save"

func lineAt(text []byte, offset int64) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

func (r *Replay) data() replayData {
	data := replayData{header: header{replayFormat, r.rules.version()}, Setup: r.setup, Score: r.score, Ending: r.ending, Rules: r.rules}
	for _, stage := range r.stages {
		data.Stages = append(data.Stages, stageData{stage.Result, encode(stage.level.data()), writeInputs(stage.inputs)})
	}
	return data
}

// level decodes and checks the stage's level. file is the text that it came from, for the line of an error.
func (stage stageData) level(number int, file []byte) (*Level, error) {
	if len(stage.Level) > maxLevelSize {
		return nil, fmt.Errorf("its map and contents are larger than %d KiB", maxLevelSize>>10)
	}
	var data levelData
	if err := json.Unmarshal(stage.Level, &data); err != nil && stage.Level != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			wrong.Offset += int64(bytes.Index(file, stage.Level))
		}
		return nil, explainType(file, err)
	}
	return data.level(number)
}

func (data replayData) replay(file []byte) (*Replay, error) {
	switch _, known := modes[data.Mode]; {
	case !known:
		return nil, fmt.Errorf("unknown mode %.20q", data.Mode)
	case data.Ending != NotOver && !data.Ending.Possible(data.Mode):
		return nil, fmt.Errorf("unknown ending %.20q", data.Ending)
	case !data.Rules.valid():
		return nil, errors.New("the numbers of its rules are out of range")
	case !data.Mode.hasEdition(data.Rules.Edition):
		return nil, fmt.Errorf("unknown edition %d", data.Rules.Edition)
	case (data.Mode == Expedition) != (data.Rules.Levels > 0):
		return nil, errors.New("only an expedition has a final level")
	case len(data.Stages) == 0:
		return nil, errors.New("it has no levels")
	}
	r := &Replay{setup: data.Setup, rules: data.Rules, score: data.Score, ending: data.Ending}
	for i, stage := range data.Stages {
		level, levelErr := stage.level(i+1, file)
		inputs, inputErr := readInputs(stage.Inputs)
		if err := errors.Join(levelErr, inputErr); err != nil {
			return nil, fmt.Errorf("level %d: %w", i+1, err)
		}
		longest := level.time
		if level.site != nil {
			longest = maxLevelTime // relics add time
		}
		if (level.site != nil) != (data.Mode == Expedition) {
			return nil, fmt.Errorf("level %d: it is not a level of %s mode", i+1, data.Mode)
		}
		if !within(millis(stage.Result.TimeMS), 0, longest) {
			return nil, fmt.Errorf("level %d: it was played for longer than it lasts", i+1)
		}
		r.stages = append(r.stages, Stage{level, inputs, stage.Result})
	}
	return r, nil
}

func within[N ~int](n, low, high N) bool { return n >= low && n <= high }

func (r rules) version() int {
	if r.Edition == firstEdition {
		return 1
	}
	return newestVersion
}

func (r rules) valid() bool {
	const shortest, longest, maxPercent = 20, 60_000, 1000
	for _, span := range []millis{r.Step, r.RubbishSearch, r.ChestSearch, r.PickLock} {
		if !within(span, shortest, longest) {
			return false
		}
	}
	return within(r.MaxHealth, 1, maxHealthLimit) && within(r.PackSlots, 0, maxPackSlots) && within(r.Hasted, -90, 0) &&
		within(r.PerWound, 0, maxPercent) && within(r.PerWeight, 0, maxPercent) && within(r.Tarred, 0, maxPercent)
}
