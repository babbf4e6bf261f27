package draft_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/schematic"
)

func apply(t *testing.T, d draft.Draft, edits ...draft.Edit) draft.Draft {
	t.Helper()
	for _, edit := range edits {
		var err error
		if d, err = d.Apply(edit); err != nil {
			t.Fatalf("%+v: %v", edit, err)
		}
	}
	return d
}

func connect(from, to vault.PartID, input int) draft.Connect {
	return draft.Connect{From: vault.Wire{Part: from}, To: schematic.Pin{Part: to, Input: input}}
}

// safe is the levers A and B, the AND gate G1 and the bolt L1.
func safe(t *testing.T) draft.Draft {
	t.Helper()
	return apply(t, draft.New(vault.Level{Name: "Safe", Difficulty: 1}),
		draft.Place{Kind: vault.Lever}, draft.Place{Kind: vault.Lever, At: image.Pt(0, 2)},
		draft.Place{Kind: vault.And, At: image.Pt(12, 0)}, draft.Place{Kind: vault.Bolt, At: image.Pt(26, 1)},
		connect(0, 2, 0), connect(1, 2, 1), connect(2, 3, 0))
}

func expectInputs(t *testing.T, d draft.Draft, part int, want ...string) {
	t.Helper()
	var got []string
	for _, source := range d.Level().Parts[part].Inputs {
		got = append(got, source.String())
	}
	if !slices.Equal(got, want) {
		t.Errorf("part %d reads %q, want %q", part, got, want)
	}
}

func randomEdit(random *rand.Rand, d draft.Draft) draft.Edit {
	part := func() vault.PartID { return vault.PartID(random.IntN(len(d.Level().Parts) + 1)) }
	some := draft.Selection{part(), part(), part()}[random.IntN(3):]
	at := image.Pt(random.IntN(60)-30, random.IntN(20)-10)
	kind := vault.Kinds()[random.IntN(len(vault.Kinds()))]
	pin := schematic.Pin{Part: part(), Input: random.IntN(3)}
	wire := draft.Connect{From: vault.Wire{Part: part(), Output: []vault.Output{vault.Q, vault.NotQ}[random.IntN(2)]}, To: pin}
	if random.IntN(60) == 0 {
		return draft.Tidy{}
	}
	edits := []draft.Edit{
		draft.Place{Kind: kind, At: at}, draft.Move{Parts: some, By: at}, draft.Delete{Parts: some},
		draft.Rename{Part: part(), Name: []string{"A", "G1", "Out1", "carry_in_long", "Ж", "a b"}[random.IntN(6)]},
		draft.ChangeKind{Parts: some, Kind: kind}, draft.AddInputs{Parts: some, Count: random.IntN(7) - 3},
		draft.Hide{Parts: some, Hidden: at.X > 0}, draft.SetStart{Parts: some, Start: vault.StartsAt1},
		wire, wire, wire, draft.Disconnect{Pins: []schematic.Pin{pin}}, draft.Paste{Clip: d.Copy(some), At: at},
		draft.Describe{Name: kind.String(), Difficulty: random.IntN(7), Text: kind.Rule()},
	}
	return edits[random.IntN(len(edits))]
}

func expectSound(t *testing.T, level vault.Level) {
	t.Helper()
	text := format.TOML(level)
	if file, err := format.Read("draft.toml", bytes.NewReader(text)); err != nil || !bytes.Equal(format.TOML(file.Level), text) {
		t.Fatalf("the draft does not reopen: %v\n%s", err, text)
	}
	box := func(p vault.Part) image.Rectangle { return schematic.Footprint(p).Add(image.Point(*p.At)) }
	for i, a := range level.Parts {
		for _, b := range level.Parts[:i] {
			if box(a).Overlaps(box(b)) {
				t.Fatalf("%s lies on %s:\n%s", a.Name, b.Name, text)
			}
		}
	}
}

func TestUndoingRandomEditsGivesEachFileBackByteForByte(t *testing.T) {
	for seed := range uint64(15) {
		random, d := rand.New(rand.NewPCG(seed, 0)), draft.New(safe(t).Level())
		files := [][]byte{format.TOML(d.Level())}
		for range 80 {
			next, err := d.Apply(randomEdit(random, d))
			if next.Revision() != d.Revision() {
				files = append(files, format.TOML(next.Level()))
			}
			if err != nil && next != d {
				t.Fatalf("seed %d: a refused edit changed the draft", seed)
			}
			d = next
			expectSound(t, d.Level())
		}
		for _, file := range slices.Backward(files) {
			if !bytes.Equal(format.TOML(d.Level()), file) {
				t.Fatalf("seed %d: undo gave\n%s\nwant\n%s", seed, format.TOML(d.Level()), file)
			}
			d = d.Undo()
		}
		for _, file := range files {
			if !bytes.Equal(format.TOML(d.Level()), file) {
				t.Fatalf("seed %d: redo gave\n%s\nwant\n%s", seed, format.TOML(d.Level()), file)
			}
			d = d.Redo()
		}
	}
}

func TestAnEditAfterUndoDropsTheRedo(t *testing.T) {
	if d := apply(t, safe(t).Undo(), draft.Place{Kind: vault.Not}); d.CanRedo() {
		t.Error("the undone edit can still be redone")
	}
}

func TestAnEditThatChangesNothingIsNoStep(t *testing.T) {
	d := safe(t)
	if apply(t, d, connect(0, 2, 0), draft.Move{Parts: draft.Selection{0}}).Revision() != d.Revision() {
		t.Error("there is a step to undo")
	}
}

func TestWiresFollowARenameAndNamesStayUnique(t *testing.T) {
	d := apply(t, safe(t), draft.Rename{Part: 0, Name: "Cin"})
	expectInputs(t, d, 2, "Cin", "B")
	if _, err := d.Apply(draft.Rename{Part: 1, Name: "Cin"}); err == nil {
		t.Error("two levers are called Cin")
	}
}

func TestDeletingAPartLoosensWhatItFed(t *testing.T) {
	expectInputs(t, apply(t, safe(t), draft.Delete{Parts: draft.Selection{0}}), 1, "", "B")
}

func TestFewerInputsDropTheUnconnectedFirst(t *testing.T) {
	gate := draft.Selection{2}
	d := apply(t, safe(t), draft.AddInputs{Parts: gate, Count: 1}, connect(0, 2, 2),
		draft.Disconnect{Pins: []schematic.Pin{{Part: 2}}}, draft.AddInputs{Parts: gate, Count: -5})
	expectInputs(t, d, 2, "B", "A")
}

func TestPasteKeepsInnerWiresUnderFreshNames(t *testing.T) {
	d := safe(t)
	d = apply(t, d, draft.Paste{Clip: d.Copy(draft.Selection{0, 2, 3})})
	expectInputs(t, d, 5, "C", "")
	expectInputs(t, d, 6, "G2")
	expectSound(t, d.Level())
}

func TestPasteFindsRoomWhenEverythingNearIsTaken(t *testing.T) {
	d := safe(t)
	for range 6 {
		var all draft.Selection
		for id := range d.Level().Parts {
			all = append(all, vault.PartID(id))
		}
		d = apply(t, d, draft.Paste{Clip: d.Copy(all)})
	}
	expectSound(t, d.Level())
}
