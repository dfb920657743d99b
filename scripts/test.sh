#!/usr/bin/env bash
# Runs every check and test. It needs Go and Node, and installs the rest:
# golangci-lint into .tools/, the script checkers into node_modules/, and Chromium through apt-get.
set -euo pipefail
cd "$(dirname "$0")/.."

# A release is built this way too, so the tests and it share what they compile.
export CGO_ENABLED=0 GOFLAGS="${GOFLAGS:-} -trimpath"

lint_version=2.12.2
lint=.tools/golangci-lint

die() {
  echo "$*" >&2
  exit 1
}

# Building the linter takes minutes, so a ready one is preferred: from the PATH, then from conda-forge.
install_linter() {
  local found dir=$PWD/.tools/golangci-lint-$lint_version
  # Only a version 2 that is new enough for this module's Go can list the formatters.
  if ! { found=$(command -v golangci-lint) && "$found" formatters >/dev/null; }; then
    found=$dir/bin/golangci-lint
    [[ -x $found ]] || fetch_linter "$dir" || build_linter "$dir"
  fi
  mkdir -p .tools
  [[ $found -ef $lint ]] || ln -sf "$found" "$lint"
}

fetch_linter() {
  command -v micromamba >/dev/null && micromamba create -y -q -p "$1" -c conda-forge "golangci-lint=$lint_version"
}

build_linter() {
  GOBIN=$1/bin CGO_ENABLED=0 go install -ldflags='-s -w' \
    "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$lint_version"
}

install_node_tools() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

install_chromium() {
  local name as_root=(env)
  for name in "${CONQUEST_CHROMIUM:-}" chromium chromium-browser google-chrome; do
    command -v "$name" >/dev/null && return
  done
  command -v apt-get >/dev/null ||
    die "The tests need Chromium or Chrome. Install one, then put it on the PATH or its path in CONQUEST_CHROMIUM."
  ((EUID == 0)) || as_root=(sudo env)
  echo "Installing Chromium"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    chromium fonts-dejavu-core >/dev/null
}

# Files tagged js && wasm are invisible to a native run, so their packages get a second one.
lint_wasm() {
  local dirs=() dir
  while IFS= read -r dir; do dirs+=("$dir"); done < <(
    grep -rlE --include='*.go' --exclude-dir=testdata '^//go:build js' cmd internal | sed 's|/[^/]*$||' | sort -u
  )
  GOOS=js GOARCH=wasm "$lint" run "${dirs[@]}"
}

# A failed check does not stop the rest, so that one run shows everything there is to mend.
failed=
check() {
  local name=$1 began=$SECONDS
  shift
  echo "== $name"
  "$@" || failed+="${failed:+, }$name"
  echo "   ($((SECONDS - began)) s)"
}

command -v go >/dev/null || die "The tests need Go. Install it from https://go.dev/dl/."
command -v npm >/dev/null || die "The tests need Node.js and npm. Install them from https://nodejs.org/."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A linter that must be built compiles while the others download.
echo "== tools (without golangci-lint 2 or micromamba on the PATH, the first run takes a few minutes)"
install_linter >"$scratch/linter.log" 2>&1 &
linter_job=$!
install_node_tools
install_chromium
go mod download
wait "$linter_job" || die "Cannot install golangci-lint: $(cat "$scratch/linter.log")"
echo "   ($SECONDS s)"

check "golangci-lint" "$lint" run ./...
check "golangci-lint for WebAssembly" lint_wasm
check "biome" node_modules/.bin/biome ci --error-on-warnings
check "tsc" node_modules/.bin/tsc
# The linter has run go vet. Browser tests spend much of their time waiting, so one more package runs than there are cores.
check "go test" go test -vet=off -p "$(($(getconf _NPROCESSORS_ONLN) + 1))" ./...

[[ -z $failed ]] || die "Failed after $SECONDS s: $failed."
echo "Everything passed in $SECONDS s."
