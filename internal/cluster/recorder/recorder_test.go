package recorder_test

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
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

func event(t *testing.T, at time.Duration, document string) []kube.Event {
	t.Helper()
	objects, err := manifest.Parse("test", []byte(document))
	require.NoError(t, err)
	return []kube.Event{{At: time.Unix(0, 0).Add(at), Type: watch.Modified, Object: objects[0]}}
}

func TestLinesAreInOrderOfTime(t *testing.T) {
	var out strings.Builder
	r := recorder.New(&out)
	for _, at := range []time.Duration{1500 * time.Millisecond, time.Second} {
		r.Record(event(t, at, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {key: <b>}}"), false)
	}
	r.Note(bundle.Verdict{})
	const line = `{"at":"1970-01-01T00:00:01.5Z","type":"MODIFIED","object":{"apiVersion":"v1","data":{"key":"<b>"},"kind":"ConfigMap","metadata":{"name":"a"}}}` + "\n"
	assert.Equal(t, strings.Repeat(line, 2), out.String())
}

func TestSecretValuesAreLeftOut(t *testing.T) {
	const record = `metadata: {name: sh.helm.release.v1.web.v1, labels: {owner: helm, name: web, version: "1"}}, data: {release: hunter2}}`
	for _, document := range []string{
		"{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {password: hunter2}, stringData: {token: hunter2}}",
		"{apiVersion: v1, kind: Secret, metadata: {name: a, annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}}}",
		"{apiVersion: v1, kind: Secret, " + record,
		"{apiVersion: v1, kind: ConfigMap, " + record,
	} {
		var out strings.Builder
		events := event(t, 0, document)
		r := recorder.New(&out)
		r.Record(events, false)
		require.NoError(t, r.Close())
		assert.NotContains(t, out.String(), "hunter2")
		assert.Contains(t, out.String(), `"kind":"`+events[0].Object.GetKind()+`"`)
		assert.Equal(t, event(t, 0, document), events, "the object is shared with the wait")
	}
}

func TestAbsenceAndFailedReadsAreWrittenOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		r := recorder.New(&out)
		for _, reason := range []health.Reason{bundle.ReasonMissing, bundle.ReasonUnreadable, bundle.ReasonUnreadable, bundle.ReasonMissing} {
			ref := bundle.Ref{APIVersion: "v1", Kind: "Pod", Namespace: "shop", Name: "a"}
			r.Note(bundle.Verdict{Status: health.InProgress, Items: []bundle.Item{{Ref: ref, Result: health.Result{Status: health.Unknown, Reason: reason, Message: "down"}}}})
			time.Sleep(time.Second)
		}
		require.NoError(t, r.Close())
		//nolint:testifylint // these are JSON lines, not one value
		assert.Equal(t, `{"at":"2000-01-01T00:00:00Z","type":"DELETED","object":{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a","namespace":"shop"}}}
{"at":"2000-01-01T00:00:01Z","type":"ERROR","object":{"apiVersion":"v1","kind":"Status","message":"Pod/shop/a is Unknown (Unreadable): down"}}
{"at":"2000-01-01T00:00:04Z","type":"BOOKMARK","ended":"InProgress"}
`, out.String())
	})
}

func TestAReadThatStillFailsEndsTheRecording(t *testing.T) {
	var out strings.Builder
	r := recorder.New(&out)
	r.Note(bundle.Verdict{Items: []bundle.Item{{Result: health.Result{Status: health.Unknown, Reason: bundle.ReasonUnreadable}}}})
	r.Record(event(t, 0, "{apiVersion: v1, kind: Pod, metadata: {name: a}}"), false)
	require.NoError(t, r.Close())
	assert.Regexp(t, `"type":"ERROR".*\n$`, out.String())
}

func TestAFailedWriteIsReported(t *testing.T) {
	_, closed := io.Pipe()
	require.NoError(t, closed.Close())
	r := recorder.New(closed)
	r.Record(event(t, 0, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"), false)
	assert.ErrorIs(t, r.Close(), io.ErrClosedPipe)
}
