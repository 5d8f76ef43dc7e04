package scan_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/cluster/kubetest"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/internal/cluster/scan"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

const (
	now, lastWeek = "2026-01-08T12:00:00Z", "2026-01-01T12:00:00Z"
	fromFlux      = ", labels: {helm.toolkit.fluxcd.io/name: web, helm.toolkit.fluxcd.io/namespace: flux}"
	fromHelm      = ", annotations: {meta.helm.sh/release-name: shop-web, meta.helm.sh/release-namespace: shop}"
)

// object has a phase of Up, Busy or Failed. name may be followed by more metadata.
func object(kind, name, phase, since string) string {
	apiVersion := map[string]string{"Widget": "example.com/v1", "Job": "batch/v1", "Pod": "v1"}[kind]
	return fmt.Sprintf(`{apiVersion: %s, kind: %s, metadata: {name: %s}, status: {phase: %s, conditions: [{type: Done, lastTransitionTime: %q}]}}`,
		apiVersion, kind, name, phase, since)
}

func widget(name, phase string) string { return object("Widget", name, phase, now) }
func pod(name, phase string) string    { return object("Pod", name, phase, now) }

func ownedBy(kind, name string) string {
	return fmt.Sprintf(", ownerReferences: [{apiVersion: example.com/v1, kind: %s, name: %s, uid: %[2]s, controller: true}]", kind, name)
}

func record(revision int, status string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: sh.helm.release.v1.shop-web.v%d,
  labels: {owner: helm, name: shop-web, version: "%[1]d", status: %s}}}`, revision, status)
}

func run(t *testing.T, c *kubetest.Cluster) scan.Report {
	t.Helper()
	return runWith(t, c, scan.Options{})
}

func runWith(t *testing.T, c *kubetest.Cluster, opts scan.Options) scan.Report {
	t.Helper()
	rules, err := health.ParseRules("rules", []byte(`
- &rule {apiVersion: batch/v1, kind: Job, failed: status.phase == 'Failed', current: status.phase == 'Up', message: status.phase}
- <<: *rule
  apiVersion: v1
  kind: Pod
  lifecycle: true
  causes:
  - &needs {apiVersion: example.com/v1, kind: Widget, refs: "valueOr(metadata.annotations.needs, '').split(' ')"}
  - &warns {when: has(metadata.annotations.warn), message: metadata.annotations.warn, effect: Warn}
- <<: *rule
  apiVersion: example.com/v1
  kind: Widget
  causes:
  - {apiVersion: v1, kind: Pod, owned: true, where: "!cause.metadata.name.startsWith('old')"}
  - *needs
  - *warns
  - {apiVersion: v1, kind: Pod, owned: true, effect: Warn, where: has(cause.metadata.annotations.warn)}
  - {apiVersion: v1, kind: ConfigMap, refs: "valueOr(metadata.annotations.config, '')"}
  - {apiVersion: batch/v1, kind: Job, refs: "valueOr(metadata.annotations.job, '')"}`))
	require.NoError(t, err)
	helm, err := packs.Load("helm")
	require.NoError(t, err)
	at, err := time.Parse(time.RFC3339, now)
	require.NoError(t, err)
	ev, err := health.New(rules, health.Options{Defaults: helm, Now: func() time.Time { return at }})
	require.NoError(t, err)
	opts.Judge = live.Judge{Evaluator: ev}
	r, err := scan.Run(t.Context(), c.Client, opts)
	require.NoError(t, err)
	return r
}

// outline gives each group as "owner: finding(cause), finding".
func outline(r scan.Report) (groups []string) {
	var names func([]bundle.Item) string
	names = func(items []bundle.Item) string {
		var all []string
		for _, item := range items {
			name := item.Name + strings.Repeat("+", item.Similar)
			if len(item.Causes) > 0 {
				name += "(" + names(item.Causes) + ")"
			}
			all = append(all, name)
		}
		return strings.Join(all, ", ")
	}
	for _, g := range r.Groups {
		groups = append(groups, g.Owner.String()+": "+names(g.Items))
	}
	return groups
}

func TestFindings(t *testing.T) {
	type list = []string
	byA := ownedBy("Widget", "a")
	for _, tc := range []struct {
		name          string
		objects, want list
		status        health.Status
	}{
		{"healthy", list{widget("a", "Up"), pod("p"+byA, "Up")}, nil, health.Current},
		{"with its causes, once", list{widget("a", "Busy"), pod("p"+byA, "Busy"), pod("q"+byA, "Busy")}, list{"Widget/shop/a: a(p+)"}, health.InProgress},
		{"Pods that the owner's rule passes over", list{widget("a", "Busy"), pod("p"+byA, "Busy"), pod("old"+byA, "Failed")}, list{"Widget/shop/a: a(p)"}, health.InProgress},
		{"a cause of a kind that is not scanned", list{widget("a, annotations: {config: absent}", "Busy")}, list{"Widget/shop/a: a(absent)"}, health.InProgress},
		{"a cause of a kind with no objects", list{widget("a, annotations: {job: absent}", "Busy")}, list{"Widget/shop/a: a(absent)"}, health.InProgress},
		{
			"under a healthy top owner", list{widget("a", "Up"), widget("b"+byA, "Up"), widget("c"+ownedBy("Widget", "b"), "Failed")},
			list{"Widget/shop/a: c"}, health.Failed,
		},
		{"worse than its owner", list{widget("b"+byA, "Failed"), widget("a", "Busy")}, list{"Widget/shop/a: a, b"}, health.Failed},
		{"like Pods of a healthy owner", list{widget("a", "Up"), pod("p1"+byA, "Busy"), pod("p2"+byA, "Busy")}, list{"Widget/shop/a: p1+"}, health.InProgress},
		{"an owner that was not scanned", list{widget("b"+ownedBy("Pool", "gone"), "Busy")}, list{"Pool/gone: b"}, health.InProgress},
		{
			"a cycle of owners", list{widget("a"+ownedBy("Widget", "b"), "Busy"), widget("b"+byA, "Busy")},
			list{"Widget/shop/a: b", "Widget/shop/b: a"}, health.InProgress,
		},
		{"a Helm release", list{widget("a"+fromHelm, "Up"), widget("b"+byA, "Busy"), record(1, "failed")}, list{"Release/shop/shop-web: sh.helm.release.v1.shop-web.v1, b"}, health.Failed},
		{"a HelmRelease", list{widget("a"+fromHelm+fromFlux, "Busy"), record(1, "failed")}, list{"HelmRelease/flux/web: sh.helm.release.v1.shop-web.v1, a"}, health.Failed},
		{"an earlier revision", list{record(1, "failed"), record(2, "deployed")}, nil, health.Current},
		{"an uninstalled release", list{record(1, "failed"), record(2, "uninstalled")}, nil, health.Current},
		{"a failed Pod of a healthy owner", list{widget("a", "Up"), pod("p"+byA, "Failed")}, nil, health.Current},
		{"a Pod that is being replaced", list{widget("a", "Up"), pod("p, deletionTimestamp: '"+now+"'"+byA, "Up")}, nil, health.Current},
		{"a Pod that is stuck going", list{widget("a", "Up"), pod("p, deletionTimestamp: '"+lastWeek+"'"+byA, "Up")}, list{"Widget/shop/a: p"}, health.InProgress},
		{"a Job that failed today", list{object("Job", "j", "Failed", now)}, list{"Job/shop/j: j"}, health.Failed},
		{"an old Job and its Pod", list{object("Job", "j", "Failed", lastWeek), pod("p"+ownedBy("Job", "j"), "Failed")}, nil, health.Current},
		{"an old Job that still runs", list{object("Job", "j", "Busy", lastWeek)}, list{"Job/shop/j: j"}, health.InProgress},
		{"an old Job that a release holds", list{object("Job", "j"+fromFlux, "Failed", lastWeek)}, list{"HelmRelease/flux/web: j"}, health.Failed},
	} {
		t.Run(tc.name, func(t *testing.T) {
			r := run(t, kubetest.New(t, tc.objects...))
			assert.Equal(t, tc.want, outline(r))
			assert.Equal(t, tc.status, r.Status)
			assert.Equal(t, len(tc.objects), r.Objects)
		})
	}
}

func TestTheCountSaysWhatWasLeftOut(t *testing.T) {
	c := kubetest.New(t, widget("a", "Up"), object("Job", "j", "Failed", lastWeek))
	c.Fail(errors.New("refused"), "list pods", "discover apps")
	r := run(t, c)
	assert.Equal(t, health.Unknown, r.Status)
	assert.Equal(t, "0 findings among 2 objects of 6 kinds; 1 object left out that failed over a day ago; could not read APIGroup/apps, Pod", r.Message)
}

func TestKindsWithoutAStatusOrARuleAreNotRead(t *testing.T) {
	c := kubetest.New(t, widget("a", "Up"))
	run(t, c)
	assert.Equal(t,
		[]kubetest.Request{"list configmaps", "list cronjobs", "list deployments", "list jobs", "list pods", "list replicasets", "list secrets", "list widgets"},
		slices.Sorted(maps.Keys(c.Requests())), "no Events; Secrets and ConfigMaps can be Helm's records")
}

func TestEventsThatStallCostOneTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t)
		for i := range 10 {
			c.Apply(widget(fmt.Sprint("w, namespace: ns", i), "Busy"))
		}
		c.Intercept(func(ctx context.Context, r kubetest.Request) error {
			if r == "list events" {
				<-ctx.Done()
			}
			return ctx.Err()
		})
		start := time.Now()
		report := run(t, c)
		assert.Equal(t, kubetest.Timeout, time.Since(start))
		require.Len(t, report.Items, 10)
		assert.Contains(t, report.Items[9].Message, "could not look for causes among Event objects")
	})
}
