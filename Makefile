# The everyday tasks. "make" lists them.

GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
MODULES := . internal/e2e examples/hosts
FUZZTIME ?= 1m

.PHONY: help test race lint e2e alerts api newcomer bench fuzz generate

help:
	@sed -n 's/^\([a-z0-9]*\):.*## /\1\t/p' Makefile | expand -t 10

test: ## run the tests that need only Go
	go test ./...

# The detector crashes when two threads fire timers of one synctest bubble
# (go.dev/issue/78156), so packages that use synctest get one thread.
IMPORTS := go list -test -f '{{if .ForTest}}{{.ForTest}} {{.Imports}}{{end}}' ./...
BUBBLED = $(sort $(shell $(IMPORTS) | grep testing/synctest | cut -d ' ' -f 1))

race: ## run them with the race detector
	go test -race -cpu 1 $(BUBBLED)
	go test -race -timeout 30m $(filter-out $(BUBBLED),$(shell go list ./...))

lint: bin/golangci-lint ## build, vet and lint every module, and check that it is tidy
	set -e; for module in $(MODULES); do (cd $$module; \
		go mod tidy -diff; go build ./...; go vet ./...; \
		"$(CURDIR)/bin/golangci-lint" run --config "$(CURDIR)/.golangci.yml" ./...); done

bin/golangci-lint: Makefile
	GOBIN="$(CURDIR)/bin" go install $(GOLANGCI_LINT)
	touch $@

e2e: ## test on a real API server, and at the newest dependency versions
	hack/e2e.sh
	hack/e2e.sh newest

alerts: ## test that the example alerts fire
	hack/alerts.sh

api: ## compare the Go API with the released one
	hack/api.sh

newcomer: ## install and import the last commit as a new user would
	hack/newcomer.sh

bench: ## run the benchmarks behind docs/performance.md
	go test -p 1 -run '^$$' -bench . -timeout 60m ./...

fuzz: ## run each fuzz target for FUZZTIME
	set -e; grep -r --include '*_test.go' -o '^func Fuzz[A-Za-z]*' internal pkg | sed 's|/[^/]*:func | |' | \
		while read -r package target; do go test "./$$package" -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 100x; done

generate: ## rewrite docs/kinds.md from the packs
	go test ./pkg/packs -run TestTheKindsPageIsCurrent -update
