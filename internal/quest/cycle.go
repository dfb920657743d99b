package quest

import (
	"cmp"
	"slices"

	"codexofconquest/internal/event"
	"codexofconquest/internal/world"
)

// Draw moves the life cycle on at the hero's place: quests there turn active, and then one active quest
// completes or starts by itself. It reports whether anything changed, in which case the caller runs and draws again.
func (m Machine) Draw() bool {
	w, place := m.Sheet.World, m.Host.PlaceID()
	changed := false
	for _, q := range w.Site(place).Quests {
		if q.Type != world.EpicQuest && m.Status(q.ID) == "" && m.Open(q) {
			m.Activate(q)
			changed = true
		}
	}
	for _, id := range m.Active {
		switch q := w.Quest(id); {
		case q.Auto && m.CanStart(q):
			m.Start(q)
			return true
		case place != "" && q.Completion != nil && m.Completes(q.Completion):
			m.complete(q)
			return true
		case q.Completion == nil && m.Quests[id].Begun && m.ParkedScene(id) == nil && len(m.Scenes) == 0:
			// Its bits have ended, and an edit has taken away the completion that it was waiting for.
			m.finish(&Scene{Quest: id, Role: Telling})
			return true
		}
	}
	return changed
}

// Activate turns a quest active, unless it has a status already.
func (m Machine) Activate(q *world.Quest) {
	if m.Status(q.ID) != "" {
		return
	}
	if m.Quests == nil {
		m.Quests = map[string]*Progress{}
	}
	m.Quests[q.ID] = &Progress{Status: Active}
	m.Active = append(m.Active, q.ID)
	switch {
	case q.OnActivate.Msg != "":
		m.tell(q.OnActivate.Msg)
	case !q.OnActivate.Silent && q.Road == nil:
		m.Host.Emit(event.QuestBegan{Title: q.Title})
	}
}

// Unstarted reports whether an active quest has bits that the player has yet to start.
func (m Machine) Unstarted(q *world.Quest) bool {
	return len(q.Bits) > 0 && m.Status(q.ID) == Active && !m.Quests[q.ID].Begun
}

// CanStart reports whether a quest's bits can be started where the hero is.
func (m Machine) CanStart(q *world.Quest) bool {
	return m.Unstarted(q) && (q.ActivateNode == "" || q.ActivateNode == m.Host.PlaceID())
}

// OpensOnCheck is the check that starting the quest rolls at once: its first bit, if it has no text to read first.
func OpensOnCheck(q *world.Quest) *world.SkillCheck {
	check, _ := q.Bits[0].(*world.SkillCheck)
	if q.VignetteText != "" || q.Auto || q.Road != nil {
		return nil
	}
	return check
}

// Start begins a quest's bits.
func (m Machine) Start(q *world.Quest) {
	m.Quests[q.ID].Begun = true
	vignette := q.VignetteText
	if q.VignetteTextAlt != "" && m.flag(q.VignetteFlag) {
		vignette = q.VignetteTextAlt
	}
	m.tell(vignette)
	m.Scenes = append(m.Scenes, &Scene{
		ID: q.ID, Title: q.Title, Quest: q.ID, Place: q.ActivateNode, Role: Telling,
		Bits: q.Bits, Top: len(q.Bits), Primed: OpensOnCheck(q) != nil,
		Pressing: q.Auto || q.Road != nil, Passing: q.Road != nil,
	})
}

func (m Machine) complete(q *world.Quest) {
	m.setStatus(q.ID, Complete)
	m.Parked = slices.DeleteFunc(m.Parked, func(scene *Scene) bool { return scene.Quest == q.ID })
	m.Scenes = append(m.Scenes, &Scene{
		ID: q.ID, Title: q.Title, Quest: q.ID, Place: m.Host.PlaceID(), Role: Closing, Bits: q.OnComplete,
	})
}

// Play queues bits that belong to no quest, such as those of a line of talk.
func (m Machine) Play(id, title string, bits world.Bits) {
	if len(bits) > 0 {
		m.Scenes = append(m.Scenes, &Scene{ID: id, Title: title, Place: m.Host.PlaceID(), Role: Aside, Bits: bits})
	}
}

// finish does what follows a scene's last bit.
func (m Machine) finish(scene *Scene) {
	q := m.Sheet.World.Quest(scene.Quest)
	switch {
	case q == nil:
	case scene.Role == Closing:
		for i := range q.ItemChain {
			m.runStep(&q.ItemChain[i])
		}
		m.Host.Emit(event.QuestEnded{Title: q.Title})
		m.tell(q.PassText)
		m.award(q)
	case scene.Settled:
		m.Host.Emit(event.QuestEnded{Title: q.Title, Failed: m.Status(q.ID) == Failed})
	case q.Completion == nil:
		m.setStatus(q.ID, Done)
		m.tell(q.PassText)
		if q.Road == nil {
			m.Host.Emit(event.QuestEnded{Title: q.Title})
		}
	}
}

func (m Machine) award(q *world.Quest) {
	if cmp.Or(q.Type, world.SideQuest) == world.SideQuest {
		m.GainXP(q.XPAward, event.ForDeeds)
	}
}

// GainXP pays experience. Levels queue for the player to take.
func (m Machine) GainXP(xp int, merit event.Merit) {
	if xp > 0 {
		m.Sheet.XP += xp
		m.Host.Emit(event.GainedXP{XP: xp, For: merit})
	}
}

// Pay adds gold, or if it is negative, takes it.
func (m Machine) Pay(gold int) {
	if gold != 0 {
		m.Sheet.Gold += gold
		m.Host.Emit(event.Paid{Gold: gold})
	}
}

// Objective is what to do next in a quest, and the id of the place to do it at, if there is one.
func (m Machine) Objective(q *world.Quest) (hint, place string) {
	hint, place = cmp.Or(q.Hint, q.Desc), q.WaypointNode
	for _, stage := range q.Stages {
		if m.Holds(stage.When) {
			hint, place = stage.Hint, cmp.Or(stage.WaypointNode, place)
			break
		}
	}
	switch {
	case m.Unstarted(q):
		place = cmp.Or(q.ActivateNode, place)
	case q.Completion != nil:
		place = cmp.Or(place, q.Completion.AtNode)
	}
	return hint, place
}
