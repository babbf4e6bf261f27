package layered

import (
	"math/rand/v2"
	"slices"

	"github.com/quartet/quartet/vault/schematic/internal/plane"
)

// circuit is the blocks with their loops cut.
type circuit struct {
	blocks  []Block
	drivers []int   // by net: the block whose output it is
	before  [][]int // by block: the blocks that must stand to its left
	after   [][]int // by block: the blocks that must stand to its right
	sorted  []int   // every block, after all that must stand to its left
}

func newCircuit(blocks []Block, nets int) *circuit {
	c := &circuit{
		blocks:  slices.Clone(blocks),
		drivers: make([]int, nets),
		before:  make([][]int, len(blocks)),
		after:   make([][]int, len(blocks)),
	}
	for i, block := range blocks {
		for _, pin := range block.Outputs {
			c.drivers[pin.Net] = i
		}
		if block.Symmetric {
			c.blocks[i].Inputs = inNetOrder(block.Inputs)
		}
	}
	c.cutLoops()
	return c
}

// inNetOrder returns the same pins with the nets sorted, and the unconnected ones last.
func inNetOrder(pins []plane.Pin) []plane.Pin {
	var nets []plane.Net
	for _, pin := range pins {
		if pin.Net != plane.NoNet {
			nets = append(nets, pin.Net)
		}
	}
	slices.Sort(nets)
	sorted := slices.Clone(pins)
	for i := range sorted {
		sorted[i].Net = plane.NoNet
		if i < len(nets) {
			sorted[i].Net = nets[i]
		}
	}
	return sorted
}

// cutLoops walks against the signal and drops each wire that closes a loop. Starting from memory makes its output the
// wire that runs backwards, as engineers draw it.
func (c *circuit) cutLoops() {
	seen, done := make([]bool, len(c.blocks)), make([]bool, len(c.blocks))
	var visit func(block int)
	visit = func(block int) {
		if seen[block] {
			return
		}
		seen[block] = true
		for _, pin := range c.blocks[block].Inputs {
			if pin.Net == plane.NoNet {
				continue
			}
			driver := c.drivers[pin.Net]
			if visit(driver); done[driver] {
				c.before[block] = append(c.before[block], driver)
				c.after[driver] = append(c.after[driver], block)
			}
		}
		done[block] = true
		c.sorted = append(c.sorted, block)
	}
	for _, role := range []Role{Source, Memory, Sink, Inner} {
		for i, block := range c.blocks {
			if block.Role == role {
				visit(i)
			}
		}
	}
}

// layers gives each block its layer. Each block is put off by one layer with the chance delay, which trades width for
// height.
func (c *circuit) layers(random *rand.Rand, delay float64) []int {
	layers := make([]int, len(c.blocks))
	last := 1
	for _, block := range c.sorted {
		if role := c.blocks[block].Role; role == Source || role == Sink {
			continue
		}
		if len(c.blocks[block].Inputs) > 0 {
			layers[block] = 1
		}
		for _, driver := range c.before[block] {
			layers[block] = max(layers[block], layers[driver]+1)
		}
		if random.Float64() < delay {
			layers[block]++
		}
		last = max(last, layers[block]+1)
	}
	for i, block := range c.blocks {
		if block.Role == Sink {
			layers[i] = last
		}
	}
	c.shortenWires(layers)
	return layers
}

// shortenWires moves each block towards its readers for as long as that lengthens no more nets than it shortens.
func (c *circuit) shortenWires(layers []int) {
	for _, block := range slices.Backward(c.sorted) {
		if c.blocks[block].Role == Source || len(c.after[block]) == 0 {
			continue
		}
		limit := layers[c.after[block][0]]
		for _, reader := range c.after[block] {
			limit = min(limit, layers[reader])
		}
		for layers[block]+1 < limit && c.netsEndingAt(block, layers) == 0 {
			layers[block]++
		}
	}
}

// netsEndingAt counts the inputs of block that no later layer reads.
func (c *circuit) netsEndingAt(block int, layers []int) int {
	ending := 0
	for _, driver := range c.before[block] {
		if !slices.ContainsFunc(c.after[driver], func(reader int) bool { return layers[reader] > layers[block] }) {
			ending++
		}
	}
	return ending
}
