package builder

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"

	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
)

// unlessStale refuses a request whose If-Match is not the tag of what it would change.
func (c *call) unlessStale(etag string, current any) *reply {
	header := strings.Join(c.request.Header.Values("If-Match"), ",")
	if header == "" || slices.ContainsFunc(strings.Split(header, ","), func(tag string) bool {
		tag = strings.Trim(strings.TrimPrefix(strings.TrimSpace(tag), "W/"), `"`)
		return etag != "" && (tag == etag || tag == "*")
	}) {
		return nil
	}
	return c.stale(etag, current)
}

// stale gives both versions, so that neither is lost.
func (c *call) stale(etag string, current any) *reply {
	return refuse(http.StatusConflict, "this has changed since you read it; merge yours with current, and send it with the new ETag").
		with(object{"stale": true, "current": current, "etag": etag, "yours": c.body})
}

func (c *call) etagOf(section, id string) string {
	_, etag, _, _ := c.Record(section, id)
	return etag
}

// edit makes one edit. It holds the record to what this call has seen, in case it is being saved by hand just now.
func (c *call) edit(op worldedit.Op, section, id string, value json.RawMessage) *reply {
	return c.apply(worldedit.Change{
		Label: strings.TrimSpace(string(op) + " " + section + " " + id),
		Edits: []worldedit.Edit{{Op: op, Section: section, ID: id, Value: value, IfMatch: c.etagOf(section, id)}},
	})
}

// apply gives a refusal, or else moves the call on to the changed world and gives nil.
func (c *call) apply(change worldedit.Change) *reply {
	if len(change.Edits) == 0 {
		return nil
	}
	return c.moveOn(c.ws.Apply(change))
}

func (c *call) moveOn(snapshot *worldedit.Snapshot, err error) *reply {
	if err == nil {
		c.view = c.viewOf(snapshot)
		return nil
	}
	if stale, is := errors.AsType[*worldedit.StaleError](err); is {
		return c.stale(stale.ETag, stale.Current).with(object{"error": stale.Error()})
	}
	if refused, is := errors.AsType[*worldedit.RefusedError](err); is {
		return faulty(refused.Findings)
	}
	switch {
	case errors.Is(err, worldedit.ErrNotFound):
		return refuse(http.StatusNotFound, "%v", err)
	case errors.Is(err, worldedit.ErrExists), errors.Is(err, worldedit.ErrNothingToUndo):
		return refuse(http.StatusConflict, "%v", err)
	default:
		return refuse(http.StatusInternalServerError, "%v", err)
	}
}

// faulty lists the faults under each name that the original has for them, and whole as findings.
func faulty(findings []worldfs.Finding) *reply {
	messages, failed := []string{}, []object{}
	for _, finding := range findings {
		message := finding.Msg
		if finding.Field != "" && !strings.HasPrefix(message, finding.Field) {
			message = finding.Field + ": " + message
		}
		if finding.Key == "" && finding.Line > 0 {
			message = fmt.Sprintf("%s:%d: %s", finding.File, finding.Line, message)
		}
		if finding.Fix != "" {
			message += ". Fix: " + finding.Fix
		}
		messages, failed = append(messages, message), append(failed, object{"field": finding.Field, "ok": false, "error": finding.Msg})
	}
	return refuse(http.StatusUnprocessableEntity, "nothing was changed: %s", strings.Join(messages, "; ")).
		with(object{"errors": messages, "worldErrors": messages, "failed": failed, "findings": list(findings)})
}

// saved marks the answer to a write. The path is the record's file, or else the world's folder.
func (c *call) saved(done *reply, section, id string) *reply {
	_, _, file, _ := c.Record(section, id)
	return done.with(object{"ok": true, "autoSaved": true, "savePath": filepath.Join(c.ws.Dir(), file)})
}

func created(r *reply) *reply {
	r.status = http.StatusCreated
	return r
}

func backup(c *call) *reply {
	path, size, err := c.ws.Backup()
	if err != nil {
		return refuse(http.StatusInternalServerError, "no backup was made: %v", err)
	}
	return answer(object{"ok": true, "backup": path, "primary": c.ws.Dir(), "bytes": size})
}

func undo(c *call) *reply {
	label, snapshot, err := c.ws.Undo()
	if refusal := c.moveOn(snapshot, err); refusal != nil {
		return refusal
	}
	return c.saved(answer(object{"undone": label, "version": snapshot.Version}), "", "")
}

func rename(c *call) *reply {
	name, id, to := cmp.Or(c.body.text("type"), c.body.text("section")), c.body.text("id"), c.body.text("to")
	section := sectionOf(name)
	if id == "" || to == "" || !slices.Contains(sections(), section) {
		return refuse(http.StatusBadRequest, "the body needs id, to, and a type such as quest or a section such as vendors")
	}
	current, etag, _, found := c.Record(section, id)
	if !found {
		return c.notFound(name, id)
	}
	if refusal := c.unlessStale(etag, current); refusal != nil {
		return refusal
	}
	if refusal := c.moveOn(c.ws.Rename(section, id, to, etag)); refusal != nil {
		return refusal
	}
	done := answer(object{"section": section, "from": id, "id": to, "warnings": c.Recounts(section, id, to)})
	return c.saved(done, section, to).tagged(c.etagOf(section, to))
}
