package server

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// OwnRequestsOnly answers 403 to a request whose Host or Origin is not this server, so that a page
// on another site can neither post to it nor reach it by pointing its own name at this machine.
//
// The server's own names, on the port that the request came in by, are localhost, the loopback
// addresses, the host in addr, and the IP address that the request came in by. That last is how a
// server on 0.0.0.0 answers to each of the machine's addresses.
func OwnRequestsOnly(addr string, next http.Handler) http.Handler {
	told := &url.URL{Host: addr}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		local := told
		if arrivedAt, ok := r.Context().Value(http.LocalAddrContextKey).(net.Addr); ok {
			local = &url.URL{Host: arrivedAt.String()}
		}
		names := []string{"localhost", "127.0.0.1", "::1", strings.ToLower(told.Hostname()), local.Hostname()}
		isOwn := func(authority string) bool {
			other := &url.URL{Host: strings.ToLower(authority)}
			return other.Hostname() != "" && slices.Contains(names, other.Hostname()) && cmp.Or(other.Port(), "80") == local.Port()
		}

		origin := r.Header.Get("Origin")
		originHost, isHTTP := strings.CutPrefix(origin, "http://")
		switch {
		case !isOwn(r.Host):
			http.Error(w, fmt.Sprintf("This server does not answer to the Host %q. Open http://%s/ instead, or start it with that name in --addr.",
				r.Host, local.Host), http.StatusForbidden)
		case origin != "" && (!isHTTP || !isOwn(originHost)):
			http.Error(w, fmt.Sprintf("This server takes requests only from its own page, not from the Origin %q. Open http://%s/ instead.",
				origin, local.Host), http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
