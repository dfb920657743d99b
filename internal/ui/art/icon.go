package art

import (
	g "maragu.dev/gomponents"

	"codexofconquest/internal/world"
)

// IconName names an interface icon.
type IconName string

// The interface icons. ShardIcon and DieIcon are so named because Shard and Die draw larger pictures.
const (
	Heart     IconName = "heart"
	Coin      IconName = "coin"
	Sun       IconName = "sun"
	Moon      IconName = "moon"
	Hourglass IconName = "hourglass"
	ShardIcon IconName = "shard"
	Sword     IconName = "sword"
	Shield    IconName = "shield"
	Boot      IconName = "boot"
	Bed       IconName = "bed"
	Tent      IconName = "tent"
	Speech    IconName = "speech"
	Scroll    IconName = "scroll"
	Book      IconName = "book"
	Bag       IconName = "bag"
	Map       IconName = "map"
	Hero      IconName = "hero"
	Beads     IconName = "beads"
	Paw       IconName = "paw"
	Cog       IconName = "cog"
	Fish      IconName = "fish"
	Grave     IconName = "grave"
	Door      IconName = "door"
	Scales    IconName = "scales"
	Flag      IconName = "flag"
	DieIcon   IconName = "die"
	Eye       IconName = "eye"
	Star      IconName = "star"
	Void      IconName = "void"
	Compass   IconName = "compass"
	Quill     IconName = "quill"
	Check     IconName = "check"
	Cross     IconName = "cross"
	Lock      IconName = "lock"
)

// Icon is an interface icon, 24 by 24, in the current colour. An unknown name is drawn as a star.
func Icon(name IconName) g.Node { return icon("icon/"+string(name), "icon/star") }

// ItemIcon is the icon of a type of item, 24 by 24, in the current colour. An unknown type is drawn as misc.
func ItemIcon(t world.ItemType) g.Node { return icon("item/"+string(t), "item/misc") }

func icon(name, fallback string) g.Node {
	return picture("art-icon", 24, 24, drawingOr(name, fallback).markup)
}
