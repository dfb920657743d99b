// Package chart is the map that the player sees: a portolan chart in the custom element <conquest-chart>.
//
// The page includes Script and Style, gives the element a Base once, and gives it Marks after each
// command, both as parsed JSON. chart.d.ts describes the element.
package chart

import (
	"codexofconquest/internal/atlas"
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
	// Pressure is the Void tide, from 0 to 10.
	Pressure int `json:"pressure,omitempty"`
}

// Base is what never changes in a world.
type Base struct{}

// NewBase surveys a world.
func NewBase(_ *world.World, _ *atlas.Atlas) Base { return Base{} }

// Script defines <conquest-chart>.
func Script() string { return "" }

// Style is the element's CSS.
func Style() string { return "" }
