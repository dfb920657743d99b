package manual

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ +(.+)$`)
	punctuation = regexp.MustCompile(`[^\p{L}\p{N} _-]`)
)

// links lists the page's relative links, each as a path from the root and an anchor.
func (p page) links() (links [][2]string) {
	for _, target := range captures(link, span.ReplaceAllString(p.prose(), "")) {
		file, anchor, _ := strings.Cut(target, "#")
		switch {
		case strings.Contains(file, ":"):
		case file == "":
			links = append(links, [2]string{p.name, anchor})
		default:
			links = append(links, [2]string{path.Join(path.Dir(p.name), file), anchor})
		}
	}
	return links
}

// anchors names the headings as GitHub does.
func (p page) anchors() (anchors []string) {
	seen := map[string]int{}
	for _, title := range captures(heading, p.prose()) {
		anchor := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title), ""), " ", "-")
		if seen[anchor]++; seen[anchor] > 1 {
			anchor = fmt.Sprintf("%s-%d", anchor, seen[anchor]-1)
		}
		anchors = append(anchors, anchor)
	}
	return anchors
}

func TestEveryLinkResolves(t *testing.T) {
	for _, p := range readPages(t) {
		for _, link := range p.links() {
			file, anchor := link[0], link[1]
			if _, err := os.Stat(filepath.Join(root, file)); err != nil {
				t.Errorf("%s links to %s, which does not exist", p.name, file)
			} else if anchor != "" && !slices.Contains(readPage(t, file).anchors(), anchor) {
				t.Errorf("%s links to #%s, which is not a heading of %s", p.name, anchor, file)
			}
		}
	}
}

func TestEveryPageIsLinkedFromAnother(t *testing.T) {
	pages, linked := readPages(t), map[string]bool{"README.md": true}
	for _, p := range pages {
		for _, link := range p.links() {
			linked[link[0]] = linked[link[0]] || link[0] != p.name
		}
	}
	for _, p := range pages {
		if !linked[p.name] {
			t.Errorf("nothing links to %s", p.name)
		}
	}
}
