package bot

import (
	"cmp"
	"maps"
	"runtime"
	"sync"
	"sync/atomic"

	"codexofconquest/internal/dice"
	"codexofconquest/internal/game"
)

// roundSize is how many runs for All play side by side before they pool what they have reached.
// It is fixed, so that the number of cores changes nothing.
const roundSize = 4

// AllRuns is how many runs the goal All usually needs.
const AllRuns = 3 * roundSize

// Report is how several runs went, and what they reached between them.
type Report struct {
	Runs     []Result `json:"runs"`
	Coverage Coverage `json:"coverage"`
}

// Count counts the runs of which something is true.
func (r Report) Count(test func(Result) bool) (count int) {
	for _, run := range r.Runs {
		count += dice.OneIf(test(run))
	}
	return count
}

// RunMany plays from that many seeds, on every core.
func (b *Bot) RunMany(options Options, runs int) (Report, error) {
	report, known, size := Report{Runs: make([]Result, runs)}, reached{}, runs
	if options.Goal == All {
		size = roundSize
	}
	for first := 0; first < runs; first += size {
		var lock sync.Mutex
		pooled, faults := maps.Clone(known), make([]error, min(size, runs-first))
		inParallel(len(faults), func(i int) {
			number := first + i
			var found reached
			report.Runs[number], found, faults[i] = b.run(options.forRun(number), turn{number, known, legacyFor(number, report.Runs[:first])})
			lock.Lock()
			maps.Copy(pooled, found)
			lock.Unlock()
			if options.Progress != nil {
				options.Progress()
			}
		})
		if err := cmp.Or(faults...); err != nil {
			return Report{}, err
		}
		known = pooled
	}
	report.Coverage = b.index.coverage(known)
	return report, nil
}

// legacyFor makes every second run a New Game+, once a run of an earlier round has finished the story.
func legacyFor(number int, earlier []Result) game.Legacy {
	for _, run := range earlier {
		if run.legacy != nil && number%2 == 1 {
			return *run.legacy
		}
	}
	return game.Legacy{}
}

func (o Options) forRun(number int) Options {
	if number > 0 {
		o.Seed, o.Record, o.Transcript = o.Seed+uint32(number), false, nil
	}
	return o
}

func inParallel(jobs int, do func(job int)) {
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range min(jobs, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for job := int(taken.Add(1)); job <= jobs; job = int(taken.Add(1)) {
				do(job - 1)
			}
		})
	}
	workers.Wait()
}
