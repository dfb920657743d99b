package check

import (
	"slices"
	"strings"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// model is a world as a graph.
type model struct {
	graph
	*notes
	w     *world.World
	atlas *atlas.Atlas
	// doubts are the words in what failed to load. Whatever they name is taken to be within reach.
	doubts worldfs.Doubts
	limits heroLimits

	pools map[fact]node
	// facts lists the keys of pools, in the order that they were made.
	facts   []fact
	marks   map[claim]node
	claims  map[node]claim
	sources map[fact]*source
	// untouched has, for a fact, the node that holds until the fact first does.
	untouched map[fact]node
	// causes say why the nodes that can never come about cannot.
	causes map[node]cause

	goals        []goal
	branches     []*branch
	conjunctions []conjunction
	raced        []racedQuest

	// cut are the nodes found to be impossible once the graph was built, and base is the run without them.
	cut  []node
	base reach
}

// goal is something written that a player should be able to get to.
type goal struct {
	node node
	// after is what the goal is part of. If that is out of reach, so is the goal, and there is no more to say.
	after node
	kind  string
	at    world.Location
	// noun, name and fate read: the quest "toll" can never start.
	noun, name, fate string
	// lacking is the cause if nothing at all leads to the goal.
	lacking cause
}

// cause is why something cannot be, with its fix. A kind takes the place of the goal's own.
type cause struct{ kind, why, fix string }

func newModel(loaded *worldfs.Loaded, n *notes) *model {
	m := &model{
		notes: n, w: loaded.World, doubts: loaded.Doubts(),
		pools: map[fact]node{}, marks: map[claim]node{}, claims: map[node]claim{}, sources: map[fact]*source{},
		untouched: map[fact]node{}, causes: map[node]cause{},
	}
	if slices.ContainsFunc(loaded.Findings, func(f worldfs.Finding) bool { return f.Section == "rules" && f.Severity == worldfs.Error }) {
		// The engine divides by these figures and indexes these tables, so faulty ones cannot be worked with.
		content := m.w.Content
		content.Rules = worldfs.StandardRules()
		m.w, m.doubts.Unread = world.New(content), true
	}
	m.atlas, m.limits = atlas.New(m.w), limitsOf(m.w)
	m.add(0, 0) // always
	m.add(0, 0) // maybe

	m.buildHero()
	m.buildLand()
	m.buildQuests()
	m.buildPeople()
	m.buildTrade()
	m.buildLake()
	m.buildMonsters()
	m.buildCampaign()
	m.buildItems()
	m.seal()
	m.cutRivals()
	m.base = m.run(m.cut, nil)
	return m
}

func (m *model) want(g goal) { m.goals = append(m.goals, g) }

// impossible is a node that never comes about.
func (m *model) impossible(c cause) node {
	n := m.add(1, 0)
	m.causes[n] = c
	return n
}

// doubted reports whether something that failed to load may have to do with an id or name.
func (m *model) doubted(id string) bool {
	if m.doubts.Unread && (id == "" || strings.Contains(id, " ")) || m.doubts.Words[id] {
		return true
	}
	_, owner, made := strings.Cut(id, ".")
	return made && m.doubts.Words[owner]
}
