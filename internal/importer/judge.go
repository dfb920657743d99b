package importer

import (
	"fmt"
	"slices"
	"testing/fstest"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// mostRounds bounds the repairs, each of which can uncover another fault. After it, a faulty record is left out.
const mostRounds = 12

// verdict is a load error, with the record that it lies in, if any.
type verdict struct {
	worldfs.Finding
	record *record
}

// settle repairs or refuses until the loader finds no new error, and gives the world as it would then be.
func (p *plan) settle() *world.World {
	for round := 0; ; round++ {
		p.dropUnwritable()
		w, verdicts := judge(p.merged())
		faults := map[*record][]worldfs.Finding{}
		var others []worldfs.Finding
		for _, v := range verdicts {
			if v.record != nil && p.arriving[v.record.key] == v.record {
				faults[v.record] = append(faults[v.record], v.Finding)
			} else {
				others = append(others, v.Finding)
			}
		}
		if len(faults) == 0 && len(others) > 0 {
			// The faults that the world had already are not the import's.
			_, before := judge(p.own)
			old := map[string]bool{}
			for _, v := range before {
				old[v.Section+v.Key+v.Field] = true
			}
			p.refusals = append(p.refusals, slices.DeleteFunc(others, func(f worldfs.Finding) bool { return old[f.Section+f.Key+f.Field] })...)
		}
		for _, r := range p.incoming {
			if found := faults[r]; len(found) > 0 {
				p.repair(r, found, round >= mostRounds)
			}
		}
		if len(faults) == 0 || len(p.refusals) > 0 {
			return w
		}
	}
}

func (p *plan) dropUnwritable() {
	const why, most = "it is too large or nested too deep for a world's file", 1 << 20
	for _, r := range p.incoming {
		switch {
		case r.out || fitsYAML(r.value, worldfs.MaxDepth-2) && len(encode(nil, r.value)) <= most:
		case p.strict:
			r.out = true
			p.refuse(r.section, r.id, why, "split it")
		default:
			p.drop(r, causeUnread, why)
		}
	}
}

// merged lists the world's records and then the new ones, so that a clash is laid at the newcomer's door.
func (p *plan) merged() []*record {
	kept := slices.DeleteFunc(slices.Clone(p.own), func(r *record) bool { return p.arriving[r.key] != nil && !p.arriving[r.key].out })
	return append(kept, slices.DeleteFunc(slices.Clone(p.incoming), func(r *record) bool { return r.out })...)
}

// judge loads records from files that hold one on each line, so that a finding's line tells its record.
func judge(records []*record) (*world.World, []verdict) {
	const fileBytes = 128 << 10
	files, lines, open := fstest.MapFS{}, map[string][]*record{}, map[string]string{}
	for _, r := range records {
		name := open[r.section]
		if name == "" || len(files[name].Data) > fileBytes {
			name = fmt.Sprintf("%05d.yaml", len(files))
			open[r.section], files[name], lines[name] = name, &fstest.MapFile{Data: []byte(r.section + ":\n")}, []*record{nil, nil}
		}
		lead := "- "
		if isSingle(r.section) {
			lead, lines[name][1] = "  ", r
		}
		files[name].Data = append(encode(append(files[name].Data, lead...), tidy(r)), '\n')
		lines[name] = append(lines[name], r)
	}
	loaded := worldfs.Load(files)
	var verdicts []verdict
	for _, finding := range loaded.Findings {
		if finding.Severity != worldfs.Error {
			continue
		}
		v := verdict{Finding: finding}
		if finding.Line < len(lines[finding.File]) {
			v.record = lines[finding.File][finding.Line]
		}
		verdicts = append(verdicts, v)
	}
	return loaded.World, verdicts
}
