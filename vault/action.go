package vault

import (
	"errors"
	"slices"
)

// The reasons for refusing an action, worded for the player.
var (
	ErrNotALever     = errors.New("that is not a lever")
	ErrNotHidden     = errors.New("that is not a hidden gate")
	ErrKindUnfit     = errors.New("a gate with these inputs cannot be of that kind")
	ErrNotOpened     = errors.New("open the safe first")
	ErrAlreadyOpen   = errors.New("the safe is already open")
	ErrNothingHidden = errors.New("no gate is hidden in this safe")
	ErrUnnamed       = errors.New("pencil in a name for every hidden gate first")
	ErrAlreadyNamed  = errors.New("the names have been submitted")
	ErrEmptyHint     = errors.New("there is no hint to give")
)

// Event is what came of an action.
type Event uint8

// The events.
const (
	// Changed is anything that sent no signal.
	Changed Event = iota
	// Tried is a signal through the circuit, now the notebook's last entry.
	Tried
	// Opened is the try that first opens the safe in this game.
	Opened
	// Named is the marking of the names.
	Named
)

// Action is something that the player does.
type Action interface {
	apply(g *Game) (Event, error)
}

// These are all the actions.
var _ = []Action{SetLever{}, Pull{}, Reset{}, Restart{}, Pencil{}, TakeHint{}, SubmitNames{}, Practise{}}

// Apply carries out an action, or refuses with a reason and changes nothing.
func (g *Game) Apply(action Action) (Event, error) { return action.apply(g) }

// SetLever moves one lever. In practice the signal runs at once.
type SetLever struct {
	Lever PartID
	On    bool
}

func (a SetLever) apply(g *Game) (Event, error) {
	i := slices.Index(g.circuit.levers, a.Lever)
	if i < 0 {
		return Changed, ErrNotALever
	}
	g.levers[i] = a.On
	return g.runIfLive(), nil
}

func (g *Game) runIfLive() Event {
	if !g.practice {
		return Changed
	}
	g.run(0)
	return Tried
}

// Pull pulls the handle. It counts as a try until the safe has opened.
type Pull struct{}

func (Pull) apply(g *Game) (Event, error) {
	if g.opened {
		g.run(0)
		return Tried, nil
	}
	g.tries++
	g.hint = ""
	g.run(g.tries)
	if g.opened = g.circuit.Opens(g.State()); g.opened {
		return Opened, nil
	}
	return Tried, nil
}

// Reset returns memory and the levers to the start. It costs no try, and
// the notebook stays.
type Reset struct{}

func (Reset) apply(g *Game) (Event, error) {
	clear(g.levers)
	g.atRest = true
	return g.runIfLive(), nil
}

// Restart begins the safe again, with an empty notebook. Before the opening
// the tries carry on adding up; after it, the new game is a replay.
type Restart struct{}

func (Restart) apply(g *Game) (Event, error) {
	*g = *NewGame(g.circuit, Terms{Par: g.terms.Par, TriesBefore: g.tries, OpenedBefore: g.CanPractise()})
	return Changed, nil
}

// Pencil notes a guess at a hidden gate. Unknown rubs it out.
type Pencil struct {
	Gate PartID
	Kind Kind
}

func (a Pencil) apply(g *Game) (Event, error) {
	switch {
	case !slices.Contains(g.circuit.hidden, a.Gate):
		return Changed, ErrNotHidden
	case g.verdicts != nil:
		return Changed, ErrAlreadyNamed
	case a.Kind == Unknown:
		delete(g.pencil, a.Gate)
	case !slices.Contains(GateKinds(len(g.circuit.inputs[a.Gate])), a.Kind):
		return Changed, ErrKindUnfit
	default:
		g.pencil[a.Gate] = a.Kind
	}
	return Changed, nil
}

// TakeHint pays a try for a sentence from package strategy. Taking the same
// hint again before the next pull is free.
type TakeHint struct{ Text string }

func (a TakeHint) apply(g *Game) (Event, error) {
	switch {
	case g.opened:
		return Changed, ErrAlreadyOpen
	case a.Text == "":
		return Changed, ErrEmptyHint
	case a.Text != g.hint:
		g.hint = a.Text
		g.hints++
		g.tries++
	}
	return Changed, nil
}

// SubmitNames hands in the pencilled names, once, after the opening.
type SubmitNames struct{}

func (SubmitNames) apply(g *Game) (Event, error) {
	switch {
	case len(g.circuit.hidden) == 0:
		return Changed, ErrNothingHidden
	case !g.opened:
		return Changed, ErrNotOpened
	case g.verdicts != nil:
		return Changed, ErrAlreadyNamed
	case len(g.pencil) < len(g.circuit.hidden):
		return Changed, ErrUnnamed
	}
	for _, gate := range g.circuit.hidden {
		g.verdicts = append(g.verdicts, g.judge(gate))
	}
	return Named, nil
}

// Practise switches live wires on or off, once the safe has ever been
// opened. In a replay, using it before the opening forfeits the star for par.
type Practise struct{ On bool }

func (a Practise) apply(g *Game) (Event, error) {
	if !g.CanPractise() {
		return Changed, ErrNotOpened
	}
	g.practice = a.On
	g.practised = g.practised || a.On && !g.opened
	return g.runIfLive(), nil
}
