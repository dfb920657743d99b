package e2e

import (
	"net/http"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
)

func editWithAToken(t *testing.T, in installed) {
	t.Setenv("WBAPI_TOKEN", "sesame")
	in.run(t, "init", "guarded")
	editor := in.listen(t, "edit", "--world", "guarded")
	response, err := http.Get(editor)
	must(t, err)
	must(t, response.Body.Close())
	expect.Equal(t, "with no token", response.StatusCode, http.StatusUnauthorized)

	a := newAuthor(t)
	// This answers the browser's prompt, which it then remembers.
	a.Visit(strings.Replace(editor, "://", "://author:sesame@", 1))
	a.Visit(editor)
	a.makeTheCast()
	a.makeTheQuest()
	a.playTheQuest()
	a.export()
}
