package teacher

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// agreement rates every stride-th puzzle of the rated bank. It returns the share
// of those published at up to 4.4 that get that rating, and the rank correlation of all.
func agreement(tb testing.TB, stride int) (equal, correlation float64) {
	var theirs, ours []float64
	var matches, low float64
	for _, file := range []string{"easy", "medium", "hard", "diabolical"} {
		lines := strings.Split(strings.TrimSpace(published(tb, "rated/"+file+".txt")), "\n")
		for i := 0; i < len(lines); i += stride {
			fields := strings.Fields(lines[i])
			tenths, err := strconv.Atoi(strings.Replace(fields[2], ".", "", 1))
			if err != nil {
				tb.Fatal(err)
			}
			grade, err := Rate(tb.Context(), puzzlesIn(tb, fields[1])[0])
			if err != nil {
				tb.Fatal(err)
			}
			want := Rating(tenths)
			turbot := func(r Rating) bool { return r >= 40 && r <= 43 }
			if want <= 44 {
				low++
				if grade.Rating == want || turbot(want) && turbot(grade.Rating) {
					matches++
				}
			}
			theirs, ours = append(theirs, float64(want)), append(ours, float64(grade.Rating))
		}
	}
	return matches / low, pearson(ranks(theirs), ranks(ours))
}

// ranks gives tied values the mean of their places.
func ranks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranks := make([]float64, len(values))
	for i, value := range values {
		first, _ := slices.BinarySearch(sorted, value)
		after, _ := slices.BinarySearch(sorted, value+0.5)
		ranks[i] = float64(first+after-1) / 2
	}
	return ranks
}

func pearson(xs, ys []float64) float64 {
	mean := float64(len(xs)-1) / 2 // of any list of ranks
	var xy, xx, yy float64
	for i := range xs {
		x, y := xs[i]-mean, ys[i]-mean
		xy, xx, yy = xy+x*y, xx+x*x, yy+y*y
	}
	return xy / math.Sqrt(xx*yy)
}

func TestRatingsAgreeWithThePublishedOnes(t *testing.T) {
	if equal, correlation := agreement(t, 5); equal < 0.95 || correlation < 0.97 {
		t.Errorf("%.1f%% of ratings up to 4.4 are equal, and the rank correlation is %.3f", 100*equal, correlation)
	}
}

func BenchmarkRateTheBank(b *testing.B) {
	for b.Loop() {
		equal, correlation := agreement(b, 1)
		b.ReportMetric(100*equal, "%equal")
		b.ReportMetric(correlation, "correlation")
	}
}

func TestLongerChainsRateHigher(t *testing.T) {
	for facts, want := range map[int]Rating{4: 0, 6: 1, 8: 2, 10: 3, 12: 3, 14: 4, 18: 5, 26: 6} {
		if got := lengthExtra(facts); got != want {
			t.Errorf("a chain of %d facts adds %d tenths, want %d", facts, got, want)
		}
	}
}
