package vault

// Value is what a wire carries.
type Value uint8

// The values. X is a wire that nothing has decided; it opens no bolt.
const (
	Zero Value = iota
	One
	X
)

// Bit returns One for true and Zero for false.
func Bit(on bool) Value {
	if on {
		return One
	}
	return Zero
}

// not returns the opposite value. The opposite of X is X.
func (v Value) not() Value {
	if v == X {
		return X
	}
	return v ^ One
}

// String returns "0", "1" or "X".
func (v Value) String() string {
	switch v {
	case Zero:
		return "0"
	case One:
		return "1"
	}
	return "X"
}

// Row returns the nth row of a truth table over width inputs. The first
// input is the highest bit, so rows count up as they are read.
func Row(n, width int) []Value {
	row := make([]Value, width)
	for i := range row {
		row[i] = Value(n >> (width - 1 - i) & 1)
	}
	return row
}

// Digits writes values side by side, as in "01X".
func Digits(values []Value) string {
	digits := make([]byte, len(values))
	for i, v := range values {
		digits[i] = v.String()[0]
	}
	return string(digits)
}
