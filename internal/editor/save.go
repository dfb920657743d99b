package editor

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/worldedit"
)

// changes are the fields that differ from those that the form was opened with. Null removes one.
func (s *sitting) changes() map[string]json.RawMessage {
	was, now := s.original().Fields(), s.root.Fields()
	for name, value := range was {
		if now[name] == nil {
			now[name] = []byte("null")
		} else if bytes.Equal(value, now[name]) {
			delete(now, name)
		}
	}
	return now
}

func (s *sitting) save() {
	s.follow()
	_, etag, exists := s.current()
	clear(s.faults)
	switch {
	case exists && etag != s.etag:
		s.said = "Not saved: the file has changed too. Choose what to keep."
		return
	case exists && !s.isDirty():
		s.said = "Nothing has changed."
		return
	}
	s.menu, s.held = nil, nil
	s.takeNames()
	if !exists {
		s.takeSuggestions()
	}
	if !s.markBlanks(exists) {
		s.write(exists)
	}
}

// takeNames puts a record's id wherever the author has typed its name.
func (s *sitting) takeNames() {
	s.root.Walk(func(n *draft.Node) {
		if n.Typed {
			n.Text = s.now.catalog().Resolve(n.Shape(), n.Text)
		}
	})
}

// markBlanks reports whether something needed is blank, among the fields that are to be written.
func (s *sitting) markBlanks(exists bool) bool {
	original, suggested := s.original(), s.suggestions()
	for _, blank := range s.root.Blanks() {
		top, _, _ := strings.Cut(blank.Path, ".")
		if suggested[blank.Path]+suggested[blank.Path+".0"] == "" && (!exists || !draft.Same(s.root.Kid(top), original.Kid(top))) {
			s.faults[blank.Path], s.said = "This is needed.", "Not saved yet: something needed is blank."
		}
	}
	return len(s.faults) > 0
}

func (s *sitting) write(exists bool) {
	s.root.Prune()
	id := s.root.Word("id")
	switch {
	case s.section.Name == "roads":
		id = s.root.Word("from") + " " + s.root.Word("to")
	case s.section.Single:
		id = ""
	}
	edit, verb := worldedit.Edit{Op: worldedit.Create, Section: s.section.Name, ID: id, Value: s.root.JSON()}, "add"
	if exists {
		edit.ID, edit.IfMatch, edit.Op, verb = s.id, s.etag, worldedit.Replace, "change"
		// A patch reads null as "remove", so it cannot bring a quest in silence, nor end that.
		if changes := s.changes(); string(changes["onActivate"]) != "null" {
			edit.Op = worldedit.Patch
			edit.Value, _ = json.Marshal(changes) // each value is JSON already
		}
	}
	_, err := s.Workspace.Apply(worldedit.Change{Label: verb + " " + s.called(), Edits: []worldedit.Edit{edit}})
	if err != nil {
		s.refuse("Not saved", err, id)
		return
	}
	s.moveTo(id, "Saved.")
}

// called is how a message names the record.
func (s *sitting) called() string {
	if s.section.Single {
		return "the " + s.section.Noun
	}
	return fmt.Sprintf("the %s “%s”", s.section.Noun, s.title())
}

// refuse shows why a change was not made. The faults that lie in the record with that id mark its fields.
func (s *sitting) refuse(what string, err error, id string) {
	s.now = s.survey()
	var refused *worldedit.RefusedError
	switch {
	case errors.As(err, new(*worldedit.StaleError)):
		s.follow()
		s.said = what + ": the file has changed since you opened this."
	case errors.As(err, &refused):
		s.said = what + ": see what is marked."
		for _, finding := range refused.Findings {
			if finding.Section == s.section.Name && (finding.Key == id || s.section.Name == "roads") {
				at := s.root.Nearest(finding.Field)
				s.faults[at.Path] = strings.TrimSpace(s.faults[at.Path] + " " + inFormWords(finding, at))
			} else {
				s.refusal = append(s.refusal, finding)
			}
		}
	case errors.Is(err, worldedit.ErrExists) && s.isNew && s.root.Kid("id") != nil:
		s.faults["id"], s.said = "Another "+s.section.Noun+" has this id.", what+": see what is marked."
	default:
		s.said = what + ": " + err.Error() + "."
		s.faults[""] = s.said
	}
}

// settle saves over a version that the author has been shown, with the parts of it that they picked.
func (s *sitting) settle(merge bool) {
	record, etag, exists := s.current()
	if !exists || etag != s.posted.Get("_seen") {
		s.said = "Not saved: the file has changed again."
		return
	}
	for _, difference := range s.differences() {
		if merge && s.picksTheirs(difference) {
			difference.TakeTheirs()
		}
	}
	s.base, s.etag = record, etag
	s.save()
}

func (s *sitting) rename(to string) {
	if s.follow(); s.isDirty() {
		s.said = "Save or discard your changes before you rename."
		return
	}
	if renamed, err := s.Workspace.Rename(s.section.Name, s.id, to, s.etag); errors.Is(err, worldedit.ErrExists) {
		s.said = "Not renamed: another " + s.section.Noun + " has the id " + to + "."
	} else if err != nil {
		s.refuse("Not renamed", err, cmp.Or(to, s.id))
	} else {
		s.recounts = renamed.Recounts(s.section.Name, s.id, to)
		s.moveTo(to, "Renamed to "+to+", with every reference.")
	}
}

func (s *sitting) delete() {
	edit := worldedit.Edit{Op: worldedit.Delete, Section: s.section.Name, ID: s.id, IfMatch: s.etag}
	if _, err := s.Workspace.Apply(worldedit.Change{Label: "delete " + s.called(), Edits: []worldedit.Edit{edit}}); err != nil {
		s.refuse("Not deleted", err, s.id)
		return
	}
	s.said = "Deleted " + s.called() + ". Undo brings it back."
	s.now, s.deleted, s.address = s.survey(), true, frame.SectionURL(s.section.Name)
}
