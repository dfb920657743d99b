package art

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"
)

//go:embed drawings/*.txt
var drawingFiles embed.FS

// drawing is a fixed figure in three inks that its user chooses: main (SVG's color), trim (the
// inherited fill) and glow (the inherited stroke). In a file, "= name" starts a drawing, optionally
// followed by its own main and trim pigments in hex, and "#" starts a comment. Each other line is a mark:
//
//	fill PATH, trim PATH     an area in that ink
//	shade PATH, shine PATH   a translucent black or white area
//	paint HEX PATH           an area in a fixed colour
//	line W PATH, glow W PATH a stroke in the main or glow ink
//	pen PATH, wash PATH      an icon's stroke, hollow or tinted
//	limb X Y W X Y W ...     a tapering stroke in the main ink
//	eye X Y R                a creature's eye
//	flame X Y SIZE           a fire standing on that point
//	mirror X                 repeats the marks so far, reflected about that x
type drawing struct {
	markup     string
	main, trim rgb
	eyes       [][]float64
}

// drawings holds every drawing by name. The files are compiled in, so a fault in one is a bug.
var drawings = sync.OnceValue(func() map[string]drawing {
	all := map[string]drawing{}
	files, _ := fs.Glob(drawingFiles, "drawings/*") // the pattern is well formed
	for _, file := range files {
		text, err := drawingFiles.ReadFile(file)
		if err == nil {
			err = parseDrawings(string(text), all)
		}
		if err != nil {
			panic(file + ": " + err.Error())
		}
	}
	return all
})

// drawingOr is for names that come from a world file, which may be unknown.
func drawingOr(name, fallback string) drawing {
	if d, known := drawings()[name]; known {
		return d
	}
	return drawings()[fallback]
}

func parseDrawings(text string, into map[string]drawing) error {
	var name string
	for i, line := range strings.Split(text, "\n") {
		verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch verb {
		case "", "#":
		case "=":
			var pigments string
			var fresh drawing
			name, pigments, _ = strings.Cut(rest, " ")
			if _, taken := into[name]; taken {
				return fmt.Errorf("line %d: there is already a drawing named %q", i+1, name)
			}
			if _, err := fmt.Sscanf(pigments, "%x %x", &fresh.main, &fresh.trim); err != nil && pigments != "" {
				return fmt.Errorf("line %d: write two pigments in hex: %w", i+1, err)
			}
			into[name] = fresh
		default:
			current := into[name]
			if err := current.mark(verb, rest); err != nil {
				return fmt.Errorf("line %d: %w", i+1, err)
			}
			into[name] = current
		}
	}
	return nil
}

var markAttributes = map[string]string{
	"fill":  `fill="currentColor"`,
	"trim":  ``,
	"shade": `fill="#000" opacity=".2"`,
	"shine": `fill="#fff" opacity=".14"`,
	"pen":   `fill="none" stroke="currentColor" stroke-width="1.6"`,
	"wash":  `fill="currentColor" fill-opacity=".22" stroke="currentColor" stroke-width="1.6"`,
}

func (d *drawing) mark(verb, rest string) error {
	attributes, plain := markAttributes[verb]
	first, path, _ := strings.Cut(rest, " ")
	switch {
	case plain:
		path = rest
	case verb == "paint":
		attributes = `fill="#` + first + `"`
	case verb == "line":
		attributes = `fill="none" stroke="currentColor" stroke-width="` + first + `"`
	case verb == "glow":
		attributes = `fill="none" stroke-width="` + first + `"`
	default:
		return d.markByNumbers(verb, strings.Fields(rest))
	}
	d.markup += strings.TrimSpace("<path "+attributes) + ` d="` + path + `"/>`
	return nil
}

func (d *drawing) markByNumbers(verb string, fields []string) error {
	n := make([]float64, len(fields))
	for i, field := range fields {
		var err error
		if n[i], err = strconv.ParseFloat(field, 64); err != nil {
			return fmt.Errorf("%s: %q is not a number", verb, field)
		}
	}
	switch {
	case verb == "limb" && len(n) >= 6 && len(n)%3 == 0:
		return d.mark("fill", limb(n...))
	case verb == "eye" && len(n) == 3:
		d.eyes = append(d.eyes, n)
	case verb == "flame" && len(n) == 3:
		d.markup += fmt.Sprintf(`<g transform="translate(%g %g)scale(%g)"><g class="art-flame">`+
			`<path fill="#e8802e" d="M-4 0Q-9-5-5-12L-3-8Q-4-15 1-20 0-14 4-10L5-13Q9-4 4 0"/>`+
			`<path fill="#ffdc8a" d="M-2 0Q-5-4 0-11 5-3 2 0"/></g></g>`, n[0], n[1], n[2])
	case verb == "mirror" && len(n) == 1:
		d.markup += fmt.Sprintf(`<g transform="matrix(-1 0 0 1 %g 0)">%s</g>`, 2*n[0], d.markup)
	default:
		return fmt.Errorf("there is no mark %q that takes %d numbers", verb, len(n))
	}
	return nil
}

// inks opens a group in which drawings take these colours.
func (c *canvas) inks(main, trim, glow fmt.Stringer) {
	c.addf(`<g color="%s" fill="%s" stroke="%s" stroke-width="0">`, main, trim, glow)
}
