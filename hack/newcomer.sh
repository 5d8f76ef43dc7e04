#!/usr/bin/env bash
# Uses the last commit as a new user would: a fresh clone, go install, and scratch
# modules that get the library from a git URL and from a module zip.
#
#   hack/newcomer.sh        reuses downloaded modules, and leaves the tests to "make test"
#   hack/newcomer.sh cold   starts from empty Go caches, and runs the tests too
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
module=github.com/celhealth/celhealth
version=v0.0.1
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT

# A module cache of its own keeps the made-up version out of the real one.
proxy=$(go env GOPROXY)
if [[ ${1:-} == cold ]]; then
	export GOCACHE=$work/build
else
	proxy=file://$(go env GOMODCACHE)/cache/download,$proxy
fi
export GOMODCACHE=$work/modules GOPROXY=$proxy GONOSUMDB=$module GOBIN=$work/bin GOWORK=off

# expect TEXT COMMAND... fails unless the command succeeds and prints the text.
expect() {
	local output
	output=$("${@:2}")
	grep -F -- "$1" <<<"$output" || { printf 'expected "%s" in:\n%s\n' "$1" "$output" >&2 && return 1; }
}

echo "== a fresh clone"
git clone --quiet "$root" "$work/celhealth"
cd "$work/celhealth"
git tag "$version"
expect "3 old errors set aside" go run ./examples/pivot
[[ ${1:-} != cold ]] || go test ./...

echo "== the installed command, from another folder"
go install ./cmd/celhealth
cd "$work"
expect "3 old errors set aside" "$GOBIN/celhealth" check <celhealth/testdata/pivot/host.yaml
expect "celhealth version" "$GOBIN/celhealth" --version

# scratch NAME runs the pivot example in a module of its own.
scratch() {
	mkdir "$work/$1" && cd "$work/$1"
	cp "$work/celhealth/examples/pivot/main.go" .
	go mod init "example.com/$1"
	go mod edit -require "$module@$version"
	go mod tidy
	expect "3 old errors set aside" go run .
}

echo "== a module that gets the library from git"
GONOPROXY=$module GIT_CONFIG_COUNT=2 \
	GIT_CONFIG_KEY_0="url.file://$work/celhealth.insteadOf" GIT_CONFIG_VALUE_0="https://$module" \
	GIT_CONFIG_KEY_1=protocol.file.allow GIT_CONFIG_VALUE_1=always GIT_ALLOW_PROTOCOL=file scratch from-git

echo "== a module that gets it from a zip"
# The go command has just built that zip. Serve it, and forget all else of the module.
mkdir -p "$work/proxy/github.com/celhealth"
mv "$GOMODCACHE/cache/download/$module" "$work/proxy/$module"
chmod -R u+w "$GOMODCACHE/$module@$version"
rm -rf "${GOMODCACHE:?}/$module@$version" "$GOMODCACHE/cache/vcs"
GOPROXY=file://$work/proxy,$proxy scratch from-zip
