package art

import (
	"fmt"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/dice"
)

const shardCount = 7

// Die is a twenty-sided die showing a face, in the current colour.
func Die(face int) g.Node {
	return picture("art-die", 40, 40, drawings()["d20"].markup+fmt.Sprintf(
		`<text x="20" y="26" fill="currentColor" font-size="17" font-weight="700" text-anchor="middle">%d</text>`, face))
}

// Flourish is a horizontal manuscript ornament in the current colour.
func Flourish() g.Node { return picture("art-flourish", 200, 24, drawings()["flourish"].markup) }

// Bead is one bead of the necklace, in glass, amber or bone.
func Bead(seed string) g.Node {
	rolls := streamOf(seed)
	stuff := dice.Pick(rolls, []rgb{0xd98e22, 0xb5601a, 0xe6d8b4, 0x3f8a76, 0x35609c, 0xa8352a, 0x7fa8b0, 0x6f8f3c, 0x4a4048})
	outline := dice.Pick(rolls, []string{
		"M3 16a13 13 0 0 1 26 0 13 13 0 0 1-26 0", "M2 16a14 11 0 0 1 28 0 14 11 0 0 1-28 0",
		"M3 9q13-8 26 0v14q-13 8-26 0z", "M2 12 11 4h10l9 8v8l-9 8H11l-9-8z",
	})
	pattern := dice.Pick(rolls, []string{
		"M12 7q-3 9 0 18m8-18q3 9 0 18", "M6 17q3-6 5 0t5 0 5 0 5-1", "M12 16a4 4 0 1 1 0 .1M16 16h.1",
		"M9 17h.1M16 11h.1M16 21h.1M23 16h.1M16 16h.1", "M8 21 16 8m-2 16 8-14m-1 13 4-7", "M16 8l7 8-7 8-7-8z",
	})
	var c canvas
	c.stroke(gold, 2, 100, "M0 16h32")
	c.addf(`<path fill="%s" stroke="%s" d="%s"/>`, stuff, stuff.mix(ink, 55), outline)
	c.stroke(dice.Pick(rolls, []rgb{vellum, leafGold.mix(white, 30), stuff.mix(ink, 60)}), 1.7, 80, pattern)
	c.glaze(ink, 22, "M5 20q13 6 22-6 0 12-11 12-7 0-11-6")
	c.glaze(white, 65, "M7 13q1-6 8-6-5 2-8 6")
	return picture("art-bead", 32, 32, c.String())
}

// shardCuts holds each shard's outline in a square of 40, and the sign written on it.
var shardCuts = [shardCount]struct {
	outline []point
	sign    string
}{
	{points(22, 2, 32, 17, 28, 23, 29, 33, 13, 38, 8, 18), "M19 14v15m0-15 6 4-6 4"},
	{points(6, 6, 33, 4, 30, 15, 34, 21, 17, 38, 13, 24), "M16 12l10 10m0-11-9 12"},
	{points(17, 2, 26, 12, 36, 33, 22, 32, 17, 37, 5, 29), "M14 27l5-12 7 12m-10-4h8"},
	{points(33, 2, 34, 22, 23, 31, 6, 38, 10, 24, 9, 16), "M22 14l5 6-7 7-4-6z"},
	{points(5, 12, 17, 9, 22, 3, 36, 14, 27, 36, 12, 31), "M16 14q-3 9 5 9t5-9m-5 9v6"},
	{points(9, 2, 29, 11, 28, 18, 35, 38, 15, 30, 8, 19), "M23 15q-9-3-8 5 1 7 9 5m-5-5h4"},
	{points(20, 1, 26, 10, 35, 16, 21, 39, 15, 29, 5, 19), "M20 12v16m-6-10h13"},
}

// Shard is one of the seven shards of the Codex, counted from 0: gilt if held, an outline if not.
func Shard(index int, held bool) g.Node {
	index = (index%shardCount + shardCount) % shardCount
	if held {
		return picture("art-shard", 40, 40, giltShard(index))
	}
	return picture("art-shard", 40, 40, `<path fill="currentColor" fill-opacity=".07" stroke="currentColor" stroke-opacity=".6" `+
		`stroke-width="1.4" d="`+polygon(shardCuts[index].outline)+`"/>`)
}

func giltShard(index int) string {
	var c canvas
	outline := shardCuts[index].outline
	c.addf(`<path fill="%s" stroke="#7a5414" stroke-width="1.2" d="%s"/>`, leafGold, polygon(outline))
	c.glaze(0xfff3c4, 60, polygon([]point{outline[5], outline[0], outline[1], {19, 17}}))
	c.glaze(gold, 60, polygon([]point{outline[2], outline[3], outline[4], {19, 17}}))
	c.stroke(0x8a2a1a, 1.5, 100, shardCuts[index].sign)
	return c.String()
}
