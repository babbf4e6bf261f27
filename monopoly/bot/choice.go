package bot

import (
	"strings"

	"github.com/quartet/quartet/monopoly"
)

// Choice is an action with the thought behind it.
type Choice struct {
	Action monopoly.Action
	why    motive
	amount monopoly.Money // that the reason speaks of
}

func (c Choice) about(amount monopoly.Money) Choice {
	c.amount = amount
	return c
}

// Reason gives the thought in a sentence.
func (c Choice) Reason() string {
	return strings.NewReplacer("{$}", c.amount.String(), "{@}", c.Action.Square.String()).Replace(string(c.why))
}

// motive is a sentence, in which {$} stands for the amount and {@} for the action's square.
type motive string

const (
	justRoll    motive = "There is nothing to do before rolling."
	nothingMore motive = "Nothing else is worth doing with this much cash."
	keepCash    motive = "The cash is needed for rent."
	stayInJail  motive = "Rents are high now, and jail is the safest place to collect them from."
	leaveJail   motive = "There is more to be made on the board than in jail."
	saveFine    motive = "Cash is short, and a double would open the door for nothing."

	goodBuy    motive = "The deed is worth about {$} here, counting what it does for the sets."
	raiseToBuy motive = "The deed on offer is worth about {$}, and {@} is the least loss to mortgage for it."
	tooDear    motive = "The cash is too short to pay the full price."
	worthBid   motive = "It is worth bidding up to {$}."
	pastLimit  motive = "Past {$} it is not worth having, with this much cash."

	bestReturn   motive = "{@} gives the best return on the next building."
	raiseToBuild motive = "{@} earns little, and its loan earns more as houses."
	liftToBuild  motive = "The mortgage on {@} stands in the way of building."
	liftSpare    motive = "There is cash to spare, and {@} earns nothing while it is mortgaged."
	liftNow      motive = "Lifting {@} now saves paying the interest twice."
	wantScarce   motive = "That is as many as the cash allows, and each one is lost to the others."

	payUp      motive = "The cash covers the debt."
	leastLoss  motive = "Of all the ways to raise cash, {@} gives up the least rent."
	beyondHelp motive = "Selling and mortgaging everything would raise only {$}."

	forASet     motive = "This completes a set, at a price that suits both sides."
	towardsASet motive = "This brings a set within reach."
	goodDeal    motive = "That deal leaves me better off."
	counterCash motive = "That was about {$} short. At this price it is a deal."
	givesSet    motive = "That would hand over a set, and I would need about {$} more for it."
	poorDeal    motive = "I would be about {$} worse off."
	cannotSpare motive = "I cannot spare that much cash."
	outbuilt    motive = "That set would be built up long before I could build in reply."
)
