package host

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"codexofconquest/internal/server"
)

// ParsePublic reads the address by which players reach a realm, and spells it as a browser does in Origin.
func ParsePublic(address string) (*url.URL, error) {
	public, err := url.Parse(strings.ToLower(strings.TrimSuffix(address, "/")))
	if err != nil || public.Scheme != "http" && public.Scheme != "https" || public.Hostname() == "" || public.String() != public.Scheme+"://"+public.Host {
		return nil, fmt.Errorf("%q must be a scheme and a host with no path, such as https://realm.example.org", address)
	}
	public.Host = withoutUsualPort(public.Scheme, public.Host)
	return public, nil
}

func withoutUsualPort(scheme, host string) string {
	if scheme == "https" {
		return strings.TrimSuffix(host, ":443")
	}
	return strings.TrimSuffix(host, ":80")
}

// guarded takes requests for the server's own names and for the public one, each from its own page or from no page.
func guarded(next http.Handler, addr string, public *url.URL) http.Handler {
	own := server.OwnRequestsOnly(addr, next)
	if public == nil {
		return own
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Origin") == public.String() {
			r.Header.Del("Origin") // A proxy may have put the server's own name in Host.
		}
		switch origin := r.Header.Get("Origin"); {
		case withoutUsualPort(public.Scheme, strings.ToLower(r.Host)) != public.Host:
			own.ServeHTTP(w, r)
		case origin != "":
			http.Error(w, fmt.Sprintf("This realm takes requests only from its own page, not from the Origin %q. Open %s/ instead.", origin, public), http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
