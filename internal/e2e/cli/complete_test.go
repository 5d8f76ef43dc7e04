package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestCompletion(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "worker-0", harness.HostHealthy)
	p.host(t, "worker-1", harness.HostHealthy)
	p.install(t, p.Helm(t, p.namespace), configMap("settings", "x"))
	for args, want := range map[string]string{
		"status bare":                  "baremetalhosts.metal3.io :4",
		"wait pods,deploy":             "pods,deployments.apps :4",
		"wait bmh w":                   "worker-0 worker-1 :4",
		"wait bmh worker-0 w":          "worker-1 :4",
		"status bmh/worker-0 bmh/":     "bmh/worker-1 :4",
		"status bmh/worker-0 configma": "configmaps/ :6",
		"status -n kube-s":             "kube-system :4",
		"release w":                    "web :4",
	} {
		cmd := p.command(t)
		words := strings.Fields(args)
		cmd.Args = append([]string{"celhealth", "__complete", words[0], "--kubeconfig", p.Kubeconfig, "-n", p.namespace}, words[1:]...)
		assert.Equal(t, want, strings.Join(strings.Fields(launch(t, cmd).exits(t, 0).stdout.String()), " "), args)
	}
}
