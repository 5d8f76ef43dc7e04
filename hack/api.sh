#!/usr/bin/env bash
# Fails if a public package has changed incompatibly since api/ was recorded.
#
#   hack/api.sh          compare
#   hack/api.sh record   compare, then take today's API as the baseline
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

GOBIN=$PWD/bin go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261009195045-ca0d7ba23607
module=$(go list -m)

status=0
for baseline in api/*.export; do
	[[ -e $baseline || ${1:-} != record ]] || continue
	package=pkg/$(basename "$baseline" .export)
	# apidiff exits 0 whatever it finds.
	changes=$(bin/apidiff -incompatible "$baseline" "$module/$package")
	if [[ -n $changes ]]; then
		printf '%s breaks its released API:\n%s\n' "$package" "$changes" >&2
		status=1
	fi
done
[[ $status == 0 ]] || exit $status

for package in $(go list ./pkg/...); do
	baseline=api/${package##*/}.export
	if [[ ${1:-} == record ]]; then
		# -trimpath keeps this machine's paths out of the file.
		GOFLAGS="$(go env GOFLAGS) -trimpath" bin/apidiff -w "$baseline" "$package"
	elif [[ ! -e $baseline ]]; then
		echo "$package has no baseline; run hack/api.sh record" >&2
		exit 1
	fi
done
echo "the API is compatible with api/"
