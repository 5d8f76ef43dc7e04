// Package rollout is what any host needs around its verdicts: modes, central rules
// and their last good copy, a stored History, Events and metrics.
package rollout

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/celhealth/celhealth/internal/hosts/lists"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/historystore"
	"github.com/celhealth/celhealth/pkg/packs"
)

// Options are as those of fluxhost.Options.
type Options struct {
	Mode string
	// Packs has the defaults and the limits.
	Packs                       health.Options
	Disabled                    bool
	Central, Override           Source
	Namespace, LeaderElectionID string
	Metrics                     prometheus.Registerer
	// Name is the host's, for Events. The default is Flux.
	Name string
	// Events takes the Events. The default is the cluster of the ConfigMaps.
	Events record.EventSink
}

// Source is where rules for all releases are kept, if anywhere.
type Source struct{ File, ConfigMap string }

func (o *Options) validate() error {
	switch {
	case (o.Central.File != "" && o.Central.ConfigMap != "") || (o.Override.File != "" && o.Override.ConfigMap != ""):
		return errors.New("central rules come from a file or a ConfigMap, not both")
	case o.Namespace == "" && (o.LeaderElectionID != "" || o.Central.ConfigMap != "" || o.Override.ConfigMap != ""):
		return errors.New("a namespace is required for the ConfigMaps of the history and the central rules")
	}
	return layers.Stack{Packs: o.Packs}.Check()
}

// Host holds what the reconciles of one process share. It is safe for concurrent use.
type Host struct {
	History health.History
	// OnRules is called when the central rules change, and OnLook with each verdict of
	// a wait. Neither may block. Set them before Run.
	OnRules func()
	OnLook  func(owner corev1.ObjectReference, look waits.Look)

	mode              mode.Mode
	opts              Options
	scheme            *runtime.Scheme
	store             *historystore.Store // nil without Options.LeaderElectionID
	central, override *central
	events            *events
	metrics           *metrics
	ledger            *ledger
	lists             *lru.Cache // credentials to *lists.Cache
}

// maxCredentials bounds the users whose lists are shared at once.
const maxCredentials = 1024

// Add returns a Host, and adds its background work to mgr. It makes no request
// until mgr is the leader.
func Add(mgr manager.Manager, opts Options) (*Host, error) {
	core, err := corev1client.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return nil, err
	}
	h, err := New(core, mgr.GetScheme(), opts)
	if err != nil {
		return nil, err
	}
	return h, mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		return h.Run(log.IntoContext(ctx, mgr.GetLogger().WithName("celhealth")))
	}))
}

// New is Add for a caller that calls [Host.Run] itself.
func New(core corev1client.CoreV1Interface, scheme *runtime.Scheme, opts Options) (*Host, error) {
	hostMode, err := mode.Parse(opts.Mode, mode.Enforce)
	if err = errors.Join(err, opts.validate()); err != nil {
		return nil, err
	}
	if opts.Metrics == nil {
		opts.Metrics = ctrlmetrics.Registry
	}
	if opts.Events == nil {
		opts.Events = &corev1client.EventSinkImpl{Interface: core.Events("")}
	}
	opts.Name = cmp.Or(opts.Name, "Flux")
	h := &Host{OnRules: func() {}, OnLook: func(corev1.ObjectReference, waits.Look) {}, mode: hostMode, opts: opts, scheme: scheme, events: newEvents(opts.Events), ledger: new(ledger), lists: lru.New(maxCredentials)}
	h.central = newCentral(core.ConfigMaps(opts.Namespace), h.events, opts, opts.Central, "central", "celhealth-last-good-rules-")
	h.override = newCentral(core.ConfigMaps(opts.Namespace), h.events, opts, opts.Override, "overriding", "celhealth-last-good-overrides-")
	if opts.LeaderElectionID != "" {
		h.store = historystore.New(core.ConfigMaps(opts.Namespace), "celhealth-history-"+opts.LeaderElectionID, &h.History)
	}
	h.metrics = newMetrics(h)
	return h, h.Register(h.metrics)
}

// Register adds to the Host's metrics.
func (h *Host) Register(c prometheus.Collector) error { return h.opts.Metrics.Register(c) }

// Event never blocks.
func (h *Host) Event(on *unstructured.Unstructured, eventType, reason, message string) {
	h.events.record(&corev1.ObjectReference{
		APIVersion: on.GetAPIVersion(), Kind: on.GetKind(), Namespace: on.GetNamespace(), Name: on.GetName(), UID: on.GetUID(),
	}, eventType, reason, message)
}

// Loaded returns the rules around each release's own, once they and the History are loaded or ctx is done.
func (h *Host) Loaded(ctx context.Context) layers.Stack {
	h.central.wait(ctx)
	h.override.wait(ctx)
	if h.store != nil {
		_ = h.store.Wait(ctx)
	}
	return h.layers()
}

func (h *Host) layers() layers.Stack {
	return layers.Stack{Packs: h.opts.Packs, Central: *h.central.rules.Load(), Override: *h.override.rules.Load(), Unloaded: packs.AllFor}
}

// Run is the leader's work, until ctx is done.
func (h *Host) Run(ctx context.Context) error {
	defer h.events.broadcaster.Shutdown()
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { h.central.run(ctx, h.OnRules) })
	wg.Go(func() { h.override.run(ctx, h.OnRules) })
	if h.store == nil {
		return nil
	}
	return h.store.Start(ctx)
}

// Begin starts one reconcile of a release. In enforce mode the first calls wait
// until the History and the central rules are loaded, and the error is a fault
// in the release's annotations.
func (h *Host) Begin(ctx context.Context, owner client.Object) (*Reporter, error) {
	r := h.newReporter(ctx, owner)
	if h.opts.Disabled {
		r.Mode = mode.Off
		return r, nil
	}
	var fault error
	r.Mode, fault = mode.Of(owner.GetAnnotations(), h.mode)
	for _, fault := range mode.Misspelt(owner.GetAnnotations()) {
		r.Ignored(fault)
	}
	switch {
	case fault != nil && r.Mode == mode.Enforce:
		return nil, fault
	case fault != nil:
		r.WouldStall(fault)
	case r.Mode == mode.Enforce:
		// If ctx is done, the wait will say so. An error here would stall the release.
		h.Loaded(ctx)
	}
	r.Layers = h.layers()
	r.warnBeforehand()
	return r, nil
}

// Lists returns the lists that the release shares with those that have its
// credentials. It is nil if they are not known.
func (r *Reporter) Lists() *lists.Cache {
	if r.Release == nil {
		return nil
	}
	if shared, ok := r.lists.Get(r.Release.Credentials); ok {
		return shared.(*lists.Cache)
	}
	shared := new(lists.Cache)
	r.lists.Add(r.Release.Credentials, shared)
	return shared
}
