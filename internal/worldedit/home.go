package worldedit

import (
	"fmt"
	"path"
	"strings"
)

// fullBytes is the size at which a file takes no more records, since a write takes as long as its file is large.
const fullBytes = 32 << 10

// home chooses the file for a new record: one named for the section, or else the last that has it.
func (p *plan) home(section string) string {
	home := section + ".yaml"
	for _, file := range p.Files {
		if strings.TrimSuffix(file.Path, path.Ext(file.Path)) == section {
			return file.Path
		} else if file.Has(section) && !file.Broken() {
			home = file.Path
		}
	}
	return home
}

// spread moves a section's new records, if their home lacks room for them all, to numbered files, in order.
func (p *plan) spread() {
	bySection := map[string][]*record{}
	for _, r := range p.order {
		if r.movable && r.now != nil {
			bySection[r.section] = append(bySection[r.section], r)
		}
	}
	for section, records := range bySection {
		sizes, total := make([]int, len(records)), 0
		for i, r := range records {
			sizes[i] = len(newline(2) + "-" + layout{}.body(entry{value: r.now}, 2))
			total += sizes[i]
		}
		if p.size(records[0].file)+total <= fullBytes {
			continue
		}
		number := 1
		for p.File(numbered(section, number+1)) != nil {
			number++
		}
		used := p.size(numbered(section, number))
		for i, r := range records {
			for used > 0 && used+sizes[i] > fullBytes {
				number++
				used = p.size(numbered(section, number))
			}
			r.file, used = numbered(section, number), used+sizes[i]
		}
	}
}

func (p *plan) size(name string) int {
	if file := p.File(name); file != nil {
		return len(file.Text)
	}
	return 0
}

func numbered(section string, number int) string {
	if number == 1 {
		return section + ".yaml"
	}
	return fmt.Sprintf("%s_%03d.yaml", section, number)
}
