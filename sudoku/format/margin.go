package format

import "slices"

// fit brings next to the first of widths that it can have. A grid starts in a
// spreadsheet's first column, unless its rows fit only when they end in the last.
func (b *block) fit(next *row, widths ...int) bool {
	if b.margin == 0 && next.fit(widths...) {
		return true
	}
	for _, width := range widths {
		margin := len(next.fields) - width
		lacksMargin := func(r row) bool { return len(r.fields) != len(next.fields) || r.indent < margin }
		if margin <= 0 || lacksMargin(*next) {
			continue
		}
		if margin != b.margin {
			if slices.ContainsFunc(b.rows, lacksMargin) {
				return false
			}
			for i := range b.rows {
				b.rows[i].dropMargin(margin)
			}
		}
		b.margin = margin
		next.dropMargin(margin)
		return true
	}
	return false
}

func (r *row) dropMargin(margin int) {
	r.padding = min(r.padding+len(r.fields)-len(r.cells), len(r.fields)-margin)
	r.cells = r.fields[margin:]
}

// hasTwoMargins reports whether the rows have an empty column to spare on either side.
func (b *block) hasTwoMargins() bool {
	return b.margin == 0 && !slices.ContainsFunc(b.rows, func(r row) bool { return r.indent == 0 || len(r.fields) <= len(r.cells) })
}
