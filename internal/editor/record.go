package editor

import (
	"cmp"
	"net/url"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/editor/form"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/world"
)

func (s *sitting) shelf() frame.Shelf {
	shelf, _ := frame.SectionOf(s.section.Name)
	return shelf
}

func (s *sitting) title() string {
	switch {
	case s.section.Single:
		return s.shelf().Label
	case s.section.Name == "roads":
		return s.now.catalog().Name("roads", s.root.Word("from")+" "+s.root.Word("to"))
	}
	return form.Shortened(cmp.Or(s.root.Word(s.section.Title), s.id, "A new "+s.section.Noun))
}

func (s *sitting) view() frame.View {
	view := frame.View{Title: s.title(), Under: frame.SectionURL(s.section.Name), Bare: true}
	_, _, exists := s.current()
	if !exists && !s.isNew && s.etag == "" {
		view.Bare, view.Title, view.Body = false, "There is no such "+s.section.Noun, s.missing()
		return view
	}
	preview := s.preview()
	view.Body = Div(Class("desk"), g.If(preview != nil, Data("beside", "")), s.form(exists), preview)
	return view
}

func (s *sitting) missing() g.Node {
	if now, renamed := s.now.World.Follow(world.Collection(s.section.Name), s.id); renamed && now != s.id {
		return P(g.Text("It has been renamed to "), A(Href(frame.RecordURL(s.section.Name, now)), g.Text(now)), g.Text("."))
	}
	return P(g.Text("No file that can be read has the id "), Code(g.Text(s.id)), g.Text(". "),
		A(Href(frame.SectionURL(s.section.Name)), g.Text("See those that there are.")))
}

func (s *sitting) form(exists bool) g.Node {
	dirty, own := s.isDirty(), exists && !s.section.Single
	var findings, toFindings g.Node
	if exists {
		findings, toFindings = s.ownFindings()
	}
	drawing := form.Drawing{
		Root: s.root, Catalog: s.now.catalog(), Faults: s.faults, Suggested: s.suggestions(),
		Menu: s.menu, Held: s.held, Focus: s.focus, FixedID: !s.isNew && s.original().Word("id") != "",
	}
	return Form(ID("record"), Method("post"), Action(s.address), AutoComplete("off"),
		Data("keep", s.Workspace.Dir()+" "+s.address), Data("dirty", strconv.FormatBool(dirty)), g.If(s.isNew, Data("new", "")),
		s.state(),
		Div(Class("sheet"), Data("key", "sheet"),
			s.heading(),
			Div(Class("notices"), Data("key", "notices"), s.conflict(), s.refusals(), s.renameWarnings(), findings),
			Div(Data("key", "fields"), drawing.Node()),
			g.Iff(own, s.upkeep),
		),
		Div(Class("savebar"), Data("key", "savebar"),
			Button(Type("submit"), ID("save"), Class("primary"), g.Text("Save")),
			Span(ID("state"), Class("grow muted"), g.Text(s.standing(dirty))),
			toFindings,
			g.If(dirty, action("plain", "revert", "Discard")),
		),
	)
}

func (s *sitting) standing(dirty bool) string {
	switch _, _, file, _ := s.now.Record(s.section.Name, s.id); {
	case s.isNew:
		return "Not saved yet"
	case dirty:
		return "Unsaved changes"
	case file == "":
		return "Not in any file"
	default:
		return "Saved in " + file
	}
}

// state is all that the next request needs, beside the controls.
func (s *sitting) state() g.Node {
	hidden := func(name, value string) g.Node { return Input(Type("hidden"), Name(name), Value(value)) }
	path := func(n *draft.Node) string {
		if n == nil {
			return ""
		}
		return cmp.Or(n.Path, ".")
	}
	marks := url.Values{}
	for at, fault := range s.faults {
		marks.Set(at, fault)
	}
	return Div(Data("key", "state"),
		hidden("_draft", s.root.String()), hidden("_base", string(s.base)), hidden("_etag", s.etag),
		hidden("_faults", marks.Encode()), hidden("_menu", path(s.menu)), hidden("_held", path(s.held)))
}

func (s *sitting) heading() g.Node {
	shelf := s.shelf()
	return Header(Class("sheet-head"),
		Div(Class("grow"),
			g.If(!s.section.Single, A(Class("rubric"), Href(frame.SectionURL(shelf.Name)), g.Text(shelf.Label))),
			H1(g.Text(s.title())),
			g.If(s.section.Single, P(Class("aside"), g.Text(shelf.Help)))),
		Div(Class("likeness"), s.likeness()))
}

// likeness is the picture that the game will draw for the record.
func (s *sitting) likeness() g.Node {
	seed := cmp.Or(s.root.Word("id"), s.suggestions()["id"])
	scenery := func(ground world.Ground) g.Node {
		return art.Landscape(art.Setting{Ground: ground, Seed: seed, Hour: 10})
	}
	switch s.section.Name {
	case "places":
		return scenery(cmp.Or(s.now.World.Terrain(s.root.Word("terrain")), &world.Terrain{}).Ground)
	case "terrains":
		return scenery(world.Ground(s.root.Word("ground")))
	case "people":
		return art.Device(seed)
	case "monsters":
		return art.Creature(world.Shape(s.root.Word("shape")), seed, s.root.Word("voidTainted") == "true")
	case "items":
		return art.ItemIcon(world.ItemType(s.root.Word("type")))
	}
	return nil
}

func (s *sitting) preview() g.Node {
	if s.section.Name != "quests" || !s.Has("/preview") {
		return nil
	}
	pane := P(Class("aside"), g.Text("Save the quest, and you can play it here as you write."))
	if !s.isNew {
		pane = IFrame(Title("Play from here"), Src("/preview/?quest="+url.QueryEscape(s.id)))
	}
	return Aside(Class("beside"), Data("key", "preview"), Aria("label", "Preview"), pane)
}
