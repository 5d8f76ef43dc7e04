package fluxhost

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/kubernetes/typed/core/v1/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/celhealth/celhealth/internal/hosts/rollout"
	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

// These tests play the clock, for what takes too long or too many objects on a
// real API server. The end-to-end tests cover the rest.

type fixture struct {
	*Checker
	core     *fake.FakeCoreV1
	registry *prometheus.Registry
	started  bool
}

func newFixture(t *testing.T, opts Options) *fixture {
	t.Helper()
	f := &fixture{core: &fake.FakeCoreV1{Fake: new(clienttesting.Fake)}, registry: prometheus.NewPedanticRegistry()}
	f.core.AddReactor("*", "events", func(clienttesting.Action) (bool, runtime.Object, error) { return true, new(corev1.Event), nil })
	f.core.AddReactor("*", "*", clienttesting.ObjectReaction(clienttesting.NewObjectTracker(scheme.Scheme, scheme.Codecs.UniversalDecoder())))
	opts.Metrics = f.registry
	hostOpts, err := opts.rollout()
	require.NoError(t, err)
	host, err := rollout.New(f.core, scheme.Scheme, hostOpts)
	require.NoError(t, err)
	f.Checker = &Checker{host, opts}
	t.Cleanup(func() {
		if !f.started {
			f.start(t) // its context is done, so it only shuts down
		}
	})
	return f
}

func (f *fixture) start(t *testing.T) {
	ctx := log.IntoContext(t.Context(), logr.Discard())
	f.started = true
	go func() { assert.NoError(t, f.host.Run(ctx)) }()
}

func (f *fixture) sent() (events []*corev1.Event) {
	synctest.Wait()
	for _, action := range f.core.Actions() {
		switch {
		case action.Matches("create", "events"):
			events = append(events, action.(clienttesting.CreateAction).GetObject().(*corev1.Event))
		case action.Matches("patch", "events"):
			events = append(events, new(corev1.Event)) // a repeat
		}
	}
	return events
}

func (f *fixture) gauge(t *testing.T, name string) float64 {
	t.Helper()
	families, err := f.registry.Gather()
	require.NoError(t, err)
	for _, family := range families {
		if family.GetName() == name {
			return family.GetMetric()[0].GetGauge().GetValue()
		}
	}
	require.FailNow(t, "no such metric", name)
	return 0
}

const widgetRule = `- {apiVersion: a.io/v1, current: "phase == 'Ready'", failed: "phase == 'Broken'", message: phase}`

func owner(kind string) *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: "toolkit.fluxcd.io/v1", Kind: kind},
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "release", UID: "1", Annotations: map[string]string{health.RulesAnnotation: widgetRule}},
	}
}

func object(kind, name, phase string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "a.io/v1", "kind": kind, "metadata": map[string]any{"name": name}, "phase": phase,
	}}
}

// reconcile returns the last object's status.
func reconcile(t *testing.T, c *Checker, owner *metav1.PartialObjectMetadata, objects ...*unstructured.Unstructured) (last status.Status) {
	t.Helper()
	newReader, err := c.NewStatusReader(log.IntoContext(t.Context(), logr.Discard()), owner, nil)
	require.NoError(t, err)
	reader := flux.Combine(newReader(nil), nil)[0]
	for _, obj := range objects {
		rs, err := reader.ReadStatusForObject(t.Context(), nil, obj)
		require.NoError(t, err)
		last = rs.Status
	}
	return last
}

func TestFaultyOptions(t *testing.T) {
	for want, opts := range map[string]Options{
		`not "on"`:              {Mode: "on"},
		`no pack named "metl3"`: {Packs: []string{"metl3"}},
		"not both":              {Namespace: "ns", RulesFile: "a", RulesConfigMap: "b"},
		"namespace is required": {LeaderElectionID: "a"},
		"must not be negative":  {Limits: health.Limits{Steps: -1}},
	} {
		hostOpts, err := opts.rollout()
		if err == nil {
			_, err = rollout.New(nil, nil, hostOpts)
		}
		assert.ErrorContains(t, err, want)
	}
}

func TestANilCheckerGoesByTheOwnersRules(t *testing.T) {
	assert.Equal(t, status.FailedStatus, reconcile(t, nil, owner("HelmRelease"), object("Widget", "a", "Broken")))
}

// helm-controller's readers come after ours, and only they wait for a hook's Pod to finish.
func TestAReaderStandsInOnlyForReadersThatItKnows(t *testing.T) {
	f := newFixture(t, Options{})
	for kind, known := range map[string]bool{"Kustomization": true, "HelmRelease": false} {
		newReader, err := f.NewStatusReader(t.Context(), owner(kind), nil)
		require.NoError(t, err)
		assert.Equal(t, known, newReader(nil).Supports(schema.GroupKind{Kind: "Pod"}), kind)
		assert.True(t, flux.Combine(newReader(nil), nil)[0].Supports(schema.GroupKind{Kind: "Pod"}), kind)
	}
}

func TestAMisspeltAnnotationIsToldOnceAndStallsNothing(t *testing.T) {
	for key, misspelt := range map[string]bool{
		"celhealth/mod": true, "celhealth/rule": true, "celhealth/Mode": true, "celhealth.io/mode": true, "celhealth-rules": true,
		"celhealth/mode": false, "example.com/mode": false, "celhealth.example.com/team": false,
	} {
		for _, mode := range []flux.Mode{flux.Shadow, flux.Enforce} {
			synctest.Test(t, func(t *testing.T) {
				f, release := newFixture(t, Options{Mode: mode}), owner("HelmRelease")
				release.Annotations[key] = "enforce"
				reconcile(t, f.Checker, release)
				reconcile(t, f.Checker, release)
				events := f.sent()
				if !misspelt {
					assert.Empty(t, events, key)
					return
				}
				require.Len(t, events, 1, key)
				assert.Equal(t, "HealthAnnotationIgnored", events[0].Reason)
				assert.Contains(t, events[0].Message, "annotation "+key+" has no effect")
			})
		}
	}
}

func TestWhatCountsAsNews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, release := newFixture(t, Options{}), owner("HelmRelease")
		for i, step := range []struct {
			after time.Duration
			phase string
			edit  bool
			told  int
		}{
			{phase: "Ready"},
			{phase: "1 of 200 ready", told: 1},
			{phase: "17 of 200 ready"},
			{phase: "17 of 200 ready: no such image", told: 1},
			{after: 59 * time.Minute, phase: "17 of 200 ready: no such image"},
			{after: time.Minute, phase: "17 of 200 ready: no such image", told: 1}, // the Event has expired
			{phase: "17 of 200 ready: no such image", edit: true, told: 1},
			{phase: "Ready", told: 1},
			{after: 2 * time.Hour, phase: "Ready"},
		} {
			time.Sleep(step.after)
			if step.edit {
				release.Generation++
			}
			before := len(f.sent())
			reconcile(t, f.Checker, release, object("Widget", "a", step.phase))
			assert.Len(t, f.sent()[before:], step.told, "step %d", i)
		}
	})
}

func TestManyObjectsInProgressDoNotCrowdOutAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, Options{})
		var objects []*unstructured.Unstructured
		for i := range 300 {
			objects = append(objects, object("Widget", fmt.Sprint(i), "Starting"))
		}
		reconcile(t, f.Checker, owner("HelmRelease"), append(objects, object("Widget", "last", "Broken"))...)
		events := f.sent()
		require.Len(t, events, 26)
		assert.Equal(t, "Widget/24 is InProgress by annotation celhealth/rules:1: Starting", events[24].Message)
		assert.Equal(t, "HealthFailed", events[25].Reason)
		assert.Equal(t, "HelmRelease", events[25].InvolvedObject.Kind)
	})
}

func TestTheKindLabelIsBounded(t *testing.T) {
	f := newFixture(t, Options{})
	const maxKinds = 200
	for i := range 2 * maxKinds {
		reconcile(t, f.Checker, owner("HelmRelease"), object(fmt.Sprint("Kind", i), "a", "Ready"))
	}
	families, err := f.registry.Gather()
	require.NoError(t, err)
	series := map[string]int{}
	for _, family := range families {
		series[family.GetName()] = len(family.GetMetric())
	}
	assert.Equal(t, maxKinds+1, series["celhealth_verdicts_total"])
}

func TestTheAlertsAndTheManualNameRealMetrics(t *testing.T) {
	f := newFixture(t, Options{Namespace: "ns", LeaderElectionID: "a", RulesFile: "a"})
	descriptions := make(chan *prometheus.Desc, 100)
	f.registry.Describe(descriptions)
	close(descriptions)
	name, known := regexp.MustCompile(`celhealth_\w+`), map[string]bool{}
	for d := range descriptions {
		known[name.FindString(d.String())] = true
	}
	named := func(path string) map[string]bool {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		names := map[string]bool{}
		for _, n := range name.FindAllString(string(data), -1) {
			names[n] = true
		}
		return names
	}
	assert.Equal(t, known, named("../../docs/fluxhost.md"))
	assert.Subset(t, known, named("../../examples/alerts/celhealth.rules.yaml"))
}

func TestCentralRulesAsPeopleSaveThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "rules.yaml")
		f, release := newFixture(t, Options{RulesFile: path}), owner("HelmRelease")
		release.Annotations = nil
		f.start(t)
		const none, inForce = status.CurrentStatus, status.FailedStatus
		for i, step := range []struct {
			content string // "absent" removes the file
			want    status.Status
			faulty  bool
		}{
			{"absent", none, true},
			{"\ufeff# ours\r\n---\r\n" + widgetRule + "\r\n---\r\n", inForce, false},
			{"absent", inForce, true},
			{"- {apiVersion: a.io/v1, current: 'phase =='}", inForce, true},
			{"- {apiVersion: a.io/v1, grace: {period: 1m}}", inForce, true}, // nothing to extend
			{"# none for now\n", none, false},
			{`[{"apiVersion": "a.io/v1", "current": "false", "failed": "true"}]`, inForce, false},
		} {
			require.NoError(t, os.RemoveAll(path))
			if step.content != "absent" {
				require.NoError(t, os.WriteFile(path, []byte(step.content), 0o600))
			}
			time.Sleep(6 * time.Second)
			assert.Equal(t, step.want, reconcile(t, f.Checker, release, object("Widget", "a", "Broken")), "step %d", i)
			assert.Equal(t, step.faulty, f.gauge(t, "celhealth_central_rules_failing") == 1, "step %d", i)
		}
	})
}

func TestAFailingAPIServerHoldsBackOnlyEnforceAndNotForLong(t *testing.T) {
	for mode, held := range map[flux.Mode]bool{flux.Off: false, flux.Shadow: false, flux.Enforce: true} {
		for _, opts := range []Options{{LeaderElectionID: "a"}, {RulesConfigMap: "a"}} {
			synctest.Test(t, func(t *testing.T) {
				opts.Mode, opts.Namespace = mode, "ns"
				f := newFixture(t, opts)
				f.core.PrependReactor("*", "configmaps", func(clienttesting.Action) (bool, runtime.Object, error) {
					return true, nil, context.DeadlineExceeded
				})
				f.start(t)
				start := time.Now()
				reconcile(t, f.Checker, owner("HelmRelease"))
				if held {
					assert.InDelta(t, 30*time.Second, time.Since(start), float64(2*time.Second))
				} else {
					assert.Zero(t, time.Since(start))
				}
			})
		}
	}
}

func TestALaterKeyOfTheConfigMapLiesAboveAnEarlierOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, release := newFixture(t, Options{Namespace: "ns", RulesConfigMap: "rules"}), owner("HelmRelease")
		release.Annotations = nil
		_, err := f.core.ConfigMaps("ns").Create(t.Context(), &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Name: "rules"},
			Data:       map[string]string{"10-base.yaml": widgetRule},
			BinaryData: map[string][]byte{"20-site.yaml": []byte(strings.ReplaceAll(widgetRule, "Broken", "Lost"))},
		}, metav1.CreateOptions{})
		require.NoError(t, err)
		f.start(t)
		assert.Equal(t, status.FailedStatus, reconcile(t, f.Checker, release, object("Widget", "a", "Lost")))
	})
}
