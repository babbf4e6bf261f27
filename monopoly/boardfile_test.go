package monopoly

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
)

// edited is the default board's text, with the first of each old text replaced by the new.
func edited(oldNew ...string) string {
	text := DefaultBoard().source
	for i := 0; i < len(oldNew); i += 2 {
		text = strings.Replace(text, oldNew[i], oldNew[i+1], 1)
	}
	return text
}

func mustParse(t *testing.T, text string) *Board {
	t.Helper()
	board, err := ParseBoard([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestEveryShippedBoardReadsAndHasItsOwnCurrencyThroughout(t *testing.T) {
	for _, name := range BoardNames() {
		board, _ := ShippedBoard(strings.ToUpper(name))
		text := board.RuleBook(fmt.Sprintf)
		for number := range DeckSize {
			text += board.CardText(Card{Chance, number}) + board.CardText(Card{Chest, number})
		}
		equal(t, name+" has dollars", strings.Contains(text, "$"), strings.Contains(board.currency, "$"))
		equal(t, name+" has a field or a verb left", strings.Contains(text, "{") || strings.Contains(text, "%!"), false)
	}
	equal(t, "the default board's book starts with the plain one", strings.HasPrefix(DefaultBoard().RuleBook(fmt.Sprintf), RuleBook), true)
	equal(t, "the default amounts", [3]Money{DefaultBoard().Salary(), DefaultBoard().Fine(), DefaultBoard().Scaled(1e6)}, [3]Money{Salary, Fine, 1e6})
}

func TestAFaultyBoardGetsItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, cause string }{
		{`price = 60`, `price = "sixty"`, `"price" must be a whole number`},
		{`price = 60`, `price = -60`, `"price" must be from 2 to 10000000, not -60`},
		{`price = 60`, `prise = 60`, `"prise" does not belong here`},
		{`price = 60`, `price = 60 60`, "not valid TOML"},
		{`house = 50`, `price = 61`, "already defined"},
		{"[[square]]  # 4\nkind = \"tax\"\nname = \"Income Tax\"", "[[square]]  # 4\nkind = \"tax\"", `"name" is missing`},
		{`kind = "pink"`, `kind = "purple"`, `square 11 must be of the kind "pink", not "purple"`},
		{`name = "Baltic Avenue"`, `name = "  "`, "is empty"},
		{`name = "Baltic Avenue"`, `name = "Bal\u001b[2Jtic"`, "control characters"},
		{`rents = [4, 10]`, `rents = [4]`, "needs 2 numbers, and has 1"},
		{`rents = [4, 10]`, `rents = [10, 4]`, "at least the one before"},
		{`currency = "${amount}"`, `currency = "€"`, "where the number goes"},
		{`to = 24`, `to = 22`, "where another card is drawn"},
		{`steps = 3`, `steps = 11`, "from 1 to 9"},
		{`effect = "back"`, `effect = "dance"`, `there is no effect "dance"`},
		{`text = "You took`, `text = "{square} You took`, "has no {square} to fill in"},
	} {
		before, _, _ := strings.Cut(DefaultBoard().source, c.old)
		line := fmt.Sprintf("line %d: ", 1+strings.Count(before, "\n"))
		_, err := ParseBoard([]byte(edited(c.old, c.new)))
		if err == nil || !strings.HasPrefix(err.Error(), line) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %s%s", c.new, err, line, c.cause)
		}
	}
	for text, cause := range map[string]string{
		"": `line 1: "name" is missing`, strings.Repeat("#", MaxBoardSize+1): "at most 64 KiB", "a = " + strings.Repeat("[", 5000): "brackets",
		edited() + "[[chest]]\n":                                "needs 16 cards, and has 17",
		edited(`effect = "go-to-jail"`, `effect = "jail-card"`): "at most one jail card",
	} {
		if _, err := ParseBoard([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func TestABoardReadsAsPeopleTypeIt(t *testing.T) {
	text := edited(`kind = "light-blue"`, `Kind = " Light Blue "`, `name = "Baltic Avenue"`, `NAME = " 銀座  通り "`, `short = ["Baltic"]`, `short = "銀座"`)
	board := mustParse(t, strings.ReplaceAll(text, "\n", " \r\n\r\n"))
	equal(t, "names", strings.Join(board.Names(baltic), "|"), "銀座 通り|銀座")
}

func TestAGameFollowsItsBoard(t *testing.T) {
	board := mustParse(t, edited(`"${amount}"`, `"{amount} лв."`, `thousands = ","`, `thousands = " "`, "cash = 1500", "cash = 3000",
		"salary = 200", "salary = 1200", "fine = 50", "fine = 7", "[4, 20,", "[9, 20,", `"Baltic Avenue"`, `"Витоша"`, "to = 24", "to = 3"))
	s := start(t, 2, Options{Board: board})
	s.own(bob, baltic)
	s.stack(Chance, advance, baltic)
	s.stand(ann, 4)
	s.fixedDice = []Dice{{1, 2}}
	table := s.table()
	mustApply(t, table, act(ann, Roll))
	equal(t, "log", strings.Join(logOf(table)[1:], "\n"), "Annabel draws Chance: You are wanted on Витоша. Draw 1 200 лв. if you pass GO.\n"+
		"Annabel collects 1 200 лв. at GO\nAnnabel pays 9 лв. rent to Robert for Витоша")
	s.lockUp(bob)
	s.play(act(ann, EndTurn), act(bob, PayFine))
	s.wantCash(3000+1200-9, 3000+9-7)
	equal(t, "the square's own method", baltic.String(), "Baltic Avenue")
}

func TestOnlyAGameThatUsesSomethingNewIsSavedInTheNewFormat(t *testing.T) {
	london, _ := ShippedBoard("london")
	for options, version := range map[Options]int{
		{}: 2, {Board: mustParse(t, edited()), Short: true}: 2,
		{Board: london}: 3, {SpeedDie: true}: 3, {RealDice: true}: 3, {Cash: 9}: 3, {HeadStart: [MostPlayers]Money{1}}: 3, {AutoEnd: true}: 3,
	} {
		table, _ := NewTable(players(2), options, 1)
		equal(t, "save", bytes.HasPrefix(table.Save(), fmt.Appendf(nil, `{"version":%d,`, version)), true)
		equal(t, "record", table.Result().Version, version-1)
		loaded, err := Load(table.Save())
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "board", loaded.Position().Board().Equal(options.PlayedOn()), true)
	}
}

func TestTheSamplesWithABoardOpen(t *testing.T) {
	text, _ := os.ReadFile("../testdata/monopoly/game-v3.json")
	table, err := Load(text)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "square", table.Position().Board().Name(boardwalk), "Mayfair")
	equal(t, "saved again", bytes.Equal(table.Save(), text), true)
	text, _ = os.ReadFile("../testdata/monopoly/result-v2.json")
	result, err := DecodeResult(text)
	equal(t, "error", err, nil)
	equal(t, "the record's board", result.Options.PlayedOn().Title(), "London")
}

func TestANameOfManyPartsTakesLittleMemory(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := ParseBoard([]byte(strings.Repeat("a.", MaxBoardSize/2-4) + "a = 1"))
	runtime.ReadMemStats(&after)
	if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 200 || err == nil || !strings.Contains(err.Error(), `line 1: "a" does not belong`) {
		t.Errorf("%d MiB, and %v", used, err)
	}
}

// FuzzParseBoard checks that whatever reads is a board that can be played and saved.
func FuzzParseBoard(f *testing.F) {
	for _, name := range BoardNames() {
		board, _ := ShippedBoard(name)
		f.Add([]byte(board.source))
	}
	f.Add([]byte(edited("price = 60", "price = 10_000_000", "salary = 200", "salary = 0")))
	f.Add([]byte("square = [{kind = 'go', name.a = 1}]\n[chance.a]"))
	f.Fuzz(func(t *testing.T, text []byte) {
		board, err := ParseBoard(text)
		if err != nil {
			return
		}
		table, err := NewTable(Seated(make([]Player, 2)), Options{Rules: Standard, Board: board}, 1)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Load(table.Save()); err != nil {
			t.Fatalf("its save does not load: %v", err)
		}
		playsOn(t, table.Save())
	})
}
