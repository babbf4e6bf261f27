package ui

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/workshop"
)

// writtenFiles keeps what screens save.
type writtenFiles struct {
	noFiles
	data map[string]string
}

func (f writtenFiles) Write(path string, data []byte, overwrite bool) error {
	if _, exists := f.data[path]; exists && !overwrite {
		return fs.ErrExist
	}
	f.data[path] = string(data)
	return nil
}

func building(t *testing.T, c Config, id string) player {
	challenge, _ := workshop.Find(id)
	d := drive(t, c.Menu(), c.Build(challenge))
	d.choose("Build it")
	return d
}

// feed answers the question for an input's source with each of some outputs in turn.
func (d player) feed(sources ...string) {
	for _, source := range sources {
		d.tabTo("Wire from " + source + " to")
		d.Press("enter")
	}
}

func (d player) tabTo(text string) {
	for tries := 0; tries < 40 && !d.Shows(text); tries++ {
		d.Press("tab")
	}
	d.Expect(text)
}

func (d player) feedBolt(bolt, source string) {
	d.tabTo(bolt + ": bolt")
	d.Press("j")
	d.feed(source)
}

func TestTheFirstChallengeTeachesTheEditorAndIsSavedAsItIsBuilt(t *testing.T) {
	c := testConfig()
	d := atMenu(t, c)
	d.choose("Workshop")
	d.Golden("vault/screens/workshop")
	d.Press("enter")
	d.choose("Build it")
	d.Expect("Add a NAND: press 7")
	d.Type("7ab")
	d.Expect("Bolt Y needs a wire")

	d = atMenu(t, c)
	d.Expect("Workshop: The first gate")
	d.choose("Continue")
	d.feedBolt("Y", "G1")
	d.Expect("It works", "★  As small as the best known")
	if stars := c.storage().Progress().Stars(); stars != 3 || len(c.Store.Saves()) > 0 {
		t.Errorf("%d stars, and the saves %v", stars, c.Store.Saves())
	}
	d.Answer("enter")
	d.Expect("2. NOT")
}

func TestAWrongCircuitShowsTheInputThatFailsAndHintsComeOneByOne(t *testing.T) {
	d := building(t, testConfig(), "xor")
	d.Type("7ab")
	d.feedBolt("Y", "G1")
	d.Press("r", "r", "e")
	d.Expect("Y should be 0, not 1, when A=0 B=0.", "3 of 4 rows right")
	d.GoldenStyled("vault/screens/challenge-failing")
	d.Press("h")
	d.Expect("Hint 1 of")
	d.Answer("h")
	d.Expect("Hint 2 of")
}

func TestEveryChallengeOpensWithItsBoltsBesideItsTable(t *testing.T) {
	for _, challenge := range workshop.All() {
		if building(t, testConfig(), challenge.ID).Shows("hides the table") {
			t.Errorf("%s is too wide", challenge.ID)
		}
	}
}

func TestAFourBitAdderOfOnesOwnFullAddersFitsTheScreen(t *testing.T) {
	c, files := testConfig(), writtenFiles{data: map[string]string{}}
	c.Files = files
	d := building(t, c, "full-adder")
	for _, gate := range []string{"5 A B", "5 G1 Cin", "3 A B", "3 G1 Cin", "4 G3 G4"} {
		d.Press(gate[:1])
		d.feed(strings.Fields(gate)[1:]...)
	}
	d.feedBolt("Sum", "G2")
	d.Golden("vault/screens/challenge-adder")
	d.feedBolt("Cout", "G5")
	d.Expect("as a chip")

	d = building(t, c, "adder-4")
	for _, inputs := range []string{"A0 B0 Cin", "A1 B1 U1(Cout)", "A2 B2 U2(Cout)", "A3 B3 U3(Cout)"} {
		d.Press("a", "end", "enter")
		d.feed(strings.Fields(inputs)...)
	}
	for _, wire := range []string{"S0 U1(Sum)", "S1 U2(Sum)", "S2 U3(Sum)", "S3 U4(Sum)", "Cout U4(Cout)"} {
		d.feedBolt(strings.Fields(wire)[0], strings.Fields(wire)[1])
	}
	d.choose("See the circuit")
	d.Golden("vault/screens/challenge-adder-4")
	d.Press("T")
	for _, scrollMark := range []string{"▲", "▼", "◀", "▶"} {
		d.ExpectNo(scrollMark)
	}

	d.Press("s", "enter")
	d.Expect("Saved")
	file, err := format.Read("adder-4.toml", strings.NewReader(files.data["adder-4.toml"]))
	if challenge, _ := workshop.Find("adder-4"); err != nil || challenge.Judge(file.Level).Stars.Count() != 3 {
		t.Errorf("the copy does not earn three stars: %v", err)
	}

	d = building(t, c, "xor")
	d.ExpectNo("Full adder") // it has gates that this challenge does not allow
}

func TestARepairIsProbedSavedAndMended(t *testing.T) {
	c := testConfig()
	d := atMenu(t, c)
	d.choose("Workshop")
	d.choose("Repairs")
	d.Press("enter")
	d.Expect("Chime is 0, but should be 1", "Probes 0")
	d.Press("right", "p")
	d.GoldenStyled("vault/screens/repair")

	d = atMenu(t, c)
	d.choose("Continue")
	d.Expect("Probes 1")
	d.Press("right", "m")
	d.Golden("vault/screens/repair-mend")
	d.choose("stuck at 0")
	d.Expect("That was not it", "Probes 2")
	d.Press("m")
	d.choose("acts as AND")
	d.Expect("G1 was the wrong gate: it acted as AND.", "☆  Mended at the first attempt")
	if c.storage().Progress().Stars() == 0 || len(c.Store.Saves()) > 0 {
		t.Error("the result did not replace the save")
	}
	d.Answer("n")
	d.Expect("The seat belt light")
}

func TestProbesOfADeletedRepairStillCount(t *testing.T) {
	c := testConfig()
	open := func() player {
		d := drive(t, c.Menu(), c.workshop())
		d.choose("Endless repairs")
		d.Press("enter")
		return d
	}
	d := open()
	d.Press("right", "p", "i")
	d.choose("Take it")
	d.Expect("Hint:", "Probes 2", "seed 42")
	c.storage().DropSave(c.Store.Saves()[0].ID)
	open().Expect("Probes 2")
}

func TestDataAndClockInOnePullIsExplainedAndTheTimingIsSaved(t *testing.T) {
	c, files := testConfig(), writtenFiles{data: map[string]string{}}
	c.Files = files
	d := playing(t, c, Campaign(22))
	d.try("12")
	d.Expect("M1's clock rose in the same try", "Press t for", "diagram.")
	d.try("2")
	d.ExpectNo("clock rose")
	d.try("2")
	d.try("2")
	d.Press("t", "c", "down", "right", "esc", "home", "right")
	d.Golden("vault/screens/timing")
	d.Press("v", "enter")
	d.Answer("enter")
	if vcd := files.data["timing.vcd"]; !strings.Contains(vcd, "$var wire 1 d not_M1 $end") || !strings.Contains(vcd, "#3\n1b\n1c\n0d\n") {
		t.Errorf("the file is\n%s", vcd)
	}
	d.Press("v", "enter")
	d.Expect("exists already")
}

func TestTheTimingDiagramShowsRestBeforeTheFirstTryAndAfterAReset(t *testing.T) {
	d := playing(t, testConfig(), Campaign(22))
	d.try("12")
	d.Press("r")
	d.try("12")
	d.Press("t", "left")
	d.Expect("A reset put the levers", "Run  0 ────────┘       └───────┘")
	d.Press("home")
	d.Expect("the state before the first try")
}

func TestAPartAddedByMouseShowsTheLettersThatPickItsInputs(t *testing.T) {
	d := building(t, testConfig(), "and")
	d.Expect("7 NAND │ Zero  One")
	d.ClickOn("7 NAND")
	d.Expect("a-z pick", "A [■ 0]a", "B [■ 0]b")
}

func TestABoltShowsItsValueInAChallenge(t *testing.T) {
	d := building(t, testConfig(), "and")
	d.Expect("[ ■]■■ Y")
	d.Type("7abwy")
	d.Expect("Y should be 0, not 1", "[1■]·· Y")
	d.Type("rrr")
	d.Expect("[0■]■■ Y")
}

func TestARepairExplainsItsCrossAndFindsFailuresWithTheKeyOfChallenges(t *testing.T) {
	c := testConfig()
	d := drive(t, c.Menu(), c.workshop())
	d.choose("Repairs")
	d.Press("enter", "1", "2", "3")
	d.Expect("This setting works")
	d.Press("e")
	d.Expect("Chime is 0, but should be 1")
	d.Press("right")
	d.ExpectNo("The cross")
	d.Press("p")
	d.Expect("The cross means that G1's output")
}

func TestStoredWorkOfTheThirdFormatStillOpens(t *testing.T) {
	cases := map[string]string{"challenge-v3.json": "Bolt Y needs a wire", "repair-v3.json": "Probes 1"}
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		shows := cases[name]
		state, err := os.ReadFile("../../testdata/vault/" + name)
		if err != nil {
			t.Fatal(err)
		}
		c := testConfig()
		c.Store.PutSave(shelf.Save{State: state})
		d := atMenu(t, c)
		d.choose("Continue")
		d.Expect(shows)
	}
}

func TestANarrowTableStillNamesEveryColumn(t *testing.T) {
	building(t, testConfig(), "full-adder").Expect("AB    Sum", "││Cin │Cout", "011 │ 01")
	building(t, testConfig(), "comparator").Expect("│Equal", "││More")
}
