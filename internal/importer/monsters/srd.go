package monsters

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/srd"
	"codexofconquest/internal/world"
)

func textOf(entry srd.Object, key string) string { return tidy(entry.Text(key)) }

var jsonStart = regexp.MustCompile(`^\s*(\{|\[\s*([{\["\]]|$))`)

// looksLikeJSON is false for a sheet with a title such as "[Draft] Bestiary".
func looksLikeJSON(text string) bool { return jsonStart.MatchString(text) }

func isSRD(text string) bool {
	if !strings.Contains(text, `"hit_points"`) && !strings.Contains(text, `"armor_class"`) {
		return false
	}
	list, err := srd.Entries([]byte(text))
	return err != nil || slices.ContainsFunc(list, srd.Object.IsMonster)
}

func readSRD(text string) (drafts []*draft, notes []Note, err error) {
	list, err := srd.Entries([]byte(text))
	switch {
	case err != nil:
		return nil, nil, err
	case len(list) > MaxRows:
		return nil, nil, errTooMany
	case !slices.ContainsFunc(list, srd.Object.IsMonster):
		return nil, nil, srd.ErrNoMonsters
	}
	for i, entry := range list {
		drafts = append(drafts, fromSRD(i+1, entry))
	}
	return drafts, nil, nil
}

func fromSRD(position int, entry srd.Object) *draft {
	d := &draft{row: position}
	if !entry.IsMonster() {
		d.fault("this entry has no armor_class or hit_points. Fix: give them, if it is a monster")
		return d
	}
	d.identify(world.Slug(cmp.Or(textOf(entry, "index"), textOf(entry, "slug"))), textOf(entry, "name"))
	d.AC, d.HP = d.number(armour, tidy(entry.Armour())), d.number(hitPoints, textOf(entry, "hit_points"))
	if challenge := textOf(entry, "challenge_rating"); challenge != "" {
		d.tierFromChallenge(challenge)
	} else {
		d.tierFromWorth()
	}
	d.proposeShape(textOf(entry, "type"))
	d.proposeTaint(textOf(entry, "type"))
	d.ensureTrophy()
	kept := d.bestAttack(entry.List("actions"))
	if lost := leftOut(entry, kept); len(lost) > 0 {
		d.note(LeftOut, "it comes without %s", phrase.List(lost))
	}
	return d
}

// bestAttack takes the attack with the highest mean damage, then the highest bonus, and gives its index or -1.
func (d *draft) bestAttack(actions []srd.Object) int {
	var best *draft
	kept := -1
	for i, action := range actions {
		roll := damageOf(action)
		if roll == "" || action["attack_bonus"] == nil {
			continue
		}
		attack := &draft{}
		attack.Atk = attack.number(toHit, textOf(action, "attack_bonus"))
		attack.damage(roll)
		for _, fault := range attack.faults {
			d.fault("in %s, %s", quote(textOf(action, "name")), fault)
		}
		if best == nil || cmp.Or(attack.Damage().TwiceMean()-best.Damage().TwiceMean(), attack.Atk-best.Atk) > 0 {
			best, kept = attack, i
		}
	}
	if best == nil {
		d.DmgCount, d.DmgDie = 1, 1
		d.note(Assumed, "it has no attack that rolls to hit and deals damage, so it was given +0 and 1d1. Fix: set atk and the dice")
		return kept
	}
	d.Atk, d.DmgCount, d.DmgDie, d.DmgFlat = best.Atk, best.DmgCount, best.DmgDie, best.DmgFlat
	d.notes = append(d.notes, best.notes...)
	return kept
}

// damageOf is an action's first damage. Older copies keep it on the action itself, with the bonus apart.
func damageOf(action srd.Object) string {
	part := action
	if parts := action.List("damage"); len(parts) > 0 {
		part = parts[0]
	}
	part = part.Choices()[0]
	roll := textOf(part, "damage_dice")
	if textOf(action, "damage_dice") != "" {
		roll = furtherDice.ReplaceAllString(roll, "")
	}
	return tidy(part.WithBonus(roll))
}

var furtherDice = regexp.MustCompile(` ?\+ ?\d+d\d+`)

// leftOut names what a stat block has and a monster here cannot.
func leftOut(entry srd.Object, kept int) (lost []string) {
	add := func(name string) {
		if name != "" {
			lost = append(lost, oneLine(name))
		}
	}
	for i, action := range entry.List("actions") {
		switch {
		case i != kept:
			add(textOf(action, "name"))
		case len(action.List("damage")) > 1 || furtherDice.MatchString(textOf(action, "damage_dice")):
			add("the extra damage of " + textOf(action, "name"))
		case strings.Contains(textOf(action, "desc"), "DC "):
			add("the further effect of " + textOf(action, "name"))
		}
	}
	for _, ability := range slices.Concat(entry.List("special_abilities"), entry.List("reactions")) {
		add(textOf(ability, "name"))
	}
	if len(entry.List("armor_class")) > 1 {
		add("every AC but the first")
	}
	for _, key := range []string{"legendary_actions", "damage_resistances", "damage_immunities", "damage_vulnerabilities"} {
		if value := textOf(entry, key); value != "" && value != "[]" {
			add(strings.ReplaceAll(key, "_", " "))
		}
	}
	return lost
}
