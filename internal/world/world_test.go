package world_test

import (
	"fmt"
	"slices"
	"testing"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

const vale = `
world:
  id: vale
  title: Vale
  start: home
  shards: [{id: seal, formerIds: [old], name: Seal, when: {}}]
  deeds: [{id: walk, formerIds: [old], label: Walk, when: {}}]
  standings: [{id: warden, formerIds: [old], name: Warden}]
  endings: [{id: rest, formerIds: [old], title: Rest, text: T}]
lake: {anglers: [{id: tom, formerIds: [old], name: Tom, stake: 1}]}
terrains: [{id: town, formerIds: [old], label: Town, ground: city}]
places:
  - {id: home, formerIds: [old], label: Home, town: Birka, terrain: town, r: 10, c: 197, text: T}
  - {id: inn, label: Inn, terrain: town, r: 10, c: 197, text: T}
people: [{id: ann, formerIds: [old], name: Ann, node: inn, impartial: [Hello]}]
vendors: [{id: bar, formerIds: [old], name: Bar, node: inn, stock: [{item: potion}]}]
journal: [{id: page, formerIds: [old], num: 1, title: T, node: inn, text: T}]
contracts: [{id: job, formerIds: [old], title: T, giver: ann, site: inn, boss: eel, fee: 1, offer: O, return: R}]
monsters:
  - {id: eel, formerIds: [old], name: Eel, tier: easy, ac: 9, hp: 5, atk: 1, dmgCount: 1, dmgDie: 4, fishRank: 2,
     trophy: [{name: Skin}, {name: Glass Eye}]}
  - {id: ray, name: Ray, tier: easy, ac: 9, hp: 5, atk: 1, dmgCount: 1, dmgDie: 4, fishRank: 4, nightFish: true}
items:
  - {id: potion, formerIds: [old], name: Tea, type: potion, heal: 1, price: 1}
  - {id: crown, name: Crown, type: lake_magic, minRank: 15}
  - {id: pearl, name: Pearl, type: lake_magic, minRank: 11}
quests:
  - {id: nap, formerIds: [old], title: T, activateNode: inn, rumor: R, gate: {notFlags: [awake]}, completion: {flags: [dreamt]}}
  - {id: toll, title: T, road: {}, gate: {flags: [rich]}, bits: [{kind: heal, amount: 1}]}
`

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestAFormerIDLeadsToTodays(t *testing.T) {
	w := worldtest.Load(t, vale)
	for collection, want := range map[world.Collection]string{
		world.Terrains: "town", world.Places: "home", world.People: "ann", world.Monsters: "eel", world.Items: "potion",
		world.Vendors: "bar", world.Quests: "nap", world.Contracts: "job", world.Journal: "page", world.Shards: "seal",
		world.Deeds: "walk", world.Standings: "warden", world.Endings: "rest", world.Anglers: "tom",
	} {
		for id, want := range map[string]string{"old": want, want: want, "gone": ""} {
			got, ok := w.Follow(collection, id)
			equal(t, fmt.Sprint(collection, " ", id), fmt.Sprint(got, ok), fmt.Sprint(want, want != ""))
		}
		equal(t, "the first of "+string(collection), w.IDs(collection)[0], want)
	}
	trophy, _ := w.Follow(world.Items, "trophy.old.glass_eye")
	equal(t, "a renamed monster's trophy", trophy, "trophy.eel.glass_eye")
}

func TestRecordsAreIndexedByPlace(t *testing.T) {
	w := worldtest.Load(t, vale)
	inn, home := w.Site("inn"), w.Site("home")
	equal(t, "person", inn.People[0], w.Person("ann"))
	equal(t, "vendor", inn.Vendors[0], w.Vendor("bar"))
	equal(t, "quest", inn.Quests[0], w.Quest("nap"))
	equal(t, "entry", inn.Entries[0], w.Entry("page"))
	equal(t, "contract", inn.Contracts[0], w.Contract("job"))
	equal(t, "offer", w.Offers("ann")[0], w.Contract("job"))
	equal(t, "road scene", w.RoadScenes()[0], w.Quest("toll"))
	equal(t, "rumoured", w.Rumoured(w.Place("home").Cell)[0], w.Quest("nap"))
	equal(t, "records elsewhere", len(home.People)+len(home.Quests)+len(w.Site("").Quests), 0)
	shared := w.PlacesAt(world.Cell{R: 10, C: 197})
	equal(t, "a shared cell", shared[0].MapName()+" "+shared[1].MapName(), "Birka Inn")
}

func TestOnlyAGateNamesAFlag(t *testing.T) {
	w := worldtest.Load(t, vale)
	for flag, want := range map[string]bool{"awake": true, "rich": true, "dreamt": false} {
		equal(t, flag, w.GateNames(flag), want)
	}
}

func TestTheLakeGivesTheNearestFishBelow(t *testing.T) {
	w := worldtest.Load(t, vale)
	equal(t, "below every fish", w.Fish(1, true), nil)
	equal(t, "by day", w.Fish(5, false), w.Monster("eel"))
	equal(t, "at night", w.Fish(5, true), w.Monster("ray"))
	equal(t, "at night, with no night fish", w.Fish(3, true), w.Monster("eel"))
	equal(t, "the least magic", w.LakeMagic()[0].ID, "pearl")
}

func TestEveryItemExistsOnce(t *testing.T) {
	w := worldtest.Load(t, vale, "rules: {loot: {qualities: [{prefix: Worn, bonus: -1}, {bonus: 0}, {prefix: Worn, bonus: -1}]}}")
	for id, want := range map[string]string{
		"potion": "Tea 0 gp, level 0", "bow": "Bow 30 gp, level 0", "bow+2": "Bow +2 200 gp, level 10", "bow-1": "Worn Bow 24 gp, level 0",
		"trophy.eel": "Skin 0 gp, level 0",
	} {
		item := w.Item(id)
		equal(t, id, fmt.Sprintf("%s %d gp, level %d", item.Name, item.Sell, item.MinLevel), want)
	}
	ids := w.IDs(world.Items)
	equal(t, "distinct ids", len(slices.Compact(slices.Sorted(slices.Values(ids)))), len(ids))
}

func TestEveryMentionOfAnIDIsListed(t *testing.T) {
	w := worldtest.Load(t, vale, `
quests:
  - id: all
    title: T
    completion: {favorMin: {ann: 1}, items: [Tea], battles: [loft], countMin: [{path: visited.inn, min: 1}, {path: faith, min: 1}]}
    onComplete:
      - {kind: combat, key: eel, onWin: [{kind: reward, items: [pearl, {name: Rope}]}, {kind: item_remove, anyOf: [crown]}]}
    itemChain: [{action: grant, id: crown}]`)
	var got []string
	for _, ref := range w.Refs() {
		if ref.At[0] == "quests" && ref.At[1] == "2" {
			got = append(got, fmt.Sprintf("%s %s %s%s soft=%t", ref.At[2:], ref.Collection, ref.Prefix, ref.ID, ref.Soft))
		}
	}
	want := []string{
		"completion.favorMin.ann people ann soft=false",
		"completion.items[0] items Tea soft=true",
		"completion.battles[0] battles loft soft=true",
		"completion.countMin[0].path places visited.inn soft=false",
		"onComplete[0].key monsters eel soft=false",
		"onComplete[0].onWin[0].items[0] items pearl soft=false",
		"onComplete[0].onWin[1].anyOf[0] items crown soft=true",
		"itemChain[0].id items crown soft=false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
