package dungeon

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/quartet/quartet/dungeon/internal/relic"
)

// input is an action that was taken, and when. It is kept small, since a replay may have millions.
type input struct {
	ms    int32
	index uint8 // in codedActions
}

func inputOf(at time.Duration, action Action) input {
	return input{int32(at.Milliseconds()), indexByAction[action]}
}

func (in input) at() time.Duration { return millis(in.ms).duration() }
func (in input) action() Action    { return codedActions[in.index].action }

// codedAction is an action, and how a replay writes it.
type codedAction struct {
	action Action
	code   string
}

// codedActions has every action that the rules accept. Use is "u", Drop is "x" and Choose is "r", followed by a number.
var codedActions = []codedAction{
	{Move(North), "n"}, {Move(East), "e"}, {Move(South), "s"}, {Move(West), "w"},
	{PickLock{}, "p"}, {TurnKey{}, "k"}, {Descend{}, "d"}, {Dismiss{}, "c"}, {SetBomb{}, "b"}, {Escape{}, "o"},
}

var indexByAction, indexByCode = map[Action]uint8{}, map[string]uint8{}

func init() {
	for slot := range maxPackSlots {
		codedActions = append(codedActions, codedAction{Use(slot), "u" + strconv.Itoa(slot)}, codedAction{Drop(slot), "x" + strconv.Itoa(slot)})
	}
	for i := range relic.OfferSize {
		codedActions = append(codedActions, codedAction{Choose(i), "r" + strconv.Itoa(i)})
	}
	for i, coded := range codedActions {
		indexByAction[coded.action], indexByCode[coded.code] = uint8(i), uint8(i)
	}
}

// writeInputs gives "0e 110e 240n": each action after the milliseconds since the one before.
func writeInputs(inputs []input) string {
	var text strings.Builder
	var last int32
	for i, in := range inputs {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(strconv.Itoa(int(in.ms-last)) + codedActions[in.index].code)
		last = in.ms
	}
	return text.String()
}

func readInputs(text string) ([]input, error) {
	var inputs []input
	var at millis
	for word := range strings.FieldsSeq(text) {
		code := strings.TrimLeft(word, "0123456789")
		wait, err := strconv.Atoi(strings.TrimSuffix(word, code))
		index, known := indexByCode[code]
		if err != nil || !known || millis(wait) > maxLevelTime-at {
			return nil, fmt.Errorf("an impossible action %.20q", word)
		}
		at += millis(wait)
		inputs = append(inputs, input{int32(at), index})
	}
	return inputs, nil
}
