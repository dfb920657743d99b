package builder

import (
	"crypto/subtle"
	"net"
	"net/http"
	"strings"
)

// NeedsToken reports whether listening on addr, a host and port, would let other machines in.
func NeedsToken(addr string) bool {
	host, _, err := net.SplitHostPort(addr)
	return err != nil || !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback()
}

func tokenHoldersOnly(token string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		local, known := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
		given := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		if _, password, fromBrowser := r.BasicAuth(); fromBrowser {
			given = password
		}
		switch {
		case token == "" && known && NeedsToken(local.String()):
			refuse(http.StatusForbidden, "this server has no token, so it answers only on loopback").send(w)
		case token != "" && subtle.ConstantTimeCompare([]byte(given), []byte(token)) != 1:
			w.Header()["Www-Authenticate"] = []string{"Bearer", `Basic realm="Give the token as the password"`}
			refuse(http.StatusUnauthorized, "this server needs its token; send the header Authorization: Bearer TOKEN").send(w)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// errorsAsJSON gives the plain refusals of the router and the Host guard the shape that all others have.
func errorsAsJSON(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		held := &plainError{ResponseWriter: w}
		next.ServeHTTP(held, r)
		switch held.status {
		case 0:
		case http.StatusNotFound:
			refuse(held.status, "there is no route %s; GET /api/ lists them", r.URL.Path).send(w)
		case http.StatusMethodNotAllowed:
			refuse(held.status, "%s does not take %s, only %s", r.URL.Path, r.Method, w.Header().Get("Allow")).send(w)
		default:
			refuse(held.status, "%s", strings.TrimSpace(held.text.String())).send(w)
		}
	})
}

// plainError holds back what http.Error writes, and passes on anything else.
type plainError struct {
	http.ResponseWriter
	status int
	text   strings.Builder
}

func (p *plainError) WriteHeader(status int) {
	if status >= http.StatusBadRequest && strings.HasPrefix(p.Header().Get("Content-Type"), "text/plain") {
		p.status = status
		return
	}
	p.ResponseWriter.WriteHeader(status)
}

func (p *plainError) Write(data []byte) (int, error) {
	if p.status != 0 {
		return p.text.Write(data)
	}
	return p.ResponseWriter.Write(data)
}
