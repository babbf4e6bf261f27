package profile

import (
	"strings"
	"testing"
)

func TestNamesAreTidiedOrRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ada \t L ":           "Ada L",
		"Zoe\u0308":             "Zoë",
		strings.Repeat("я", 16): strings.Repeat("я", 16),
		strings.Repeat("я", 17): "",
		"   ":                   "",
		"GUEST":                 "",
		"a\x1b[31m":             "",
		"a\u202eb":              "",
	} {
		if got, err := CleanName(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestNamesThatDifferOnlyInCaseOrWidthShareAKey(t *testing.T) {
	if Key("Ада") != Key("АДА") || Key("Ａda") != Key("ada") || Key("Ada") == Key("Adam") {
		t.Error("wrong keys")
	}
}
