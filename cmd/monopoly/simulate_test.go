package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestSimulateAsJSONIsTheSameWhateverTheJobs(t *testing.T) {
	const commandLine = "simulate --games 40 --bots Hard,normal,easy --seed 3 --json --jobs "
	out := outputOf(t, commandLine+"1")
	shape := regexp.MustCompile(`^\{"games":40,"finished":(\d+),"wins":\[(\d+),(\d+),(\d+)\],"median_rounds":[\d.]+\}\n$`).FindStringSubmatch(out)
	if shape == nil || sumOf(shape[2:]) != sumOf(shape[1:2]) {
		t.Fatalf("got %s", out)
	}
	if again := outputOf(t, commandLine+"5"); again != out {
		t.Errorf("one job gave %s and five gave %s", out, again)
	}
}

func sumOf(numbers []string) (sum int) {
	for _, text := range numbers {
		n, _ := strconv.Atoi(text)
		sum += n
	}
	return sum
}

func TestSimulateShowsIntervalsAndAHistogramOfAllTheGames(t *testing.T) {
	out := outputOf(t, "simulate --games 30 --bots hard,easy --seed 3 --rounds 100")
	var bars []string
	for _, bar := range regexp.MustCompile(`(?m)^ *\d+(?:-\d+)? +(\d+)`).FindAllStringSubmatch(out, -1) {
		bars = append(bars, bar[1])
	}
	rates := regexp.MustCompile(`(?m)^(hard|easy) +\d+ +[\d.]+% +[\d.]+ to [\d.]+%$`).FindAllString(out, -1)
	if !strings.HasPrefix(out, "30 games from seed 3.") || len(rates) != 2 || sumOf(bars) != 30 {
		t.Errorf("got\n%s", out)
	}
}

func TestSimulateCopesWithNoGameFinished(t *testing.T) {
	if out := outputOf(t, "simulate --games 2 --rounds 1"); !strings.Contains(out, "0 finished") || strings.Contains(out, "NaN") {
		t.Errorf("got\n%s", out)
	}
}

func TestTheHistogramStopsAtTheLongestGame(t *testing.T) {
	lengths := make([]int, 1000)
	lengths[0], lengths[2] = 1, 2
	rows := histogram(lengths).Rows
	if len(rows) != 3 || rows[2][0] != "3" || rows[2][1] != "2" {
		t.Errorf("got %q", rows)
	}
}
