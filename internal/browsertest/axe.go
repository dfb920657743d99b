package browsertest

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/go-rod/rod/lib/proto"
)

const runAxe = `async () => {
	const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
	return violations.flatMap((rule) => rule.nodes
		.filter((node) => node.impact === "serious" || node.impact === "critical")
		.map((node) => rule.id + " at " + node.target.join(" ") + ": " + node.failureSummary));
}`

// Axe runs axe-core on the page as it stands. It returns the serious and critical violations,
// each as "rule at selector: how to fix it".
func (tab *Tab) Axe() []string {
	tab.t.Helper()
	if !tab.Eval(`() => "axe" in window`).Bool() {
		source, err := readAxe()
		tab.must("read axe-core", err)
		// The page's policy would refuse a script element, but does not bind the debugger.
		_, err = proto.RuntimeEvaluate{Expression: string(source)}.Call(tab.step())
		tab.must("load axe-core", err)
	}
	var violations []string
	for _, violation := range tab.Eval(runAxe).Arr() {
		violations = append(violations, violation.Str())
	}
	return violations
}

// readAxe looks for node_modules in the working folder and each one above it.
func readAxe() ([]byte, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if source, err := os.ReadFile(filepath.Join(dir, "node_modules", "axe-core", "axe.min.js")); err == nil {
			return source, nil
		}
	}
	return nil, errors.New("it is not installed; run npm ci at the top of the checkout")
}
