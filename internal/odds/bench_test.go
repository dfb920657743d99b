package odds

import (
	"fmt"
	"testing"
	"time"

	"codexofconquest/internal/combat"
	"codexofconquest/internal/dice"
)

// bareFight is the least that can be called a fight: each side rolls to hit and for damage until one is down.
func bareFight(hero *combat.Fighter, foe *combat.Foe, stream *dice.Stream) (won bool) {
	heroHP, foeHP, heroAC := hero.HP, foe.HPMax, hero.AC+hero.ShieldAC
	for heroHP > 0 {
		for range hero.Attacks {
			if stream.Die(20)+hero.ToHit >= foe.AC {
				if foeHP -= stream.Roll(hero.Damage); foeHP <= 0 {
					return true
				}
			}
		}
		if stream.Die(20)+foe.ToHit >= heroAC {
			heroHP -= stream.Roll(foe.Damage)
		}
	}
	return false
}

// BenchmarkFight times the fights of odds fight and the bare loop turn about, so that a busy machine slows both alike.
func BenchmarkFight(b *testing.B) {
	const batch = 2000
	for _, pairing := range []struct {
		monster string
		level   int
	}{{"easy3", 1}, {"medium3", 3}, {"hard3", 5}, {"deadly3", 15}, {"epic3", 15}, {"commander", 20}, {"easy3", 20}} {
		match, err := NewMatch(figures(b), pairing.level, pairing.monster)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprintf("level %d against %s", pairing.level, pairing.monster), func(b *testing.B) {
			var stream dice.Stream
			var engine, bare time.Duration
			wins := 0
			for b.Loop() {
				start := time.Now()
				match.Play(batch, &stream, nil)
				engine += time.Since(start)
				start = time.Now()
				for range batch {
					if bareFight(&match.fighter, &match.foe, &stream) {
						wins++
					}
				}
				bare += time.Since(start)
			}
			if wins == 0 {
				b.Fatal("the bare loop never won")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(engine)/float64(b.N*batch), "ns/fight")
			b.ReportMetric(float64(bare)/float64(b.N*batch), "ns/bare")
			b.ReportMetric(float64(engine)/float64(bare), "x-bare")
		})
	}
}
