package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// installedAs is a small game's command line, in a binary with that path.
func installedAs(path string) *cobra.Command {
	realArgs := os.Args
	os.Args = []string{path}
	defer func() { os.Args = realArgs }()

	deal := &cobra.Command{
		Use: "deal [FILE]", Short: "Deal a hand", Long: "It reads\n.pbn files, 4×13 cards, from C:\\cards.",
		Example: "  bridge deal --hands 2", Run: func(*cobra.Command, []string) {},
	}
	deal.Flags().IntP("hands", "n", 4, "deal `N` hands")
	return (&App{Name: "bridge", Short: "A card game"}).Root(nil, deal)
}

func TestTheManualTellsOfEveryCommandAndFlag(t *testing.T) {
	var out strings.Builder
	root := installedAs("/usr/games/bridge")
	root.SetOut(&out)
	root.SetArgs([]string{"man"})
	if code := Execute(root); code != exitOK {
		t.Fatalf("exit code %d", code)
	}
	page := out.String()
	for _, want := range []string{
		".TH BRIDGE 6 ",
		".SH NAME\nbridge \\- A card game\n",
		`\fB\-\-data\-dir DIR\fR`,
		`.SS "bridge deal [FILE]"`,
		"\\fB\\-n, \\-\\-hands N\\fR\ndeal N hands (default 4)\n",
		"It reads\n\\&.pbn files, 4\\[u00D7]13 cards, from C:\\ecards.\n",
		".EX\n  bridge deal \\-\\-hands 2\n.EE\n",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("no %q in:\n%s", want, page)
		}
	}
	if strings.Contains(page, "bridge man") {
		t.Errorf("a hidden command shows in:\n%s", page)
	}
}

func TestARenamedGameCompletesOnlyItsNewName(t *testing.T) {
	var out strings.Builder
	if err := installedAs("games/whist.exe").GenFishCompletion(&out, true); err != nil {
		t.Fatal(err)
	}
	if script := out.String(); !strings.Contains(script, "complete -c whist ") || strings.Contains(script, "bridge") {
		t.Errorf("got:\n%s", script)
	}
}
