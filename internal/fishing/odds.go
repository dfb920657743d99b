package fishing

import "codexofconquest/internal/dice"

// outcomes is the number of equally likely ways for a cast to fall: the DEX roll, and two d20 for Catch.
const outcomes = 20 * 20 * 20

// sizeWays counts the outcomes that give no bite, at index 0, and each size after it.
func (l Line) sizeWays() []int {
	ways, bonus := make([]int, len(l.Rules.Sizes)+1), l.Catch.Sum()
	for wristFace := 1; wristFace <= 20; wristFace++ {
		swing := 0
		if l.Wrist != nil {
			swing = l.swing(wristFace + *l.Wrist)
		}
		for face := 1; face <= 20; face++ {
			pairs := 20
			if l.mode() == dice.Advantage {
				pairs = 2*face - 1
			}
			ways[l.size(face+swing+bonus)+1] += pairs
		}
	}
	return ways
}

// Chance is the percent chance to hook a fish of that size or a larger one. Size 0 is any bite.
func (l Line) Chance(size int) int {
	good := 0
	for _, ways := range l.sizeWays()[size+1:] {
		good += ways
	}
	return dice.Percentage(int64(good), outcomes)
}

// rankWeights weighs each rank, with no bite as rank 0.
func (l Line) rankWeights() map[int]int64 {
	const share = 2520 // divides evenly among up to ten ranks
	ways := l.sizeWays()
	weights := map[int]int64{0: int64(ways[0]) * share}
	for i, size := range l.Rules.Sizes {
		for rank := size.LeastRank; rank <= size.MostRank; rank++ {
			weights[rank] += int64(ways[i+1] * share / (size.MostRank - size.LeastRank + 1))
		}
	}
	return weights
}

// ChanceAgainst is the percent chance to land the higher rank, with ties cast again.
func (l Line) ChanceAgainst(rival Line) int {
	var wins, losses int64
	theirs := rival.rankWeights()
	for myRank, myWeight := range l.rankWeights() {
		for theirRank, theirWeight := range theirs {
			if myRank > theirRank {
				wins += myWeight * theirWeight
			} else if myRank < theirRank {
				losses += myWeight * theirWeight
			}
		}
	}
	return dice.Percentage(wins, wins+losses)
}

// Contest casts both lines until one lands the higher rank. Lines that can only ever tie give up after a hundred casts.
func (l Line) Contest(rival Line, stream *dice.Stream) (mine, theirs, casts int) {
	for mine == theirs && casts < 100 {
		mine, theirs = l.Cast(stream).Rank, rival.Cast(stream).Rank
		casts++
	}
	return mine, theirs, casts
}
