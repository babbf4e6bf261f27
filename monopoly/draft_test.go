package monopoly

import (
	"bytes"
	"os"
	"testing"
)

func TestADraftIsSavedUntilTheNextAction(t *testing.T) {
	s := standard(t, 3)
	s.own(bob, boardwalk)
	table, draft := &Table{game: s.Game}, offerOf(ann, bob, Bundle{Cash: 9000}, lots(boardwalk))
	table.SetDraft(draft)
	loaded, err := Load(table.Save())
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "draft", loaded.Draft(), draft)
	mustApply(t, loaded, act(ann, Roll))
	equal(t, "draft after a roll", loaded.Draft(), Action{})
}

func TestASaveWithAnImpossibleDraftOpensWithoutIt(t *testing.T) {
	s := standard(t, 3)
	s.own(bob, boardwalk)
	for name, draft := range map[string]Action{
		"no such seat":    offerOf(7, bob, Bundle{}, Bundle{}),
		"no such partner": offerOf(ann, 3, Bundle{}, Bundle{}),
		"with oneself":    offerOf(ann, ann, Bundle{}, Bundle{}),
		"another's deed":  offerOf(ann, bob, lots(boardwalk), Bundle{}),
		"no such card":    offerOf(ann, bob, Bundle{}, Bundle{Cards: Chance.Card()}),
		"negative cash":   offerOf(ann, bob, Bundle{Cash: -1}, Bundle{}),
		"too much cash":   offerOf(ann, bob, Bundle{}, Bundle{Cash: 2_000_000_000}),
		"not an offer":    act(bob, Resign),
	} {
		save := (&Table{game: s.Game, draft: draft}).Save()
		equal(t, name+": in the save", bytes.Contains(save, []byte(`"draft"`)), true)
		loaded, err := Load(save)
		if err != nil {
			t.Fatal(name, err)
		}
		equal(t, name, loaded.Draft(), Action{})
	}
}

func TestTheSampleWithADraftOpens(t *testing.T) {
	text, _ := os.ReadFile("../testdata/monopoly/game-v3-draft.json")
	table, err := Load(text)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "draft", table.Draft(), offerOf(ann, bob, Bundle{Cash: 9000}, lots(boardwalk)))
}
