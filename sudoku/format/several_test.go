package format_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestNoPuzzleIsPassedOver(t *testing.T) {
	const small, md5 = "1..4.4....2.2..3", "0cc175b9c0f1b6a831c399e269772661"
	other := "2" + classic[1:]
	for text, want := range map[string][]string{
		"[Puzzle]\n" + classicRows + "[State]\n" + classicRows + "\n" + other:                  {classic, other},
		"[Puzzle]\n" + classic + "\n[State]\n" + classic + "\n" + other:                        {classic, other},
		"[Puzzle 1]\n" + classicRows + "[Solution 1]\n" + classicRows + "[Puzzle 2]\n" + other: {classic, other},
		fmt.Sprintf("[%q, %q]", classic, other):                                                {classic, other},
		classic + " " + other:                                                                  {classic, other},
		md5 + "," + small:                                                                      {small},
	} {
		if entries, err := readAll(strings.NewReader(text)); err != nil || !slices.Equal(givensOf(entries), want) {
			t.Errorf("%q: got %v, %v", text, givensOf(entries), err)
		}
	}
}

func TestAShortPuzzleInAListIsAFault(t *testing.T) {
	_, err := readAll(strings.NewReader(classic + ", " + classic[1:]))
	if err == nil || !strings.Contains(err.Error(), "line 1: the puzzle has 80 cells") {
		t.Errorf("got %v", err)
	}
}
