package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

func TestWaitForDeletion(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	host := p.host(t, "a", harness.HostBroken)
	p.patch(t, host, "metadata: {finalizers: [test.io/hold]}")
	waits := []*process{
		p.start(t, "wait", "--for", "delete", "bmh", "a", "absent"),
		p.start(t, "wait", "--for=delete", "bmh"),
		p.start(t, "wait", "--for=delete", "-f", file(t, harness.Host("a"))),
	}
	all := func(text string) {
		for _, wait := range waits {
			wait.logs(t, text)
		}
	}
	all("/a is InProgress (Exists)")
	p.remove(t, host)
	all("finalizers: test.io/hold")
	p.patch(t, host, "metadata: {finalizers: null}")
	for _, wait := range waits {
		assert.Contains(t, wait.exits(t, exitCurrent).stdout.String(), "Gone")
	}
	assert.Contains(t, p.run(t, exitBadInput, "wait", "--for=delete", "deploymnets/web").output(), "no resource type")
}

func TestAnObjectThatWasTerminatingFromTheStartIsMissed(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	p.host(t, "done", harness.HostHealthy)
	going := p.host(t, "going", harness.HostHealthy)
	p.patch(t, going, "metadata: {finalizers: [test.io/hold]}")
	p.remove(t, going)
	wait := p.start(t, "wait", "bmh")
	wait.logs(t, "/going is Terminating")
	p.patch(t, going, "metadata: {finalizers: null}")
	wait.logs(t, "/going is NotFound")
	wait.interrupt(t)
}
