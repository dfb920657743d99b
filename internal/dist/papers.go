package dist

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// modulesFormat has go list print the name and the folder of whatever each package comes from.
const modulesFormat = "{{if .Standard}}Go\t{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}\t{{.Module.Dir}}{{end}}"

// addPapers puts the manual beside the command, with our licence and those of the modules that it is linked with.
func addPapers(dir, modules string) error {
	err := os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs"))
	for _, name := range []string{"README.md", "LICENSE"} {
		data, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	var notices []byte
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		module, folder, found := strings.Cut(strings.TrimSpace(line), "\t")
		if !found {
			continue
		}
		entries, listErr := os.ReadDir(folder)
		err = errors.Join(err, listErr)
		for _, entry := range entries {
			if name := strings.ToUpper(entry.Name()); !entry.IsDir() && (strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "NOTICE")) {
				text, readErr := os.ReadFile(filepath.Join(folder, entry.Name()))
				notices, err = fmt.Appendf(notices, "==== %s: %s ====\n\n%s\n", module, entry.Name(), text), errors.Join(err, readErr)
			}
		}
	}
	return errors.Join(err, os.WriteFile(filepath.Join(dir, "THIRD-PARTY.txt"), notices, 0o644))
}
