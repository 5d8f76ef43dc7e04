package fleet_test

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/rancher/wrangler/v3/pkg/genericcondition"
	"github.com/rancher/wrangler/v3/pkg/summary"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	helmrelease "helm.sh/helm/v4/pkg/release/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/fleethost"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }

const patience = time.Minute

var kind = schema.FromAPIVersionAndKind("fleet.cattle.io/v1alpha1", "BundleDeployment")

// bundleDeployment has the fields of Fleet's type that bear on health.
type bundleDeployment struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Options struct {
			ServiceAccount string         `json:"serviceAccount,omitempty"`
			IgnoreOptions  ignoreOptions  `json:"ignore"`
			Diff           map[string]any `json:"diff,omitempty"`
			Helm           map[string]int `json:"helm,omitempty"`
		} `json:"options"`
	} `json:"spec"`
	Status status `json:"status"`
}

type status struct {
	Conditions          []genericcondition.GenericCondition `json:"conditions,omitempty"`
	AppliedDeploymentID string                              `json:"appliedDeploymentID,omitempty"`
	Release             string                              `json:"release,omitempty"`
	Ready               bool                                `json:"ready,omitempty"`
	NonReady            []fleet.NonReadyStatus              `json:"nonReadyStatus,omitempty"`
	Modified            []fleet.ModifiedStatus              `json:"modifiedStatus,omitempty"`
}

func (bd *bundleDeployment) DeepCopyObject() runtime.Object {
	data, _ := json.Marshal(bd)
	clone := new(bundleDeployment)
	_ = json.Unmarshal(data, clone)
	return clone
}

func (s status) healthy() (c genericcondition.GenericCondition) {
	if i := slices.IndexFunc(s.Conditions, func(c genericcondition.GenericCondition) bool { return c.Type == "celhealth/Healthy" }); i >= 0 {
		return s.Conditions[i]
	}
	return c
}

func (s status) messages() (all string) {
	for _, entry := range s.NonReady {
		all += strings.Join(entry.Summary.Message, ", ") + "\n"
	}
	return all
}

// agent calls a Checker as Fleet's agent does, for one BundleDeployment.
type agent struct {
	*harness.Cluster
	namespace string
	checker   *fleethost.Checker
	metrics   *prometheus.Registry
	drift     chan event.TypedGenericEvent[*bundleDeployment]
	stop      func()

	bd       *bundleDeployment
	manifest []runtime.Object
	hooks    []*helmrelease.Hook
	// modified stands for the result of Fleet's diff.
	modified []fleet.ModifiedStatus
	as       client.Client
}

var installCRD sync.Once

// newAgent takes the BundleDeployment's spec.options as YAML.
func newAgent(t *testing.T, options string) *agent {
	t.Helper()
	t.Parallel()
	c := harness.Shared(t)
	installCRD.Do(func() { c.InstallCRD(t, harness.CRD(kind, "bundledeployments")) })
	a := &agent{Cluster: c, namespace: c.Namespace(t), bd: new(bundleDeployment)}
	created := c.Create(t, a.namespace, "{apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment, metadata: {name: web}, spec: {}}")
	a.bd.ObjectMeta = metav1.ObjectMeta{Namespace: a.namespace, Name: "web", UID: created.GetUID()}
	a.bd.Status = status{AppliedDeploymentID: "one", Release: a.namespace + "/web:1", Conditions: []genericcondition.GenericCondition{{Type: "Deployed", Status: "True"}}}
	require.NoError(t, yaml.Unmarshal([]byte(options), &a.bd.Spec.Options))
	return a
}

// start starts a Checker that reaches the upstream cluster with upstream. env is of the form NAME=value.
func (a *agent) start(t *testing.T, upstream *harness.Access, env ...string) *agent {
	t.Helper()
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(kind, new(bundleDeployment))
	metav1.AddToGroupVersion(scheme, kind.GroupVersion())
	mgr, err := manager.New(upstream.Config, manager.Options{
		Scheme: scheme, Logger: logr.Discard(), Metrics: metricsserver.Options{BindAddress: "0"},
		Client: client.Options{Cache: &client.CacheOptions{DisableFor: []client.Object{new(bundleDeployment)}}},
	})
	require.NoError(t, err)
	a.metrics, a.drift = prometheus.NewRegistry(), make(chan event.TypedGenericEvent[*bundleDeployment])
	a.checker, err = fleethost.New(mgr, a.Config, a.drift, fleethost.Options{Namespace: a.namespace, Metrics: a.metrics, Getenv: func(name string) string {
		for _, setting := range env {
			if value, ok := strings.CutPrefix(setting, name+"="); ok {
				return value
			}
		}
		return ""
	}})
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- mgr.Start(ctx) }()
	a.stop = sync.OnceFunc(func() { cancel(); assert.NoError(t, <-done) })
	t.Cleanup(a.stop)
	return a
}

// deploy creates an object of the manifest.
func (a *agent) deploy(t *testing.T, manifest, status string) *unstructured.Unstructured {
	t.Helper()
	a.manifest = append(a.manifest, harness.Object(t, "", manifest))
	obj := a.Create(t, a.namespace, manifest)
	if status != "" {
		a.PatchStatus(t, obj, status)
	}
	return obj
}

func rulesIn(rules string) string {
	quoted, _ := json.Marshal(rules)
	return "{apiVersion: v1, kind: ConfigMap, metadata: {name: rules, labels: {celhealth/rules: 'true'}}, data: {rules.yaml: " + string(quoted) + "}}"
}

// look updates the status from the objects of the manifest that exist.
func (a *agent) look(t *testing.T) status {
	t.Helper()
	var live []runtime.Object
	for _, desired := range a.manifest {
		obj := desired.(*unstructured.Unstructured).DeepCopy()
		err := a.Client.Get(t.Context(), client.ObjectKey{Namespace: a.namespace, Name: obj.GetName()}, obj)
		if require.NoError(t, client.IgnoreNotFound(err)); err == nil {
			live = append(live, obj)
		}
	}
	return a.lookAt(t, live...)
}

func (a *agent) lookAt(t *testing.T, live ...runtime.Object) status {
	t.Helper()
	m := monitor{Health: a.checker, deployer: deployer{a.as}}
	require.NoError(t, m.update(t.Context(), a.bd, objects{Objects: a.manifest, Hooks: a.hooks}, objects{Objects: live, Modified: a.modified}))
	return a.bd.DeepCopyObject().(*bundleDeployment).Status
}

// nonReady gives wrangler's verdicts. As in Fleet, it strips the ignored conditions in place.
func nonReady(_ context.Context, plan objects, ignore ignoreOptions) (list []fleet.NonReadyStatus) {
	for _, obj := range plan.Objects {
		u := obj.(*unstructured.Unstructured)
		if conditions, ok, _ := unstructured.NestedSlice(u.Object, "status", "conditions"); ok {
			u.Object["status"].(map[string]any)["conditions"] = slices.DeleteFunc(conditions, ignore.matches)
		}
		if s := summary.Summarize(u); !s.IsReady() {
			list = append(list, fleet.NonReadyStatus{
				UID:         u.GetUID(),
				ResourceKey: fleet.ResourceKey{Kind: u.GetKind(), APIVersion: u.GetAPIVersion(), Namespace: u.GetNamespace(), Name: u.GetName()},
				Summary:     fleet.Summary{State: s.State, Error: s.Error, Transitioning: s.Transitioning, Message: s.Message},
			})
		}
	}
	return list
}

type ignoreOptions struct {
	Conditions []map[string]string `json:"conditions,omitempty"`
}

func (o ignoreOptions) matches(condition any) bool {
	fields := labels.Set{}
	for key, value := range condition.(map[string]any) {
		fields[key], _ = value.(string)
	}
	return slices.ContainsFunc(o.Conditions, func(entry map[string]string) bool { return labels.SelectorFromValidatedSet(entry).Matches(fields) })
}

// until looks only when the Checker asks for it, until the status passes a test.
func (a *agent) until(t *testing.T, test func(status) bool) status {
	t.Helper()
	for timeout := time.After(patience); ; {
		select {
		case e := <-a.drift:
			require.Equal(t, a.bd.UID, e.Object.UID)
			if s := a.look(t); test(s) {
				return s
			}
		case <-timeout:
			require.FailNow(t, "no requeue brought the status", "%+v", a.bd.Status)
		}
	}
}

// event waits for an Event, and returns its message.
func (a *agent) event(t *testing.T, namespace, reason string) (message string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		var events corev1.EventList
		require.NoError(c, a.Client.List(t.Context(), &events, client.InNamespace(namespace), client.MatchingFields{"reason": reason}))
		require.NotEmpty(c, events.Items)
		message = events.Items[0].Message
	}, patience, 100*time.Millisecond)
	return message
}
