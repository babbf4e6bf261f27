package editor

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/draft"
)

func isLever(p vault.Part) bool       { return p.Kind == vault.Lever }
func isGate(p vault.Part) bool        { return p.Kind.IsGate() }
func isVisibleGate(p vault.Part) bool { return p.Kind.IsGate() && !p.Hidden }

// isFlexible reports whether a part can have another number of inputs.
func isFlexible(p vault.Part) bool {
	fewest, most := p.Kind.Inputs()
	return fewest < most
}

// inLoop reports whether a starting value would mean anything for the targets, or one is stated already.
func (e *editor) inLoop() bool {
	return slices.ContainsFunc(e.targets(), func(id vault.PartID) bool {
		part := e.level().Parts[id]
		return isGate(part) && (e.sheet.circuit.InLoop(id) || part.Start != vault.Unstated)
	})
}

func (e *editor) toggleHidden() tui.Next {
	return e.apply(draft.Hide{Parts: e.targets(), Hidden: e.anyTarget(isVisibleGate)})
}

func (e *editor) addInputs(count int) tui.Next {
	return e.apply(draft.AddInputs{Parts: e.targets(), Count: count})
}

func (e *editor) cycleStart() tui.Next {
	start := vault.StartsAt0
	switch {
	case e.anyTarget(func(p vault.Part) bool { return p.Start == vault.StartsAt0 }):
		start = vault.StartsAt1
	case e.anyTarget(func(p vault.Part) bool { return p.Start == vault.StartsAt1 }):
		start = vault.Unstated
	}
	return e.apply(draft.SetStart{Parts: e.targets(), Start: start})
}

func (e *editor) move() tui.Next {
	e.reveal()
	return e.begin(moving{parts: e.targets(), from: e.cursor})
}

func (e *editor) delete() tui.Next {
	deleted := e.called(e.targets())
	return e.applyThen(draft.Delete{Parts: e.targets()}, func() { e.say("Deleted " + deleted + ".") })
}

func (e *editor) unplug() tui.Next { return e.apply(draft.Disconnect{Pins: e.unplugged()}) }

func (e *editor) copy() tui.Next {
	e.clip = e.sheet.draft.Copy(e.targets())
	return e.say("Copied " + e.called(e.targets()) + ".")
}

func (e *editor) paste() tui.Next {
	e.fetchCursor()
	return e.begin(pasting{})
}

func (e *editor) box() tui.Next {
	e.fetchCursor()
	return e.begin(boxing{from: e.cursor})
}

func (e *editor) askKind() tui.Next {
	parts := e.targets()
	return e.pickKind("Change "+e.called(parts)+" to", e.level().Parts[parts[0]].Kind, func(kind vault.Kind) tui.Next {
		return e.apply(draft.ChangeKind{Parts: parts, Kind: kind})
	})
}

func (e *editor) askName() tui.Next {
	part := e.targets()[0]
	name := e.level().Parts[part].Name
	return e.askEdit(tui.Prompt{Title: "Rename " + name, Text: "Type a new name for " + name + "."}, func(text string) draft.Edit {
		return draft.Rename{Part: part, Name: strings.TrimSpace(text)}
	}, e.apply)
}

// askEdit asks for a text, and keeps asking while the draft refuses the edit that is made of it.
func (e *editor) askEdit(prompt tui.Prompt, edit func(string) draft.Edit, then func(draft.Edit) tui.Next) tui.Next {
	prompt.Accept = func(text string) (tea.Msg, error) {
		_, err := e.sheet.draft.Apply(edit(text))
		return action(func(*editor) tui.Next { return then(edit(text)) }), err
	}
	return tui.AskText(prompt)
}
