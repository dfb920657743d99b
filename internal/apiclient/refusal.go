package apiclient

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
)

// refusal gives the server's message, and under it each of the answer's other keys, such as blockedBy.
func (c *Client) refusal(response *http.Response, body []byte) error {
	var keys map[string]json.RawMessage
	if json.Unmarshal(body, &keys) != nil || keys["error"] == nil {
		return c.stranger(response.Status)
	}
	lines := []string{fmt.Sprintf("%s (%s)", plain(keys["error"]), response.Status)}
	if response.StatusCode == http.StatusUnauthorized {
		lines[0] += "; give the server's token with --token or WBAPI_TOKEN"
	}
	if keys["findings"] != nil {
		// The message lists every fault, and the other keys only repeat it.
		return errors.New(lines[0])
	}
	delete(keys, "error")
	delete(keys, "ok")
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		var words []string
		var entries []json.RawMessage
		switch {
		case json.Unmarshal(keys[key], &words) == nil && !strings.Contains(strings.Join(words, ""), " "):
			if len(words) > 0 {
				lines = append(lines, key+": "+strings.Join(words, ", "))
			}
		case json.Unmarshal(keys[key], &entries) == nil:
			for _, entry := range entries {
				if !strings.Contains(lines[0], plain(entry)) {
					lines = append(lines, key+": "+plain(entry))
				}
			}
		default:
			lines = append(lines, key+": "+plain(keys[key]))
		}
	}
	return errors.New(strings.Join(lines, "\n  "))
}

// plain is text without its quotes, and any other value as JSON.
func plain(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) == nil {
		return text
	}
	return string(value)
}
