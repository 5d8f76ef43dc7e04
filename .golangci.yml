version: "2"
run:
  timeout: 30m
linters:
  default: standard
  enable:
  - bodyclose
  - copyloopvar
  - durationcheck
  - errorlint
  - gocritic
  - intrange
  - misspell
  - nilerr
  - nolintlint
  - revive
  - testifylint
  - unconvert
  - unparam
  - usetesting
  - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      # Table tests go on after a failed row, on purpose.
      disable: [require-error]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/celhealth/celhealth]
