package monitor_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	fluxmeta "github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/runtime/conditions"
	"github.com/fluxcd/pkg/runtime/patch"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/yaml"
)

const helmRelease, kustomization, healthy = "HelmRelease", "Kustomization", "celhealth/Healthy"

var kinds = []string{helmRelease, kustomization}

// release writes a status in the steps that its controller takes, with Flux's own patcher.
type release struct {
	site
	t          testing.TB
	kind, name string
	client     client.Client
	// afterWrite may be nil.
	afterWrite func()
}

// release creates one. Each patch is YAML to merge into it.
func (s site) release(t testing.TB, kind, name string, patches ...string) *release {
	t.Helper()
	r := &release{site: s, t: t, kind: kind, name: name}
	base, err := client.NewWithWatch(s.Config, client.Options{Mapper: s.Client.RESTMapper()})
	require.NoError(t, err)
	r.client = interceptor.NewClient(base, interceptor.Funcs{
		SubResourcePatch: func(ctx context.Context, c client.Client, sub string, obj client.Object, p client.Patch, opts ...client.SubResourcePatchOption) error {
			err := c.SubResource(sub).Patch(ctx, obj, p, opts...)
			if err == nil && r.afterWrite != nil {
				r.afterWrite()
			}
			return err
		},
	})
	s.Create(t, s.namespace, map[string]string{
		helmRelease:   "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, spec: {interval: 10m, chartRef: {kind: HelmChart, name: a}}",
		kustomization: "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, spec: {interval: 10m, prune: true, sourceRef: {kind: GitRepository, name: a}}",
	}[kind]+", metadata: {name: "+name+"}}")
	for _, p := range patches {
		r.edit(p)
	}
	return r
}

func (r *release) blank() (obj conditions.Setter) {
	if obj = new(helmv2.HelmRelease); r.kind == kustomization {
		obj = new(kustomizev1.Kustomization)
	}
	obj.SetNamespace(r.namespace)
	obj.SetName(r.name)
	return obj
}

func (r *release) get(t require.TestingT) conditions.Setter {
	obj := r.blank()
	require.NoError(t, r.Client.Get(r.t.Context(), client.ObjectKeyFromObject(obj), obj))
	return obj
}

func (r *release) edit(mergePatch string) {
	data, err := yaml.YAMLToJSON([]byte(mergePatch))
	require.NoError(r.t, err)
	require.NoError(r.t, r.Client.Patch(r.t.Context(), r.blank(), client.RawPatch(types.MergePatchType, data)))
}

func (r *release) write(change func(conditions.Setter), opts ...patch.Option) {
	obj := r.get(r.t)
	patcher := patch.NewSerialPatcher(obj, r.client)
	change(obj)
	require.NoError(r.t, patcher.Patch(r.t.Context(), obj, append(opts, patch.WithOwnedConditions{
		Conditions: []string{fluxmeta.ReadyCondition, fluxmeta.ReconcilingCondition, fluxmeta.StalledCondition},
	})...))
}

// begin starts to apply a version of the source.
func (r *release) begin(version string) {
	r.write(func(obj conditions.Setter) {
		conditions.Delete(obj, fluxmeta.StalledCondition)
		conditions.MarkReconciling(obj, fluxmeta.ProgressingReason, "applying")
		conditions.MarkUnknown(obj, fluxmeta.ReadyCondition, fluxmeta.ProgressingReason, "applying")
		switch obj := obj.(type) {
		case *helmv2.HelmRelease:
			obj.Status.LastAttemptedRevision = version
		case *kustomizev1.Kustomization:
			obj.Status.LastAttemptedRevision = version
		}
	})
}

// finish records that objects have been applied. If not isReady, Flux has given up.
func (r *release) finish(version string, isReady bool, objects ...*unstructured.Unstructured) {
	r.write(func(obj conditions.Setter) {
		conditions.Delete(obj, fluxmeta.ReconcilingCondition)
		ready := func(format string, args ...any) {
			if conditions.MarkTrue(obj, fluxmeta.ReadyCondition, fluxmeta.SucceededReason, format, args...); !isReady {
				conditions.MarkFalse(obj, fluxmeta.ReadyCondition, fluxmeta.FailedReason, "rolled back")
			}
		}
		var entries []helmv2.ResourceRef
		for _, o := range objects {
			gvk := o.GroupVersionKind()
			entries = append(entries, helmv2.ResourceRef{ID: o.GetNamespace() + "_" + o.GetName() + "_" + gvk.Group + "_" + gvk.Kind, Version: gvk.Version})
		}
		switch obj := obj.(type) {
		case *helmv2.HelmRelease:
			record := &helmv2.Snapshot{Name: r.name, Namespace: r.namespace, Version: len(obj.Status.History) + 1, Status: "deployed",
				ChartName: "a", ChartVersion: version, FirstDeployed: metav1.Now(), LastDeployed: metav1.Now()}
			record.Digest = digest(version, record.Version)
			obj.Status.History, obj.Status.Inventory = slices.Insert(obj.Status.History, 0, record), &helmv2.ResourceInventory{Entries: entries}
			ready("Helm upgrade succeeded for release %s/%s.v%d with chart a@%s", r.namespace, r.name, record.Version, version)
		case *kustomizev1.Kustomization:
			ready("Applied revision: %s", version)
			obj.Status.LastAppliedRevision, obj.Status.Inventory = version, &kustomizev1.ResourceInventory{}
			for _, e := range entries {
				obj.Status.Inventory.Entries = append(obj.Status.Inventory.Entries, kustomizev1.ResourceRef(e))
			}
			obj.Status.History.Upsert(digest(version, entries), time.Now(), time.Second, fmt.Sprint(isReady), nil)
		}
	}, patch.WithStatusObservedGeneration{})
}

func digest(parts ...any) string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256(fmt.Append(nil, parts...)))
}

func (r *release) apply(version string, objects ...*unstructured.Unstructured) *release {
	r.begin(version)
	r.finish(version, true, objects...)
	return r
}

// state is "status reason message".
func (r *release) state(t require.TestingT) string {
	c := conditions.Get(r.get(t), healthy)
	if c == nil {
		return ""
	}
	return fmt.Sprintf("%s %s %s", c.Status, c.Reason, c.Message)
}

// becomes takes a regular expression for the start of the state.
func (r *release) becomes(want string) (state string) {
	r.t.Helper()
	require.EventuallyWithT(r.t, func(c *assert.CollectT) {
		state = r.state(c)
		assert.Regexp(c, "^"+want, state)
	}, patience, tick)
	return state
}

func (r *release) stays(want string) {
	r.t.Helper()
	for end := time.Now().Add(aWhile); time.Now().Before(end); time.Sleep(tick) {
		require.Regexp(r.t, "^"+want, r.state(r.t))
	}
}

// events gives "type reason" for each time that one was recorded.
func (r *release) events(t require.TestingT) (lines []string) {
	var list corev1.EventList
	require.NoError(t, r.Client.List(r.t.Context(), &list, client.InNamespace(r.namespace),
		client.MatchingFields{"involvedObject.name": r.name, "involvedObject.kind": r.kind}))
	for _, e := range list.Items {
		lines = append(lines, slices.Repeat([]string{e.Type + " " + e.Reason}, int(e.Count))...)
	}
	return lines
}

// hostRules judges hosts with no settling, and with a grace period if one is given.
func hostRules(grace string) string {
	if grace != "" {
		grace = ", grace: {period: " + grace + "}"
	}
	return `{metadata: {annotations: {celhealth/rules: '[{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, lifecycle: true, message: status.errorMessage,
  current: status.operationalStatus == "OK", failed: status.operationalStatus == "error"` + grace + `}]'}}}`
}
