// Package chart is the map that the player sees: a portolan chart in the custom element <conquest-chart>.
//
// The page includes Script and Style, gives the element a Base once, and gives it Marks after each
// command, both as parsed JSON. chart.d.ts describes the element.
package chart

import (
	"embed"
	"io/fs"
	"strings"

	"codexofconquest/internal/world"
)

// Marks is what changes on the chart during play.
type Marks struct {
	Hero    world.Cell `json:"hero"`
	Sailing bool       `json:"sailing,omitempty"`
	// Route is the journey ahead, without the hero's own cell.
	Route   []world.Cell `json:"route,omitempty"`
	Picked  *world.Cell  `json:"picked,omitempty"`
	Goal    *world.Cell  `json:"goal,omitempty"`
	Quests  []world.Cell `json:"quests,omitempty"`
	Graves  []world.Cell `json:"graves,omitempty"`
	Visited []world.Cell `json:"visited,omitempty"`
	// Players are the cells in which other people stand.
	Players []world.Cell `json:"players,omitempty"`
	// Pressure is the Void tide, from 0 to 10.
	Pressure int `json:"pressure,omitempty"`
	// Draft is the chart as an author has it. No hero stands at Hero, the view outlasts a new Base, and towns can be dragged.
	Draft bool `json:"draft,omitempty"`
	// Threads are drawn straight from one cell to another.
	Threads [][2]world.Cell `json:"threads,omitempty"`
}

//go:embed script/*.js
var sources embed.FS

//go:embed chart.css
var style string

// unmodule takes out the imports and exports that make a source a module for the type checker. The sources run in
// one scope, so their top-level names must differ, and none may use another's while it loads.
func unmodule(source string) string {
	source = strings.ReplaceAll("\n"+source, "\nexport ", "\n")
	for {
		before, rest, found := strings.Cut(source, "\nimport ")
		if !found {
			return source
		}
		_, after, _ := strings.Cut(rest, ";")
		source = before + after
	}
}

// Script is a classic script that defines <conquest-chart> and no global name.
func Script() string {
	var script strings.Builder
	names, _ := fs.Glob(sources, "script/*.js") // Embedded files cannot fail to be read.
	for _, name := range names {
		source, _ := sources.ReadFile(name)
		script.WriteString(unmodule(string(source)))
	}
	return "(() => {\n\"use strict\";\n" + script.String() + "customElements.define(\"conquest-chart\", ChartElement);\n})();\n"
}

// Style is the element's CSS.
func Style() string { return style }
