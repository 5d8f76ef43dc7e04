#!/usr/bin/env bash
# Runs the tests that need the nested modules' dependencies.
#
#   hack/e2e.sh [go test flags]          the end-to-end tests, on a real API server
#   hack/e2e.sh newest [go test flags]   the root module's tests, at internal/e2e's versions
#   hack/e2e.sh assets                   prints the folder with kube-apiserver and etcd
#
# The binaries come from $KUBEBUILDER_ASSETS, else from conda-forge if micromamba
# is installed, else from setup-envtest. That has no kube-controller-manager or
# kube-scheduler, so with it the tests of real rollouts fail.
set -euo pipefail

kubernetes=1.34.3
setup_envtest=sigs.k8s.io/controller-runtime/tools/setup-envtest@v0.25.2

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/celhealth

assets() {
	if [[ -n ${KUBEBUILDER_ASSETS:-} ]]; then
		(cd "$KUBEBUILDER_ASSETS" && pwd)
	elif command -v micromamba >/dev/null; then
		local prefix=$cache/kubernetes-$kubernetes
		# The marker tells a whole install from an interrupted one.
		if [[ ! -e $prefix/.complete ]]; then
			rm -rf "$prefix"
			micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
				"kubernetes-server=$kubernetes" "kubernetes-client=$kubernetes" etcd >&2 || return
			touch "$prefix/.complete"
		fi
		echo "$prefix/bin"
	else
		# Its index does not have every patch release.
		go run "$setup_envtest" use "${kubernetes%.*}.x" --bin-dir "$cache/envtest" --print path
	fi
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
