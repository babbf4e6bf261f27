package monopoly

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

// published reads the rows of a table in ../shared, without its heading.
func published(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile("../../shared/monopoly/" + name)
	if err != nil {
		t.Skip("the published tables are not in ../shared:", err)
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows[1:]
}

// number reads a cell, in which a dash stands for zero.
func number(t *testing.T, cell string) int {
	t.Helper()
	n, err := strconv.Atoi(cell)
	if err != nil && cell != "-" {
		t.Fatal(err)
	}
	return n
}

func TestTheBoardIsThePublishedOne(t *testing.T) {
	kinds := map[string]SquareKind{
		"go": GoSquare, "street": Street, "railroad": Railroad, "utility": Utility, "chance": ChanceSquare, "chest": ChestSquare,
		"tax": TaxSquare, "jail": JailSquare, "free_parking": ParkingSquare, "go_to_jail": PoliceSquare,
	}
	sets := map[string]Set{
		"-": NoSet, "brown": Brown, "light_blue": LightBlue, "pink": Pink, "orange": Orange, "red": Red, "yellow": Yellow,
		"green": Green, "dark_blue": DarkBlue, "railroad": Railroads, "utility": Utilities,
	}
	rows := published(t, "board.tsv")
	equal(t, "squares", len(rows), Squares)
	for _, row := range rows {
		square, name := Square(number(t, row[0])), strings.TrimSuffix(row[1], " / Just Visiting")
		equal(t, "name", square.String(), name)
		equal(t, name+": kind", square.Kind(), kinds[row[2]])
		equal(t, name+": set", square.Set(), sets[row[3]])
		equal(t, name+": price", square.Price(), Money(number(t, row[4])))
		equal(t, name+": house", square.HouseCost(), Money(number(t, row[5])))
		if square.IsDeed() {
			equal(t, name+": loan", square.Loan(), Money(number(t, row[6])))
		}
		for level, rent := range row[7:] {
			equal(t, name+": rent", square.ListRent(Level(level)), Money(number(t, rent)))
		}
	}
}
