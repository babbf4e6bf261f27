// Package motive lists the reasons that computer players give for their
// choices. It is apart from package bot because the log stores these reasons too.
package motive

// Motive is a reason for a choice. Its value is stored in saves, so it never changes.
type Motive string

// The motives for rolling, jail and ending a turn.
const (
	JustRoll    Motive = "just_roll"
	NothingMore Motive = "nothing_more"
	KeepCash    Motive = "keep_cash"
	StayInJail  Motive = "stay_in_jail"
	LeaveJail   Motive = "leave_jail"
	SaveFine    Motive = "save_fine"
	BestSquare  Motive = "best_square"
)

// The motives for buying, bidding, building and paying.
const (
	GoodBuy      Motive = "good_buy"
	RaiseToBuy   Motive = "raise_to_buy"
	TooExpensive Motive = "too_expensive"
	WorthBid     Motive = "worth_bid"
	PastLimit    Motive = "past_limit"
	BestReturn   Motive = "best_return"
	RaiseToBuild Motive = "raise_to_build"
	LiftToBuild  Motive = "lift_to_build"
	LiftSpare    Motive = "lift_spare"
	LiftNow      Motive = "lift_now"
	WantScarce   Motive = "want_scarce"
	CanPay       Motive = "can_pay"
	LeastLoss    Motive = "least_loss"
	CannotPay    Motive = "cannot_pay"
)

// The motives for trades.
const (
	ForASet     Motive = "for_a_set"
	TowardsASet Motive = "towards_a_set"
	GoodDeal    Motive = "good_deal"
	CounterCash Motive = "counter_cash"
	GivesSet    Motive = "gives_set"
	PoorDeal    Motive = "poor_deal"
	CannotSpare Motive = "cannot_spare"
	Outbuilt    Motive = "outbuilt"

	AvoidBankruptcy Motive = "avoid_bankruptcy"
)

// The motives that only the expert has.
const (
	CheaperAtAuction Motive = "cheaper_at_auction"
	KeepFromRivals   Motive = "keep_from_rivals"
	RaiseToTrade     Motive = "raise_to_trade"
	WantsTheSet      Motive = "wants_the_set"
	GoodForBoth      Motive = "good_for_both"
	RaisesChance     Motive = "raises_chance"
	LowersChance     Motive = "lowers_chance"
	HelpsYouMore     Motive = "helps_you_more"
	TooLittleGain    Motive = "too_little_gain"
)

// Sentence gives the motive in words, which may name an amount and a square. It is empty for an unknown motive.
func (m Motive) Sentence(sprintf func(format string, args ...any) string, amount, square string) string {
	switch m {
	case JustRoll:
		return sprintf("There is nothing to do before rolling.")
	case NothingMore:
		return sprintf("Nothing else is worth doing with this much cash.")
	case KeepCash:
		return sprintf("The cash is needed for rent.")
	case StayInJail:
		return sprintf("Rents are high now, and jail is the safest place to collect them from.")
	case LeaveJail:
		return sprintf("There is more to be made on the board than in jail.")
	case SaveFine:
		return sprintf("Cash is short, and a double is a free way out of jail.")
	case BestSquare:
		return sprintf("Of the squares within reach, %s gains most or costs least.", square)
	case GoodBuy:
		return sprintf("The deed is worth about %s here, counting what it does for the sets.", amount)
	case RaiseToBuy:
		return sprintf("The deed on offer is worth about %s, and mortgaging %s for it loses the least.", amount, square)
	case TooExpensive:
		return sprintf("There is too little cash to pay the full price.")
	case WorthBid:
		return sprintf("It is worth bidding up to %s.", amount)
	case PastLimit:
		return sprintf("With this much cash, it is not worth more than %s.", amount)
	case BestReturn:
		return sprintf("%s gives the best return on the next building.", square)
	case RaiseToBuild:
		return sprintf("%s earns little, and its loan would earn more if spent on houses.", square)
	case LiftToBuild:
		return sprintf("The mortgage on %s stands in the way of building.", square)
	case LiftSpare:
		return sprintf("There is cash to spare, and %s earns nothing while it is mortgaged.", square)
	case LiftNow:
		return sprintf("Lifting %s now saves paying the interest twice.", square)
	case WantScarce:
		return sprintf("That is as many as the cash allows, and it leaves fewer for the others.")
	case CanPay:
		return sprintf("The cash covers the debt.")
	case LeastLoss:
		return sprintf("Of all the ways to raise cash, %s gives up the least rent.", square)
	case CannotPay:
		return sprintf("With everything sold and mortgaged, there would be only %s in all.", amount)
	case ForASet:
		return sprintf("This completes a set, at a price that suits both sides.")
	case TowardsASet:
		return sprintf("This brings a set within reach.")
	case GoodDeal:
		return sprintf("That deal leaves me better off.")
	case CounterCash:
		return sprintf("That was about %s short. At this price it is a deal.", amount)
	case GivesSet:
		return sprintf("That would hand over a set, and I would need about %s more for it.", amount)
	case PoorDeal:
		return sprintf("I would be about %s worse off.", amount)
	case CannotSpare:
		return sprintf("I cannot spare that much cash.")
	case Outbuilt:
		return sprintf("That set would get its houses long before mine did.")
	case AvoidBankruptcy:
		return sprintf("Without a deal, the debt cannot be paid: it is %s short.", amount)
	case CheaperAtAuction:
		return sprintf("No rival can raise more than %s, so an auction will be cheaper.", amount)
	case KeepFromRivals:
		return sprintf("It is no bargain, but otherwise a rival may get it cheaply.")
	case RaiseToTrade:
		return sprintf("An offer needs the cash, and mortgaging %s for it loses the least.", square)
	case WantsTheSet:
		return sprintf("This completes a set, and is worth its price.")
	case GoodForBoth:
		return sprintf("This is worth its price, and there is a fair chance of a yes.")
	case RaisesChance:
		return sprintf("That deal makes a win more likely.")
	case LowersChance:
		return sprintf("That deal makes a win less likely.")
	case HelpsYouMore:
		return sprintf("That deal helps the other side much more.")
	case TooLittleGain:
		return sprintf("That deal changes too little to be worth the risk.")
	}
	return ""
}
