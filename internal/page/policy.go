package page

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"strings"

	g "maragu.dev/gomponents"
)

// inline is a <script> or <style> element with its source in it.
type inline struct{ tag, source string }

// newInline changes line ends as a browser does before it hashes, for sources checked out on Windows.
func newInline(tag, source string) inline {
	return inline{tag, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)}
}

// Render refuses the text that would make a browser end the element in the wrong place.
func (in inline) Render(w io.Writer) error {
	lower := strings.ToLower(in.source)
	for _, text := range []string{"</" + in.tag, "<!--"} {
		if strings.Contains(lower, text) {
			return fmt.Errorf("an inline %s cannot contain %q; write the < as an escape", in.tag, text)
		}
	}
	return g.El(in.tag, g.Raw(in.source)).Render(w)
}

func (in inline) hash() string {
	sum := sha256.Sum256([]byte(in.source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// policy is the document's Content-Security-Policy.
func policy(host Host, style, hostScript, shellScript inline) string {
	scripts := "script-src " + hostScript.hash() + " " + shellScript.hash()
	if host.WebAssembly {
		scripts += " 'wasm-unsafe-eval'"
	}
	directives := []string{
		"default-src 'none'", scripts, "style-src " + style.hash(),
		"img-src data: blob:", "font-src data:", "base-uri 'none'", "form-action 'none'",
	}
	if host.Connects {
		directives = append(directives, "connect-src 'self'")
	}
	return strings.Join(directives, "; ")
}
