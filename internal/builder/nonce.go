package builder

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"
	"maps"
	"net/http"
	"slices"
	"time"
)

const nonceLife = 5 * time.Minute

// nonces are the permits to delete. They are used only while api.writing is held.
type nonces struct {
	now    func() time.Time
	issued map[string]permit
}

type permit struct {
	section, id string
	expires     time.Time
}

func newNonces(now func() time.Time) *nonces {
	if now == nil {
		now = time.Now
	}
	return &nonces{now: now, issued: map[string]permit{}}
}

func issueNonce(c *call) *reply {
	if missing := c.body.missing("type", "id"); missing != nil {
		return lacking(http.StatusBadRequest, "missing", missing)
	}
	name, id := c.body.text("type"), c.body.text("id")
	section := sectionOf(name)
	if name != "snapshot" && !slices.Contains(sections(), section) {
		return refuse(http.StatusBadRequest, "type must be node, quest, monster, npc, terrain, snapshot or the name of a section, not %s", c.body["type"])
	}
	now := c.nonces.now()
	maps.DeleteFunc(c.nonces.issued, func(_ string, old permit) bool { return now.After(old.expires) })
	var random [8]byte
	_, _ = rand.Read(random[:]) // It never fails.
	nonce, expires := hex.EncodeToString(random[:]), now.Add(nonceLife)
	c.nonces.issued[nonce] = permit{section, id, expires}
	return answer(object{"ok": true, "nonce": nonce, "type": name, "id": id, "expiresAt": expires.UTC().Format(time.RFC3339)})
}

// spendNonce refuses a request that does not bring a live nonce for the record.
func (c *call) spendNonce(section, id string) *reply {
	nonce := cmp.Or(c.request.Header.Get("X-Nonce"), c.query.Get("nonce"))
	held, known := c.nonces.issued[nonce]
	switch {
	case nonce == "":
		return refuse(http.StatusForbidden, "a delete needs a nonce; get one from POST /api/nonce, and send it as X-Nonce")
	case !known || c.nonces.now().After(held.expires):
		return refuse(http.StatusForbidden, "that nonce is unknown, used or expired; get another from POST /api/nonce")
	case held.section != section || held.id != id:
		return refuse(http.StatusForbidden, "that nonce is for %s %q, not for %s %q", held.section, held.id, section, id)
	}
	delete(c.nonces.issued, nonce)
	return nil
}
