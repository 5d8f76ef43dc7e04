package cli_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

// What the commands make of a cluster is tested in internal/e2e/cli.
func TestClusterCommandsRefuseBadInputBeforeAnyRequest(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("unexpected request for %s", r.URL)
	}))
	defer server.Close()
	kubeconfig := tempFile(t, "kubeconfig", `current-context: c
contexts: [{name: c, context: {cluster: c}}]
clusters: [{name: c, cluster: {server: "`+server.URL+`"}}]`)

	const (
		configMap = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"
		secret    = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  password: "
	)
	for _, tc := range []struct{ args, stdin, want string }{
		{args: "status", want: "name either a resource type"},
		{args: "wait deploy -f -", want: "name either a resource type"},
		{args: "status deploy deploy/a", want: `"deploy" is not TYPE/NAME`},
		{args: "status deploy/", want: "is not TYPE/NAME"},
		{args: "status deploy/a/b", want: "is not TYPE/NAME"},
		{args: "status deploy,sts/a", want: "is not TYPE/NAME"},
		{args: "status deploy,", want: "is not a resource type"},
		{args: "wait ./app.yaml", want: "write -f FILE"},
		{args: "wait app.yaml", want: "write -f FILE"},
		{args: "status deploy ..", want: "not a valid name"},
		{args: "wait deploy a,b", want: "separate names with spaces"},
		{args: "status deploy/a -A", want: "a name cannot be used with -A or -l"},
		{args: "status deploy a -l app=web", want: "a name cannot be used with -A or -l"},
		{args: "wait deploy -l app=(", want: "-l: "},
		{args: "wait deploy --timeout 15", want: "write 15s, 15m or 15h"},
		{args: "wait deploy --timeout -1s", want: "must not be negative"},
		{args: "scan --ignore Pod/", want: `--ignore "Pod/": want one KIND`},
		{args: "scan --impact --ignore Pod", want: "[impact ignore]"},
		{args: "scan --failures-only -o fleet", want: "--failures-only cannot be used with -o fleet"},
		{args: "status deploy --packs nonesuch", want: "--packs"},
		{args: "status -f absent.yaml", want: "absent.yaml"},
		{args: "wait -f -", stdin: "# nothing\n---\n", want: "the input holds no objects"},
		{args: "wait -f - -A", stdin: configMap, want: "-A cannot be used with -f"},
		{args: "wait -f - -l app=web", stdin: configMap, want: `no object in the input matches "app=web"`},
		{args: "wait -f -", stdin: "{apiVersion: batch/v1, kind: Job, metadata: {generateName: a-}}", want: "has no name"},
		{args: "wait -f - -l a=b", stdin: "{apiVersion: v1, kind: Pod, metadata: {name: a, labels: {a: b, v: 1}}}", want: "Pod/a: a label is not a string"},
		{args: "status -f -", stdin: secret + `"hunter2`, want: "standard input"},
		{args: "release", want: "name one Helm release"},
		{args: "release a,owner=x", want: "not a valid name for a Helm release"},
		{args: "release a --timeout 1m", want: "--timeout needs --wait"},
		{args: "release a --stable 1m", want: "--stable needs --wait"},
		{args: "release a --await-recovery", want: "--await-recovery needs --wait"},
		{args: "release a --wait --stable 1m --timeout 1m", want: "--stable 1m0s must be shorter than --timeout, which is 1m0s"},
		{args: "wait deploy --stable 10m", want: "shorter than --timeout, which is 5m0s"},
		{args: "wait deploy --stable 10m --timeout 0 --packs nonesuch", want: "--packs"},
		{args: "wait deploy --stable 30", want: "write 30s"},
		{args: "wait deploy --stable -1s", want: "must not be negative"},
		{args: "wait deploy --stable 1s --for delete", want: "--stable cannot be used with --for delete"},
		{args: "wait deploy --await-recovery --for delete", want: "--await-recovery cannot be used with --for delete"},
		{args: "release a --driver sql", want: "secret or configmap"},
	} {
		t.Run(tc.args, func(t *testing.T) {
			got := celhealth(t, tc.stdin, tc.args+" --kubeconfig "+kubeconfig)
			assert.Equal(t, 2, got.code)
			assert.Contains(t, got.stderr, tc.want)
			assert.NotContains(t, got.stderr, "hunter2")
			assert.Empty(t, got.stdout)
		})
	}
}
