package srd

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/dice/notation"
	"codexofconquest/internal/phrase"
)

func (r *reader) actions(b *Block, entry Object) {
	taken := map[string]bool{}
	read := func(keys ...string) (section []Action) {
		for _, key := range keys {
			for _, item := range entry.List(key) {
				for _, action := range r.action(item) {
					for name, n := action.Name, 2; taken[action.Name] && n <= MaxActions; n++ {
						action.Name = name + " " + strconv.Itoa(n)
					}
					taken[action.Name] = true
					section = append(section, action)
				}
			}
		}
		return section
	}
	b.Actions, b.Legendary = read("actions", "bonus_actions"), read("legendary_actions")
	b.Reactions, b.Traits = read("reactions"), read("special_abilities")
	if len(taken) > MaxActions {
		return // Check refuses it
	}
	for i := range b.Actions {
		b.resolve(&b.Actions[i])
	}
	for i := range b.Legendary {
		b.borrow(&b.Legendary[i])
	}
}

// action gives an action, and then its variants.
func (r *reader) action(item Object) []Action {
	a := Action{Name: cmp.Or(strings.Join(strings.Fields(item.Text("name")), " "), "Unnamed"), Desc: plain.Replace(item.Text("desc"))}
	a.Usage, a.Recharge = usageOf(item)
	if routines := routinesOf(item); len(routines) > 0 {
		return a.varied(len(routines), func(i int, v *Action) string {
			v.Routine = routines[i]
			return spell(routines[i])
		})
	}
	if choices := slices.Concat(item.List("attacks"), asObject(asObject(item["options"])["from"]).List("options")); len(choices) > 0 {
		all := []Action{a}
		for _, choice := range choices {
			name := cmp.Or(choice.Text("name"), a.Name)
			all = append(all, Action{Name: name, Variant: true, Save: r.listedSave(choice)})
		}
		return all
	}
	a.Save = saveOf(a.Desc)
	if a.ToHit = r.toHit(item, a.Desc); a.ToHit != nil {
		a.Ranged = strings.HasPrefix(a.Desc, "Ranged")
		options := hitOf(a.Desc)
		if len(options) == 0 && !strings.Contains(a.Desc, "Hit:") {
			options, a.Save = []option{{damage: listedDamage(item)}}, cmp.Or(a.Save, r.listedSave(item))
			if a.Save != nil && a.Save.Damage == options[0].damage {
				a.Save.Damage = ""
			}
		}
		return a.varied(len(options), func(i int, v *Action) string {
			v.Damage = options[i].damage
			return options[i].label
		})
	}
	if a.Save = cmp.Or(a.Save, r.listedSave(item)); a.Save == nil || a.Save.Damage == "" {
		a.Damage = listedDamage(item)
		if found := mentions(a.Desc); a.Damage == "" && len(found) > 0 && strings.Contains(found[0].roll, "d") {
			a.Damage = found[0].tagged()
		}
	}
	return []Action{a}
}

// varied gives the action as set for its first way, and a variant for each other, named by the label that set gives.
func (a Action) varied(ways int, set func(way int, variant *Action) (label string)) []Action {
	all := []Action{a}
	for way := range ways {
		variant := Action{Variant: true, ToHit: a.ToHit, Ranged: a.Ranged, Save: a.Save}
		if way == 0 {
			set(way, &all[0])
			continue
		}
		variant.Name = a.Name + " (" + set(way, &variant) + ")"
		all = append(all, variant)
	}
	return all
}

// toHit is nil for what is no attack. Older copies give those a bonus of 0.
func (r *reader) toHit(item Object, desc string) *int {
	written, _, isAttack := strings.Cut(desc, " to hit")
	_, written, labelled := strings.Cut(written, "Attack:")
	switch bonus := item.Text("attack_bonus"); {
	case bonus != "" && (bonus != "0" || isAttack || desc == "" && listedDamage(item) != ""):
		return new(r.number("attack_bonus", bonus))
	case isAttack && labelled:
		return new(r.number("the bonus to hit", written))
	default:
		return nil
	}
}

func listedDamage(item Object) (damage string) {
	parts := item.List("damage")
	if len(parts) == 0 {
		parts = []Object{item}
	}
	for _, part := range parts {
		part = part.Choices()[0]
		if roll := part.WithBonus(part.Text("damage_dice")); roll != "" {
			damage = phrase.Join(" + ", damage, mention{roll: roll, kind: strings.ToLower(part.name("damage_type"))}.tagged())
		}
	}
	return damage
}

func (r *reader) listedSave(item Object) *Save {
	dc := asObject(item["dc"])
	ability, known := abilityOf(dc.name("dc_type"))
	if !known {
		return nil
	}
	return &Save{ability, r.number("dc_value", dc.Text("dc_value")), listedDamage(item), dc.Text("success_type") == "half"}
}

func usageOf(item Object) (usage string, recharge int) {
	use := asObject(item["usage"])
	switch _, named, _ := strings.Cut(item.Text("name"), "(Recharge "); {
	case use.Text("type") == "per day":
		return use.Text("times") + "/day", 0
	case use.Text("type") == "recharge after rest":
		return "Recharges after a " + strings.Join(use.names("rest_types"), " or ") + " rest", 0
	case use.Text("type") == "recharge on roll":
		if recharge, _ = whole(use.Text("min_value")); recharge == 6 {
			return "Recharge 6", 6
		}
		return "Recharge " + strconv.Itoa(recharge) + "–6", recharge
	case named != "":
		recharge, _ = whole(named[:1])
	}
	return "", recharge
}

func routinesOf(item Object) (routines [][]Step) {
	add := func(items []Object) {
		var steps []Step
		for _, step := range items {
			if name := step.Text("action_name"); name != "" {
				steps = append(steps, Step{name, cmp.Or(step.Text("count"), "1")})
			}
		}
		if len(steps) > 0 {
			routines = append(routines, steps)
		}
	}
	add(item.List("actions"))
	for _, choice := range asObject(item["action_options"]).Choices() {
		add(append(choice.List("items"), choice))
	}
	return routines
}

func spell(routine []Step) (text string) {
	for _, step := range routine {
		if text = phrase.Join(", ", text, bare(step.Action)); step.Count != "1" {
			text += " ×" + step.Count
		}
	}
	return text
}

func bare(name string) string {
	name, _, _ = strings.Cut(name, " (")
	return name
}

// resolve makes each step name an action exactly: "Claws" may mean "Claw (Oni Form Only)". A step that names
// nothing is left to the prose.
func (b *Block) resolve(multiattack *Action) {
	stem := func(name string) string { return strings.TrimSuffix(strings.ToLower(bare(name)), "s") }
	var steps []Step
	for _, step := range multiattack.Routine {
		if i := slices.IndexFunc(b.Actions, func(a Action) bool { return stem(a.Name) == stem(step.Action) }); i >= 0 && b.Action(step.Action) == nil {
			step.Action = b.Actions[i].Name
		}
		if step.Count = b.counted(step.Count); step.Count != "" && b.Action(step.Action) != nil {
			steps = append(steps, step)
		}
	}
	multiattack.Routine = steps
}

// counted turns "Number of Heads" into what a trait gives, as in "has five heads".
func (b *Block) counted(count string) string {
	if _, err := notation.Parse(count); err == nil {
		return count
	}
	things := strings.TrimPrefix(strings.ToLower(count), "number of ")
	for i, number := range strings.Fields("two three four five six seven eight nine ten") {
		if slices.ContainsFunc(b.Traits, func(trait Action) bool { return strings.Contains(trait.Desc, "has "+number+" "+things) }) {
			return strconv.Itoa(i + 2)
		}
	}
	return ""
}

// borrow makes "The dragon makes a tail attack" roll that attack.
func (b *Block) borrow(legendary *Action) {
	_, made, _ := strings.Cut(strings.ToLower(legendary.Desc), " makes ")
	for _, action := range b.Actions {
		if !legendary.Rollable() && action.ToHit != nil && strings.Contains(made, strings.TrimSuffix(strings.ToLower(bare(action.Name)), "s")) {
			legendary.Routine = []Step{{action.Name, "1"}}
		}
	}
}
