package editor

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/worldfs"
)

// maxFormBytes bounds a posted form, which holds a record three times over.
const maxFormBytes = 8 << 20

// sitting is one request's work on one record.
type sitting struct {
	*editor
	now     *survey
	section *schema.Section
	id      string
	isNew   bool
	// address is where the form is, and posts to.
	address string
	posted  url.Values

	root *draft.Node
	// base is the record as the form was opened from it, and etag its tag then.
	base json.RawMessage
	etag string

	// faults are by path. Refusal has those of a refused change that lie in no field of this record.
	faults  map[string]string
	refusal []worldfs.Finding
	// recounts are the warnings of a rename that has just been made.
	recounts          []worldfs.Finding
	menu, held, focus *draft.Node
	said              string
	deleted           bool
}

func (e *editor) record(w http.ResponseWriter, r *http.Request) {
	s := &sitting{editor: e, now: e.survey(), id: r.PathValue("id"), isNew: r.PathValue("new") != "", address: r.URL.RequestURI()}
	s.section = schema.Of(cmp.Or(r.PathValue("new"), r.PathValue("section")))
	switch {
	case s.section == nil, s.section.Single && (s.isNew || s.id != ""):
		http.NotFound(w, r)
		return
	case !s.section.Single && !s.isNew && s.id == "":
		e.table(w, r, s.now, s.section)
		return
	case r.Method != http.MethodPost:
		s.open(r.URL.Query())
	default:
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		if err := s.resume(r); err != nil {
			http.Error(w, "Nothing was changed: "+err.Error()+".", http.StatusBadRequest)
			return
		}
		s.do(s.posted.Get("_do"), r.URL.Query())
	}
	w.Header().Set("Editor-Said", url.PathEscape(s.said))
	w.Header().Set("Editor-Address", s.address)
	if s.deleted {
		e.table(w, r, s.now, s.section)
		return
	}
	e.Render(w, r, s.now.Snapshot, s.view())
}

// current is the record as the files now have it. World, rules and lake are there even before they are written.
func (s *sitting) current() (record json.RawMessage, etag string, exists bool) {
	record, etag, _, exists = s.now.Record(s.section.Name, s.id)
	if !exists || s.isNew {
		return []byte("{}"), "", s.section.Single
	}
	return record, etag, true
}

// open starts afresh from the files.
func (s *sitting) open(presets url.Values) {
	s.base, s.etag, _ = s.current()
	s.root, s.faults, s.menu, s.held = draft.Read(s.section, s.base), map[string]string{}, nil, nil
	if s.isNew {
		s.root = s.newDraft(presets)
		s.base = s.root.JSON()
	}
}

// resume takes up the draft that a form has posted.
func (s *sitting) resume(r *http.Request) (err error) {
	if err := r.ParseForm(); errors.As(err, new(*http.MaxBytesError)) {
		return fmt.Errorf("the form is over the limit of %d MiB", maxFormBytes>>20)
	} else if err != nil {
		return fmt.Errorf("the form cannot be read: %w", err)
	}
	s.posted, s.faults = r.PostForm, map[string]string{}
	s.base, s.etag = []byte(s.posted.Get("_base")), s.posted.Get("_etag")
	if s.root, err = draft.Resume(s.section, s.posted.Get("_draft")); err != nil {
		return fmt.Errorf("the form's draft cannot be read: %w", err)
	}
	marks, _ := url.ParseQuery(s.posted.Get("_faults")) // a mark that cannot be read comes back at the next save
	for _, path := range s.root.Type(s.posted) {
		for node := s.root.At(path); node != nil; node = node.Parent {
			marks.Del(node.Path)
		}
	}
	for path := range marks {
		s.faults[path] = marks.Get(path)
	}
	s.menu, s.held = s.node(s.posted.Get("_menu")), s.node(s.posted.Get("_held"))
	return nil
}

// node finds a path that a button gave, in which the record itself is ".".
func (s *sitting) node(path string) *draft.Node {
	if path == "" {
		return nil
	}
	return s.root.At(strings.TrimPrefix(path, "."))
}

func (s *sitting) original() *draft.Node { return draft.Read(s.section, s.base) }

func (s *sitting) isDirty() bool { return !draft.Same(s.root, s.original()) }

// follow takes up a change to the files, if that costs the author nothing.
func (s *sitting) follow() {
	record, etag, exists := s.current()
	if exists && etag != s.etag && (!s.isDirty() || draft.Same(s.root, draft.Read(s.section, record))) {
		s.open(nil)
	}
}

func (s *sitting) do(action string, presets url.Values) {
	verb, rest, _ := strings.Cut(action, " ")
	path, choice, _ := strings.Cut(rest, " ")
	at := s.node(path)
	switch verb {
	case "", "sync":
		s.follow()
	case "restore":
		if s.follow(); s.isDirty() {
			s.said = "Your unsaved changes are back."
		}
	case "save":
		s.save()
	case "keep", "merge":
		s.settle(verb == "merge")
	case "revert":
		s.open(presets)
	case "rename":
		s.rename(strings.TrimSpace(s.posted.Get("_to")))
	case "delete":
		s.delete()
	case "menu":
		s.menu = unless(s.menu, at)
	case "hold":
		if s.held = unless(s.held, at); s.held != nil {
			s.said = "Now choose “Put it here” in any list of steps."
		}
	default:
		if at != nil {
			s.focus, s.menu, s.held = s.root.Do(verb, at.Path, choice), nil, nil
			clear(s.faults) // their paths may have moved
		}
	}
}

// unless gives the node that was pressed, or nil if it was pressed for the second time.
func unless(was, pressed *draft.Node) *draft.Node {
	if was == pressed {
		return nil
	}
	return pressed
}

// moveTo makes this the form of a record that has just been written.
func (s *sitting) moveTo(id, said string) {
	s.now, s.id, s.isNew, s.said = s.survey(), id, false, said
	s.address, s.posted = frame.RecordURL(s.section.Name, id), nil
	s.open(nil)
}
