package ui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/tuitest"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/campaign"
	"github.com/quartet/quartet/vault/class"
	"github.com/quartet/quartet/vault/generate"
	"github.com/quartet/quartet/vault/internal/builtin"
	"github.com/quartet/quartet/vault/internal/repair"
	"github.com/quartet/quartet/vault/schematic"
	"github.com/quartet/quartet/vault/ui/internal/command"
	"github.com/quartet/quartet/vault/ui/internal/mend"
	"github.com/quartet/quartet/vault/workshop"
)

func TestCataloguesMatchTheSource(t *testing.T) {
	var texts []string
	for _, kind := range append(vault.Kinds(), vault.Chip) {
		texts = append(texts, kind.String(), kind.Rule())
	}
	for i := range command.Levers {
		texts = append(texts, fmt.Sprint("flip lever ", i+1))
	}
	game.CheckMessages(t, append(texts, builtin.Texts()...)...)
}

// speak puts a language in force until the test ends. Such a test reads the real screens, so -languages does not run it again.
func speak(t *testing.T, code string) {
	tuitest.EnglishOnly(t)
	game.UseSettings(t, "")
	tui.LoadSettings(tui.SettingsSource{Game: game.Name, Commands: game.Commands, Messages: game.Messages, Language: code})
}

func TestATranslatedLevelHasTheSameCircuitAndNoEnglishNames(t *testing.T) {
	levels, englishWord := campaign.Levels(), regexp.MustCompile(`[A-Z][a-z]{2}`)
	for _, lesson := range repair.Lessons() {
		levels = append(levels, lesson.Level)
	}
	for difficulty := vault.MinDifficulty; difficulty <= vault.MaxDifficulty; difficulty++ {
		level, _ := generate.LevelContext(t.Context(), difficulty, 1)
		levels = append(levels, level)
	}
	widthOf := func(level vault.Level) int {
		drawing, _ := schematic.DrawContext(t.Context(), level)
		return drawing.Bounds().Dx()
	}
	for _, code := range tui.Languages()[1:] {
		speak(t, code)
		for _, level := range levels {
			translated := builtin.Translate(level, tui.Say)
			if _, err := vault.Compile(translated); err != nil || translated.Fingerprint() != level.Fingerprint() || translated.Text == level.Text {
				t.Errorf("%s, %s: got %+v, %v", code, level.Name, translated, err)
			}
			if width := widthOf(translated); width > max(widthOf(level), schematic.FitWidth) {
				t.Errorf("%s, %s: the names make it %d columns wide", code, level.Name, width)
			}
			for _, p := range translated.Parts {
				if englishWord.MatchString(p.Name) && p.Name != "Cin" && p.Name != "Cout" {
					t.Errorf("%s, %s: %s is not translated", code, level.Name, p.Name)
				}
			}
		}
	}
}

func TestEveryLessonFitsInEveryLanguage(t *testing.T) {
	for _, code := range tui.Languages()[1:] {
		speak(t, code)
		c := testConfig()
		list := tuitest.New(t, c.levels())
		for range campaign.IDs() {
			list.ExpectNo("…")
			list.Press("down")
		}
		hall := tuitest.New(t, c.workshop())
		for range len(workshop.All()) + len(repair.Lessons()) {
			hall.ExpectNo("…")
			hall.Press("down")
		}
	}
}

func TestASafeGoesOnInAnotherLanguageWithItsHintAndStars(t *testing.T) {
	c := testConfig()
	speak(t, "ru")
	d := playing(t, c, Campaign(1))
	d.Expect("1. Два ключа", "Хозяин")
	d.Answer("i")
	d.Answer("y")
	d.Expect("Подсказка: Дверь ждёт 1 от G1.")

	speak(t, "en")
	playing(t, c, Campaign(1)).Expect("1. Two keys", "Owner", "Hint: Door needs 1 from G1.", "Tries 1")

	speak(t, "bg")
	d = playing(t, c, Campaign(1))
	d.Expect("Подсказка: Врата чака 1 от G1.")
	d.try("12")
	d.Expect("Отворен с 2 опита")

	speak(t, "en")
	atMenu(t, c).Expect("1 of 34", "2 ★")
}

func TestAGeneratedSafeIsSavedTheSameInEveryLanguage(t *testing.T) {
	var saves []string
	for _, want := range [][2]string{{"en", "Every gate is in plain sight."}, {"ru", "Все элементы на виду."}} {
		speak(t, want[0])
		c := testConfig()
		d := playing(t, c, Endless(1, 7))
		d.Press("1")
		d.Expect(want[1])
		saves = append(saves, string(c.Store.Saves()[0].State))
	}
	if saves[0] != saves[1] {
		t.Errorf("got %s, want %s", saves[1], saves[0])
	}
}

func TestARepairGoesOnInAnotherLanguage(t *testing.T) {
	c := testConfig()
	speak(t, "ru")
	d := drive(t, mend.New(c.play(), mend.Lesson(1)))
	d.Press("right", "p")
	d.Expect("Ремонт: Дверной звонок", "Двор", "Замеры 1")
	speak(t, "en")
	drive(t, mend.New(c.play(), mend.Lesson(1))).Expect("Repair: The door chime", "Front", "Probes 1")
}

func TestAUsersLevelKeepsItsWordsEvenIfTheGameHasThemToo(t *testing.T) {
	speak(t, "ru")
	own := plainAnd()
	own.Name, own.Text = "Parity", "Back"
	playing(t, testConfig(), Custom(own)).Expect("Parity", "Back", "Door")
}

func TestAPackShowsTheGamesTasksTranslatedAndTheTeachersAsWritten(t *testing.T) {
	speak(t, "bg")
	own := plainAnd()
	own.Name = "Parity"
	ownTask, _ := class.LevelTask(t.Context(), own)
	firstLevel, _ := class.LevelTask(t.Context(), campaign.Levels()[0])
	roster, _ := class.ReadRoster("roster", strings.NewReader("Ana"))
	made, err := class.New(t.Context(), roster, class.Plan{
		Title: "week3", Safes: 1, Difficulty: 1, Shared: []class.Task{ownTask, firstLevel, class.WorkshopTask(workshop.All()[0])},
	})
	if err != nil {
		t.Fatal(err)
	}
	c, pack := testConfig(), made.Packs()[0]
	d := inPack(t, c, pack)
	d.Expect("Сейф 1", "Parity", "Два ключа", "Първият елемент")
	d.choose("Два ключа")
	d.try("12")
	file, _, err := c.HandIn(pack)
	if stars := gradeOne(made, file).Rows[0].Stars(); err != nil || stars != 3 {
		t.Errorf("the hand-in has %d stars, %v; want 3", stars, err)
	}
}

func TestTheSmallestFooterHasTheKeysThatANewcomerNeedsInEveryLanguage(t *testing.T) {
	for _, code := range tui.Languages() {
		speak(t, code)
		expect := func(d player, keys ...string) {
			t.Helper()
			lines := strings.Split(strings.TrimSpace(d.Screen()), "\n")
			for _, key := range keys {
				if footer := lines[len(lines)-1]; !regexp.MustCompile(`(^| )` + key + `[ /]`).MatchString(footer) {
					t.Errorf("%s: %s is not in %q", code, key, footer)
				}
			}
		}
		c := testConfig()
		d := drive(t, c.Editor().Resume())
		d.Press("3", "enter")
		expect(d, "a", "w", "p", "s", "esc")

		d = drive(t, c.Build(workshop.All()[0]))
		d.Answer("enter")
		d.Type("7ab")
		expect(d, "a", "w", "h", "esc")
		d.Press("w", "enter")
		d.Answer("esc")
		expect(d, "N", "esc")

		expect(playing(t, c, Campaign(32)), "1-5", "enter", "←→", "i", "esc")
		d = drive(t, c.play().TryOut(hiddenGate(vault.And)))
		d.try("12")
		d.Answer("esc")
		expect(d, "n", "1-2", "enter", "esc")

		expect(drive(t, mend.New(c.play(), mend.Lesson(1))), "1-3", "i", "esc")
	}
}
