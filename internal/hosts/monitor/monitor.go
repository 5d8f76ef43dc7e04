// Package monitor keeps the condition celhealth/Healthy on HelmReleases and Kustomizations.
package monitor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	authorizationv1client "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/hosts/rollout"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/hosts/watched"
	"github.com/celhealth/celhealth/internal/model/gate"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/health"
)

// Name is the monitor's, as a controller and as the writer of a field.
const Name = "celhealth-monitor"

// DefaultConcurrent is high, since most of a look is spent waiting for the server.
const DefaultConcurrent = 10

// Options says which releases to judge, and as whom. The zero value takes them all.
type Options struct {
	Kinds                    []release.Kind
	Namespace, LabelSelector string
	// DefaultServiceAccount is Flux's, for the releases that name none.
	DefaultServiceAccount string
	// EventsAddr is notification-controller's.
	EventsAddr string
	Concurrent int
	// Below, if it is set, gives rules that lie below the Host's packs.
	Below func(group string) []health.Rule
}

type monitor struct {
	Options
	host     *rollout.Host
	cache    *watched.Cache
	client   dynamic.Interface
	access   *access
	notifier *notifier
	metrics  *metrics
	started  time.Time

	mu       sync.Mutex
	queue    workqueue.TypedRateLimitingInterface[identity.ID] // nil until this process leads
	releases map[identity.ID]*tracked
	// interest finds the releases that a change bears on.
	interest related.Index[identity.ID]
}

// Add runs a monitor while mgr is the leader. Call it before mgr starts.
func Add(mgr manager.Manager, host *rollout.Host, opts Options) (err error) {
	if _, err := labels.Parse(opts.LabelSelector); err != nil {
		return fmt.Errorf("the label selector: %w", err)
	}
	if len(opts.Kinds) == 0 {
		opts.Kinds = gate.Kinds
	}
	m := &monitor{Options: opts, host: host, releases: map[identity.ID]*tracked{}}
	// The workers bound the requests. A shared rate would let one large release delay the rest.
	config := rest.CopyConfig(mgr.GetConfig())
	config.QPS, config.RateLimiter = -1, nil
	if m.client, err = dynamic.NewForConfigAndClient(config, mgr.GetHTTPClient()); err != nil {
		return err
	}
	authorization, err := authorizationv1client.NewForConfigAndClient(config, mgr.GetHTTPClient())
	if err != nil {
		return err
	}
	m.access = newAccess(authorization.SubjectAccessReviews())
	if m.cache, err = watched.New(config, mgr.GetHTTPClient(), watched.Options{OnChange: m.changed, IsWanted: m.isWanted}); err != nil {
		return err
	}
	if m.notifier, err = newNotifier(opts.EventsAddr); err != nil {
		return err
	}
	m.metrics = newMetrics(m)
	host.OnRules, host.OnLook = m.judgeAll, m.sawInWait
	c, err := controller.NewTyped(Name, mgr, controller.TypedOptions[identity.ID]{
		Reconciler: m, MaxConcurrentReconciles: cmp.Or(opts.Concurrent, DefaultConcurrent), SkipNameValidation: new(true),
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[identity.ID](100*time.Millisecond, 15*time.Second),
	})
	if err != nil {
		return err
	}
	return errors.Join(host.Register(m.metrics), c.Watch(source.TypedFunc[identity.ID](m.start)))
}

func (m *monitor) start(ctx context.Context, queue workqueue.TypedRateLimitingInterface[identity.ID]) error {
	m.mu.Lock()
	m.queue, m.started = queue, time.Now()
	m.mu.Unlock()
	m.metrics.leading.Set(1)
	for _, kind := range m.Kinds {
		m.cache.Await(ctx, m.releasesOf(kind.GroupKind()), 0)
	}
	go m.cache.Run(ctx)
	go m.notifier.run(ctx)
	return nil
}

func (m *monitor) releasesOf(kind schema.GroupKind) watched.Key {
	return watched.Key{Kind: kind, Namespace: m.Namespace, LabelSelector: m.LabelSelector}
}

func (m *monitor) isOfReleases(key watched.Key) bool {
	for _, kind := range m.Kinds {
		if key == m.releasesOf(kind.GroupKind()) {
			return true
		}
	}
	return false
}

// topicOf is shared by all who read from one informer.
func topicOf(key watched.Key) string { return fmt.Sprint(key) }

func (m *monitor) isWanted(key watched.Key) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.isOfReleases(key) || m.interest.Has([]string{topicOf(key)})
}

func (m *monitor) changed(key watched.Key, obj *unstructured.Unstructured) {
	topics, releases := []string{topicOf(key)}, []*unstructured.Unstructured{obj}
	if obj != nil {
		topics = related.TopicsOf(obj)
	}
	switch {
	case !m.isOfReleases(key):
		releases = nil
	case obj == nil:
		releases, _, _ = m.cache.Read(key, needFor(identity.ID{GroupKind: key.Kind}))
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, id := range m.interest.Find(topics) {
		m.queue.Add(id)
	}
	for _, one := range releases {
		m.queue.Add(identity.Of(one))
	}
}

func needFor(id identity.ID) health.Need {
	return health.Need{APIVersion: id.GroupKind.Group + "/", Kind: id.GroupKind.Kind, Namespace: id.Namespace, Name: id.Name}
}

func (m *monitor) judgeAll() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for id := range m.releases {
		m.queue.Add(id)
	}
}

// sawInWait notes the objects that the host is waiting for. helm-controller lists them only afterwards.
func (m *monitor) sawInWait(owner corev1.ObjectReference, look waits.Look) {
	id := identity.OfRef(identity.Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: owner.Namespace, Name: owner.Name})
	// A hook is waited for too, until it is gone.
	exists := look.Result.Status != health.NotFound && look.Result.Status != health.Terminating
	m.mu.Lock()
	defer m.mu.Unlock()
	if t := m.releases[id]; t != nil && t.uid == owner.UID && t.awaited[look.ID] != exists {
		t.awaited[look.ID] = exists
		m.queue.Add(id)
	}
}
