package builder

import (
	"cmp"
	"errors"
	"net/http"

	"codexofconquest/internal/importer"
	"codexofconquest/internal/worldedit"
)

// whenReadable runs an import only on a world that was read whole.
func whenReadable(handle func(*call) *reply) func(*call) *reply {
	return func(c *call) *reply {
		if err := importer.Ready(c.Snapshot); err != nil {
			return faulty(c.Findings).with(object{"error": err.Error()})
		}
		return handle(c)
	}
}

func importBook(c *call) *reply {
	if missing := c.body.missing("book"); missing != nil {
		return lacking(http.StatusBadRequest, "missing", missing)
	}
	change, report, err := importer.Book(c.World, c.raw)
	if err != nil {
		return unreadable(err)
	}
	if refusal := c.apply(change); refusal != nil {
		return refusal
	}
	return created(c.saved(answerWith(report).with(object{"saved": true}), "", ""))
}

func importFile(c *call) *reply {
	change, report, err := importer.Plan(c.World, cmp.Or(c.query.Get("name"), "the body"), c.raw, importer.Options{Replace: c.on("replace")})
	if err != nil {
		return unreadable(err)
	}
	if c.on("dryRun") {
		return answerWith(report).with(object{"dryRun": true})
	}
	if refusal := c.apply(change); refusal != nil {
		return refusal
	}
	return created(c.saved(answerWith(report), "", ""))
}

func unreadable(err error) *reply {
	if refused, is := errors.AsType[*worldedit.RefusedError](err); is {
		return faulty(refused.Findings)
	}
	return refuse(http.StatusBadRequest, "%v", err)
}
