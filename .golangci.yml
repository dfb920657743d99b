version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  # misspell has no locale: prose is British, while field names (favor, rumor) and CSS are American.
  enable: [errorlint, gocritic, misspell, revive, unconvert, unparam]
  settings:
    errcheck:
      # As with fmt.Print, a message that cannot be written cannot be reported either.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    staticcheck:
      dot-import-whitelist: [maragu.dev/gomponents/html]
  exclusions:
    rules:
      # These one-line methods only mark a type as a member of a closed set.
      - linters: [revive]
        text: '^exported: exported method \w+\.Kind should have comment'
      - linters: [revive]
        path: ^internal/(ui|editor|table/screen|realm/web)/
        text: ^dot-imports
        source: '"maragu.dev/gomponents/html"'

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [codexofconquest]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
