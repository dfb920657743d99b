#!/usr/bin/env bash
# Runs the benchmarks behind docs/performance.md, one at a time. Run scripts/test.sh first, which installs Chromium.
# With an argument, it runs only the sections whose names match it: scripts/bench.sh realm
set -euo pipefail
cd "$(dirname "$0")/.."

only=${1:-.}

bench() {
  local section=$1 package=$2 pattern=$3 time=$4
  shift 4
  [[ $section =~ $only ]] || return 0
  echo "== $section"
  go test "./internal/$package" -run '^$' -bench "$pattern" -benchtime "$time" "$@" | grep -Ev '^(goos|goarch|pkg|PASS|ok)'
}

bench "file: size" e2e Size 1x
bench "file: first screen" e2e FirstScreen 11x
bench "file: clicks" e2e Click 2x
bench "play: serving" e2e Serving 11x
bench "engine: fights" odds Fight 1s
bench "engine: the bot" bot . 5x
bench "engine: commands" synthetic Command 300ms
if [[ "engine: everything is reached" =~ $only ]]; then
  echo "== engine: everything is reached"
  time go run ./cmd/conquest autoplay --goal all | grep ^Reached
fi
bench "tools: load and check" synthetic Load 3x
bench "tools: editing" importer EditUntidyDump 100x
bench "tools: editing one huge file" worldedit AWrite 20x
bench "tools: the editor" editor PageAfterAnEdit 10x
bench "realm: the store" realm/store Put 1s
for players in 1000 1500 2000; do
  bench "realm: $players players" realm/host Load 1x -players "$players" -seconds 30
done
