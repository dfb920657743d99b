package frame

import (
	"crypto/sha256"
	_ "embed" // for the stylesheet and the script
	"fmt"
	"net/http"
	"strings"
	"time"

	"codexofconquest/internal/ui"
)

var (
	//go:embed frame.css
	style string
	//go:embed frame.js
	script string
)

func assetPath(page int, extension string) string {
	return fmt.Sprintf("/assets/%d.%s", page, extension)
}

func (f *Frame) serveAssets(mux *http.ServeMux) {
	serve := func(path, mediaType, text string) {
		etag := fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(text)))
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
			w.Header().Set("Cache-Control", "no-cache")
			w.Header().Set("ETag", etag)
			http.ServeContent(w, r, path, time.Time{}, strings.NewReader(text))
		})
	}
	serve("/assets/frame.css", "text/css", ui.Look()+style)
	serve("/assets/frame.js", "text/javascript", ui.Morph()+script)
	for i, page := range f.pages {
		serve(assetPath(i, "css"), "text/css", page.Style)
		serve(assetPath(i, "js"), "text/javascript", page.Script)
	}
}
