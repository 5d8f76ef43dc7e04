// Package kubetest is a cluster made of client-go's fakes, for tests that run on
// the virtual clock of testing/synctest. How a real server answers is tested in
// internal/e2e.
package kubetest

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	dynamicfake "k8s.io/client-go/dynamic/fake"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/cluster/kube"
)

// Namespace is that of objects that name none.
const Namespace = "shop"

// Timeout is the request timeout of a Cluster's Client.
const Timeout = 30 * time.Second

// Widget is a custom type that a Cluster serves, beside some of Kubernetes' own.
var Widget = typeOf("example.com/v1", "Widget")

var served = []kube.Type{
	Widget, typeOf("v1", "ConfigMap"), typeOf("v1", "Secret"), typeOf("v1", "Pod"), typeOf("v1", "Event"),
	typeOf("apps/v1", "Deployment"), typeOf("apps/v1", "ReplicaSet"), typeOf("batch/v1", "Job"), typeOf("batch/v1", "CronJob"),
}

func typeOf(apiVersion, kind string) kube.Type {
	return kube.Type{GroupVersionKind: schema.FromAPIVersionAndKind(apiVersion, kind), Resource: strings.ToLower(kind) + "s", Namespaced: true}
}

func resourceOf(t kube.Type) schema.GroupVersionResource {
	return t.GroupVersion().WithResource(t.Resource)
}

// Request is a verb and a resource, such as "list widgets". Discovery is "discover",
// and then "discover" with each group and version.
type Request string

// Cluster holds objects, and lets a test see and fail the requests for them.
type Cluster struct {
	*kube.Client
	t    testing.TB
	fake *dynamicfake.FakeDynamicClient

	mu        sync.Mutex
	version   int
	hidden    map[schema.GroupKind]bool
	intercept func(context.Context, Request) error
	requests  map[Request]int
	watches   map[watch.Interface]string
}

// New returns a cluster with the objects of the YAML documents.
func New(t testing.TB, documents ...string) *Cluster {
	lists := map[schema.GroupVersionResource]string{}
	for _, typ := range served {
		lists[resourceOf(typ)] = typ.Kind + "List"
	}
	c := &Cluster{
		t: t, fake: dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), lists),
		hidden: map[schema.GroupKind]bool{}, requests: map[Request]int{}, watches: map[watch.Interface]string{},
	}
	c.Client = kube.ClientFor(kube.API{Discovery: discoverer{cluster: c}, Objects: objects{c}, Metadata: objects{c}, Timeout: Timeout})
	c.Apply(documents...)
	return c
}

// Parse decodes YAML documents.
func Parse(t testing.TB, documents ...string) []*unstructured.Unstructured {
	t.Helper()
	parsed, err := manifest.Parse("test", []byte(strings.Join(documents, "\n---\n")))
	require.NoError(t, err)
	for _, obj := range parsed {
		if obj.GetNamespace() == "" {
			obj.SetNamespace(Namespace)
		}
	}
	return parsed
}

// Apply creates or replaces objects. One without a UID gets its name as that.
func (c *Cluster) Apply(documents ...string) {
	c.t.Helper()
	for _, obj := range Parse(c.t, documents...) {
		if obj.GetUID() == "" {
			obj.SetUID(types.UID(obj.GetName()))
		}
		c.mu.Lock()
		c.version++
		obj.SetResourceVersion(fmt.Sprint(c.version))
		c.mu.Unlock()
		resource := resourceOf(typeOf(obj.GetAPIVersion(), obj.GetKind()))
		err := c.fake.Tracker().Update(resource, obj, obj.GetNamespace())
		if apierrors.IsNotFound(err) {
			err = c.fake.Tracker().Create(resource, obj, obj.GetNamespace())
		}
		require.NoError(c.t, err)
	}
}

// Delete removes objects at once.
func (c *Cluster) Delete(documents ...string) {
	c.t.Helper()
	for _, obj := range Parse(c.t, documents...) {
		resource := resourceOf(typeOf(obj.GetAPIVersion(), obj.GetKind()))
		require.NoError(c.t, c.fake.Tracker().Delete(resource, obj.GetNamespace(), obj.GetName(), metav1.DeleteOptions{}))
	}
}

// Serve says whether the server has a type.
func (c *Cluster) Serve(t kube.Type, serve bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hidden[t.GroupKind()] = !serve
}

// Intercept has each request first go to intercept, which can block or fail it. It may be nil.
func (c *Cluster) Intercept(intercept func(context.Context, Request) error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.intercept = intercept
}

// Fail answers the requests that start with one of the prefixes with err, and all others as usual.
func (c *Cluster) Fail(err error, prefixes ...string) {
	c.Intercept(func(_ context.Context, r Request) error {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(string(r), prefix) }) {
			return err
		}
		return nil
	})
}

// Requests counts the lists, gets and watches since the last call.
func (c *Cluster) Requests() map[Request]int {
	c.mu.Lock()
	defer c.mu.Unlock()
	counted := maps.Clone(c.requests)
	clear(c.requests)
	maps.DeleteFunc(counted, func(r Request, _ int) bool { return strings.HasPrefix(string(r), "discover") })
	return counted
}

// Watched gives the resource of each open watch, sorted.
func (c *Cluster) Watched() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Sorted(maps.Values(c.watches))
}

// CloseWatches ends every watch, as a server that stops does.
func (c *Cluster) CloseWatches() {
	c.mu.Lock()
	open := slices.Collect(maps.Keys(c.watches))
	c.mu.Unlock()
	for _, w := range open {
		w.Stop()
	}
}

func (c *Cluster) receive(ctx context.Context, r Request) error {
	c.mu.Lock()
	c.requests[r]++
	intercept := c.intercept
	c.mu.Unlock()
	if intercept == nil {
		return nil
	}
	return intercept(ctx, r)
}
