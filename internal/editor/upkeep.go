package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/world"
)

// mostUsers bounds the list of those who use a record.
const mostUsers = 60

// user is a record that mentions another.
type user struct {
	section, id string
	// where is the label of the field that holds the first mention.
	where string
	// needs is false if every mention may be left to dangle.
	needs bool
}

// users lists the other records that mention one, in the order of the world.
func (s *survey) users(section, id string) (users []user) {
	ids := map[string][]string{}
	for _, ref := range s.refs() {
		if !mentions(ref, section, id) {
			continue
		}
		holder, inside := schema.Of(ref.At[0]), ref.At[1:]
		next := user{section: holder.Name, needs: !ref.Soft}
		if !holder.Single {
			if ids[holder.Name] == nil {
				ids[holder.Name] = s.IDs(holder.Name)
			}
			index, _ := strconv.Atoi(inside[0])
			next.id, inside = ids[holder.Name][index], inside[1:]
		}
		next.where = holder.Fields.Named(inside[0]).Label
		if last := len(users) - 1; last >= 0 && users[last].section == next.section && users[last].id == next.id {
			users[last].needs = users[last].needs || next.needs
		} else if next.section != section || next.id != id {
			users = append(users, next)
		}
	}
	return users
}

// mentions takes in a monster's trophies, and the code of a battle.
func mentions(ref world.Ref, section, id string) bool {
	switch {
	case string(ref.Collection) == section, ref.Collection == world.Battles && (section == "places" || section == "monsters"):
		return ref.ID == id
	case ref.Collection == world.Items && section == "monsters":
		return strings.HasPrefix(ref.ID+".", world.TrophyID(id, nil, 0)+".")
	}
	return false
}

// link names a record, and leads to its form.
func (s *survey) link(section, id string) g.Node {
	shelf, _ := frame.SectionOf(section)
	return A(Href(frame.RecordURL(section, id)), g.Text(cmp.Or(s.catalog().Name(section, id), shelf.Label)))
}

func (s *survey) userList(users []user) g.Node {
	return Ul(Class("users"), g.Map(users[:min(len(users), mostUsers)], func(u user) g.Node {
		return Li(s.link(u.section, u.id), Small(g.Text(phrase.Capital(schema.Of(u.section).Noun)+" · "+u.where)))
	}), g.If(len(users) > mostUsers, Li(Class("aside"), g.Textf("and %d more", len(users)-mostUsers))))
}

// upkeep is who uses the record, and the ways to rename and delete it.
func (s *sitting) upkeep() g.Node {
	users := s.now.users(s.section.Name, s.id)
	blockers := slices.DeleteFunc(slices.Clone(users), func(u user) bool { return !u.needs })
	deletion := g.Group{P(g.Text("Undo can bring it back.")), action("plain", "delete", "Delete "+s.called())}
	if len(blockers) > 0 {
		deletion = g.Group{P(g.Text("It cannot be deleted while these need it:")), s.now.userList(blockers)}
	}
	to := s.id
	if s.posted.Has("_to") {
		to = s.posted.Get("_to")
	}
	return Div(Class("upkeep"), Data("key", "upkeep"),
		g.If(len(users) > 0, Details(ID("users"), Data("key", "users"), g.If(len(users) <= 6, g.Attr("open")),
			Summary(g.Text(fmt.Sprintf("Used by %d", len(users)))), s.now.userList(users))),
		g.If(s.section.Name != "roads", Details(ID("rename"), Data("key", "rename"),
			Summary(g.Text("Rename the id "), Code(g.Text(s.id))),
			P(g.Text("Every reference follows, and so do players' saves. Prose is left as it is.")),
			Div(Class("row"), Input(Name("_to"), Value(to), Aria("label", "The new id"), Data("enter", "rename"), g.Attr("spellcheck", "false")),
				action("plain", "rename", "Rename")))),
		Details(ID("delete"), Data("key", "delete"), Summary(g.Text("Delete")), deletion),
	)
}
