package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	conquest "codexofconquest"
	"codexofconquest/internal/bot"
	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/export"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/save"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func percentile(figures []float64, percent int) float64 {
	return slices.Sorted(slices.Values(figures))[(len(figures)-1)*percent/100]
}

// BenchmarkSize weighs the single file, and estimates it at the original's 2,853 quests by what each of ours adds.
func BenchmarkSize(b *testing.B) {
	w := worldtest.Shipped(b)
	weigh := func(w *world.World) float64 {
		file, err := export.World(b.Context(), w, export.Build{Sources: conquest.Sources})
		must(b, err)
		return float64(len(file))
	}
	questless := w.Content
	questless.Quests = nil
	for b.Loop() {
		whole, bare := weigh(w), weigh(world.New(questless))
		b.ReportMetric(whole, "bytes")
		b.ReportMetric(weigh(worldtest.Load(b, worldtest.Base)), "empty-world-bytes")
		b.ReportMetric(bare+(whole-bare)*2853/float64(len(w.Quests)), "at-2853-quests-bytes")
	}
}

// stopwatch notes when the title is first painted, and when the page has first finished answering.
const stopwatch = `window.times = {};
new PerformanceObserver((list) => { times.painted = list.getEntries()[0].startTime }).observe({ type: "element", buffered: true });
new MutationObserver(() => {
	document.querySelector("h1")?.setAttribute("elementtiming", "title");
	if (document.querySelector("#app:not([aria-busy]) button") && document.readyState !== "loading") times.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });`

// literalPage is what the file is measured against: 5.5 MB of JavaScript literals, made of the shipped quests, and a title.
func literalPage(b *testing.B) string {
	quests, err := json.Marshal(worldtest.Shipped(b).Quests)
	must(b, err)
	var literals []json.RawMessage
	must(b, json.Unmarshal(quests, &literals))
	var page strings.Builder
	page.WriteString(`<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><div id="app"></div><script>const QUESTS = [`)
	for i := 0; page.Len() < 5_500_000; i++ {
		fmt.Fprintf(&page, "%s,\n", literals[i%len(literals)])
	}
	page.WriteString(`]; addEventListener("DOMContentLoaded", () => { app.innerHTML = "<h1>" + QUESTS.length + " quests</h1><button>New game</button>" })</script>`)
	path := filepath.Join(b.TempDir(), "literals.html")
	must(b, os.WriteFile(path, []byte(page.String()), 0o600))
	return browsertest.FileURL(path)
}

// BenchmarkFirstScreen opens the exported file and the page of literals by turns, each time in a fresh profile.
func BenchmarkFirstScreen(b *testing.B) {
	pages := map[string]string{"file": install(b).export(b), "literals": literalPage(b)}
	times := map[string][]float64{}
	for b.Loop() {
		for name, address := range pages {
			options := browsertest.Desktop
			options.InitScript = stopwatch
			tab := browsertest.Open(b, options)
			tab.Visit(address)
			tab.Wait(`() => times.ready > 0 && times.painted > 0`)
			for moment, ms := range tab.Eval(`() => times`).Map() {
				times[name+"-"+moment] = append(times[name+"-"+moment], ms.Num())
			}
			tab.Visit("about:blank")
		}
	}
	delete(times, "literals-ready")
	for name, figures := range times {
		b.ReportMetric(percentile(figures, 50), name+"-ms")
	}
}

// timeCommands gives each command to the page, by its button if one shows. It times each until the document has been
// changed, and until that has been laid out.
const timeCommands = `async (commands) => {
	const app = document.getElementById("app"), times = [];
	window.plainMorph ??= morphChildren;
	let changed;
	morphChildren = (parent, model) => { plainMorph(parent, model); if (parent === app) changed = performance.now() };
	for (const command of commands) {
		await new Promise((idle) => setTimeout(idle, 100));
		while (app.hasAttribute("aria-busy") || (await navigator.locks.query()).held.length > 0) await new Promise(requestAnimationFrame);
		const button = command.args ? null : app.querySelector('button[data-send][data-key="do:' + command.action + '"]');
		const began = performance.now();
		if (button) button.click();
		else app.dispatchEvent(new CustomEvent("host-request", { detail: { op: "act", command } }));
		await new Promise((shown) => {
			const watch = new MutationObserver(() => app.hasAttribute("aria-busy") || shown(watch.disconnect()));
			watch.observe(app, { attributeFilter: ["aria-busy"] });
		});
		app.getBoundingClientRect();
		times.push({ changed: changed - began, "laid-out": performance.now() - began });
		if (app.querySelector(".alert")?.textContent) throw new Error(command.action + ": " + app.querySelector(".alert").textContent);
	}
	return times;
}`

// BenchmarkClick plays the first and the last 300 commands of the bot's run for the best ending, in the exported file.
func BenchmarkClick(b *testing.B) {
	const stretch = 300
	file, land := install(b).export(b), game.NewLand(worldtest.Shipped(b))
	run, err := bot.New(land).Run(bot.Options{Goal: bot.Best, Seed: 1, Record: true})
	must(b, err)
	steps := run.Record.Steps
	for name, from := range map[string]int{"start": 0, "end": len(steps) - stretch} {
		b.Run(name, func(b *testing.B) {
			times := map[string][]float64{}
			for b.Loop() {
				tab := browsertest.Open(b, browsertest.Desktop)
				tab.Visit(file)
				tab.Idle()
				tab.Upload("input[type=file]", "save.json", saveAfter(b, land, *run.Record.Setup, steps[:from]))
				tab.WaitText(".recap", "level")
				for commands := range slices.Chunk(steps[from:from+stretch], 50) {
					var plain []game.Command
					for _, step := range commands {
						plain = append(plain, step.Command)
					}
					for _, click := range tab.Eval(timeCommands, plain).Arr() {
						for moment, ms := range click.Map() {
							times[moment] = append(times[moment], ms.Num())
						}
					}
				}
				tab.Visit("about:blank")
			}
			for moment, figures := range times {
				b.ReportMetric(percentile(figures, 50), moment+"-p50-ms")
				b.ReportMetric(percentile(figures, 95), moment+"-p95-ms")
			}
		})
	}
}

// saveAfter is the save of a game that has come so far.
func saveAfter(b *testing.B, land game.Land, setup game.Setup, steps []record.Step) []byte {
	g, _, err := game.New(land, setup)
	must(b, err)
	for _, step := range steps {
		_, err := g.Apply(step.Command)
		must(b, err)
	}
	data, err := save.Encode(save.File{World: land.World.Campaign.ID, Turn: len(steps), State: g.State})
	must(b, err)
	return data
}

// BenchmarkServing times conquest play from its start until it has served its page.
func BenchmarkServing(b *testing.B) {
	in := install(b)
	var times []float64
	for b.Loop() {
		began := time.Now()
		request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, in.serve(b), nil)
		must(b, err)
		response, err := http.DefaultClient.Do(request)
		must(b, err)
		must(b, response.Body.Close())
		times = append(times, float64(time.Since(began).Milliseconds()))
	}
	b.ReportMetric(percentile(times, 50), "p50-ms")
}
