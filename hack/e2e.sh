#!/usr/bin/env bash
# Runs the tests that need the nested modules' dependencies.
#
#   hack/e2e.sh [go test flags]          the end-to-end tests, on a real API server
#   hack/e2e.sh newest [go test flags]   the root module's tests, at internal/e2e's versions
#   hack/e2e.sh assets                   prints the folder with kube-apiserver and etcd
#
# The binaries come from $KUBEBUILDER_ASSETS, else from conda-forge if micromamba
# is installed. Else they are built, once, from their Go modules.
set -euo pipefail
shopt -s inherit_errexit

kubernetes=1.34.3

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/celhealth

# build_kubernetes DIR. Its go.mod points at its own staging folder, so that is replaced by the published modules.
build_kubernetes() (
	mkdir -p "$1/bin" "$1/build" && cd "$1/build"
	export GOWORK=off GOFLAGS=-mod=mod CGO_ENABLED=0
	go mod init build
	go mod edit -require "k8s.io/kubernetes@v$kubernetes"
	for module in $(sed -n 's|^\s*\(k8s.io/[a-z-]*\) => ./staging.*|\1|p' "$(go list -m -f '{{.GoMod}}' "k8s.io/kubernetes@v$kubernetes")"); do
		go mod edit -replace "$module=$module@v0.${kubernetes#*.}"
	done
	go build -o "$1/bin" -ldflags "-s -X k8s.io/component-base/version.gitVersion=v$kubernetes" \
		k8s.io/kubernetes/cmd/{kube-apiserver,kube-controller-manager,kube-scheduler,kubectl}
	go build -o "$1/bin/etcd" -ldflags -s go.etcd.io/etcd/server/v3
)

assets() {
	if [[ -n ${KUBEBUILDER_ASSETS:-} ]]; then
		(cd "$KUBEBUILDER_ASSETS" && pwd)
		return
	fi
	local prefix=$cache/kubernetes-$kubernetes
	# The marker tells a whole install from an interrupted one.
	if [[ ! -e $prefix/.complete ]]; then
		rm -rf "$prefix"
		if command -v micromamba >/dev/null; then
			micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
				"kubernetes-server=$kubernetes" "kubernetes-client=$kubernetes" etcd >&2
		else
			build_kubernetes "$prefix" >&2
		fi
		touch "$prefix/.complete"
	fi
	echo "$prefix/bin"
}

case ${1:-} in
assets)
	assets
	;;
newest)
	# A workspace takes the higher version of each dependency, and still finds
	# those that only the root's tests use.
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	export GOWORK=$work/go.work
	go work init "$root" "$root/internal/e2e"
	go -C "$root" test ./... "${@:2}"
	;;
*)
	KUBEBUILDER_ASSETS=$(assets)
	export KUBEBUILDER_ASSETS
	# The tests mostly wait for windows to close, so run more of them than there are cores.
	go -C "$root/internal/e2e" test ./... -count=1 -parallel=16 -timeout=20m "$@"
	;;
esac
