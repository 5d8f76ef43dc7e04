#!/usr/bin/env bash
# Tests that the example alerts fire, with promtool from the PATH or else from Debian.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

PATH=$PATH:$PWD/bin/prometheus/usr/bin
if ! command -v promtool >/dev/null; then
	# Only unpacked, since installing it would start a server.
	mkdir -p bin/prometheus
	(cd bin/prometheus && apt-get update -qq && apt-get download -qq prometheus && dpkg-deb --extract prometheus_*.deb .)
fi
promtool test rules examples/alerts/*_test.yaml
