package cli_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/recorder"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestReplayNamesTheMissingCauseThatTheWaitSaw(t *testing.T) {
	inFolder(t, map[string]string{"rules.yaml": `[{apiVersion: a.io/v1, kind: Disk, current: status.up, message: "'down'", causes: [{apiVersion: v1, kind: Secret, refs: "'key'"}]}]`})
	objects, err := manifest.Parse("test", []byte(downDisk+"\n---\n{apiVersion: v1, kind: Secret, metadata: {name: key}}"))
	require.NoError(t, err)
	var file strings.Builder
	r := recorder.New(&file)
	message := func() string {
		got := celhealth(t, file.String(), "replay - --rules rules.yaml")
		require.Equal(t, 3, got.code, got.stderr)
		_, last, _ := strings.Cut(got.stdout, "Disk/a is InProgress: ")
		return strings.TrimSpace(last)
	}

	r.Record([]kube.Event{{At: time.Now(), Type: watch.Added, Object: objects[0]}}, false)
	r.Note(bundle.Verdict{})
	assert.Equal(t, "down", message())

	missing := bundle.Item{Ref: bundle.RefOf(objects[1]), Result: health.Result{Status: health.NotFound, Reason: health.ReasonMissing}}
	for range 2 {
		r.Note(bundle.Verdict{Items: []bundle.Item{{Ref: bundle.RefOf(objects[0]), Result: health.Result{Source: health.Source{File: "rules.yaml"}}, Causes: []bundle.Item{missing}}}})
	}
	assert.Equal(t, 1, strings.Count(file.String(), "DELETED"))
	assert.Equal(t, "down; caused by Secret/key: not found", message())

	r.Record([]kube.Event{{At: time.Now(), Type: watch.Added, Object: objects[1]}}, true)
	r.Note(bundle.Verdict{})
	assert.Equal(t, "down", message())
}

func TestReplaySaysThatAnOlderWaitLeftItsGoalOut(t *testing.T) {
	const at = `{"at": "2026-01-01T00:00:00Z", `
	got := celhealth(t, at+`"object": {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}}`+at+`"type": "BOOKMARK"}`, "replay -")
	assert.Contains(t, got.stderr, "drift from a manifest and a wait for deletion cannot be seen")
}
