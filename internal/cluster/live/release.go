package live

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/helm"
	"github.com/celhealth/celhealth/pkg/packs"
)

var (
	secrets    = storage("Secret", "secrets")
	configMaps = storage("ConfigMap", "configmaps")
)

func storage(kind, resource string) kube.Type {
	return kube.Type{GroupVersionKind: schema.GroupVersionKind{Version: "v1", Kind: kind}, Resource: resource, Namespaced: true}
}

// Release is the newest revision of a Helm release, or the objects of another kind of release.
type Release struct {
	name types.NamespacedName
	// kind is a HelmRelease's unless the user named another. hasKind is false if name may be a Helm release's own.
	kind    release.Kind
	hasKind bool
	storage []kube.Type
	opts    ReleaseOptions

	// The last record decoded, and what came of it.
	record  *unstructured.Unstructured
	decoded *helm.Release
	err     error
}

// ReleaseOptions says how to find and judge a release.
type ReleaseOptions struct {
	// Driver is taken as Helm takes HELM_DRIVER. With none, records are sought in
	// Secrets and, if they hold none, in ConfigMaps.
	Driver string
	// Timeout is the least time for which a pending record is not taken to be stuck.
	Timeout time.Duration
	// Layers replace the Judge's evaluator, since the release's own rules go among them.
	Layers layers.Stack
	// FromHook leaves out what waits for the caller: Helm's record, the hooks, and the host's own status.
	FromHook bool
}

// NewRelease takes the name of a release or, if there is no such release, of a
// Flux HelmRelease. With a type, as in kustomization/web, it is one of that type.
func NewRelease(name, namespace string, opts ReleaseOptions) (*Release, error) {
	r := &Release{name: types.NamespacedName{Namespace: namespace, Name: name}, kind: release.HelmRelease, opts: opts}
	if typ, rest, ok := strings.Cut(name, "/"); ok {
		i := slices.IndexFunc(release.Kinds, func(kind release.Kind) bool {
			return slices.Contains(kind.Names, strings.TrimSuffix(strings.ToLower(typ), "."+kind.Group))
		})
		if i < 0 {
			return nil, fmt.Errorf("%q is not a release: write NAME for a Helm release, or helmrelease/NAME, kustomization/NAME, bundledeployment/NAME or application/NAME", name)
		}
		r.name.Name, r.kind, r.hasKind = rest, release.Kinds[i], true
	}
	if r.name.Name == "" || len(validation.IsValidLabelValue(r.name.Name)) > 0 {
		// A HelmRelease's name can be too long for a label.
		if r.hasKind = true; len(validation.IsDNS1123Subdomain(r.name.Name)) > 0 {
			return nil, fmt.Errorf("%q is not a valid name for a Helm release or a Kubernetes object", r.name.Name)
		}
	}
	switch strings.ToLower(opts.Driver) {
	case "":
		r.storage = []kube.Type{secrets, configMaps}
	case "secret", "secrets":
		r.storage = []kube.Type{secrets}
	case "configmap", "configmaps":
		r.storage = []kube.Type{configMaps}
	default:
		return nil, fmt.Errorf("cannot read the Helm driver %q: set --driver or HELM_DRIVER to secret or configmap", opts.Driver)
	}
	return r, nil
}

func (r *Release) assess(ctx context.Context, l *look) (bundle.Verdict, error) {
	found := newFindings(bundle.Set{})
	record, owner := r.find(l, found)
	if owner != nil && owner.HasLiveStatus() && !r.opts.FromHook {
		found.Live = append(found.Live, owner.Object)
	}
	assess := bundle.Assess
	evaluator, err := r.evaluator(record, owner)
	switch {
	case record != nil:
		assess, err = record.Assess, cmp.Or(err, l.findManifest(found, record, owner))
	case owner != nil && owner.Record.Name == "":
		assess = owner.Assess
		l.findMembers(found, owner)
	}
	switch {
	case err != nil && owner == nil:
		return bundle.Verdict{}, err
	case err != nil:
		found.Unreadable[owner.Ref] = err
	}
	if r.opts.FromHook {
		assess = withoutHooks(assess)
	}
	own := *l
	own.Evaluator = cmp.Or(evaluator, l.Evaluator)
	if record != nil && owner != nil && err == nil {
		own.Options = owner.Ignoring(l.Options, found.Namespace)
	}
	verdict, err := own.conclude(ctx, found.Set, assess)
	if err == nil && owner != nil && record != nil && record.Status == "failed" {
		verdict = owner.AwaitRetry(verdict)
	}
	return verdict, err
}

// findManifest reads the objects of a Helm record. owner may be nil.
func (l *look) findManifest(found *findings, record *helm.Release, owner *release.Release) (err error) {
	set := record.Set()
	set.Live, set.Unreadable, set.Absent = found.Live, found.Unreadable, found.Absent
	if found.Set = set; owner != nil {
		var desired []*unstructured.Unstructured
		if desired, err = owner.WithoutIgnored(set.Desired, set.Namespace); err == nil {
			found.Desired = desired
		}
	}
	l.findDesired(found)
	l.findUnnamed(found, record.Unnamed())
	return err
}

// findMembers reads each at its kind's preferred version, as hosts do.
func (l *look) findMembers(found *findings, owner *release.Release) {
	for _, ref := range owner.Members() {
		typ, err := l.reader.TypeOf(ref.GroupVersionKind().GroupKind().WithVersion(""))
		switch {
		case err != nil:
			found.fail(ref, err)
		case typ.Namespaced && ref.Namespace == "":
			found.Absent[ref] = "the release names it without a namespace, so its host cannot find it"
		default:
			found.Desired = append(found.Desired, identity.Stub(RefTo(kube.Query{Type: typ, Namespace: ref.Namespace}, ref.Name)))
		}
	}
	l.findDesired(found)
}

func (l *look) findUnnamed(found *findings, places []bundle.Ref) {
	for _, place := range places {
		typ, err := l.reader.TypeOf(place.GroupVersionKind())
		if err == nil {
			listing := l.watch(kube.Query{Type: typ, Namespace: place.Namespace, Selector: "app.kubernetes.io/managed-by=Helm"})[0]
			found.Live, err = append(found.Live, listing.Sorted()...), listing.Err
		}
		found.fail(place, err)
	}
}

// evaluator puts the owner's rules among the layers. Either argument may be nil.
func (r *Release) evaluator(record *helm.Release, owner *release.Release) (_ *health.Evaluator, err error) {
	var own []health.Rule
	if owner != nil {
		if own, err = owner.Rules(); err != nil {
			return nil, err
		}
	}
	stack, allowed := r.opts.Layers, r.opts.Timeout
	if record == nil {
		return stack.Evaluator(own)
	}
	if owner != nil {
		allowed = max(allowed, longestSilence(record, owner.HelmTimeout(record.Status)))
	}
	// Flux applies rules to the chart's Secrets and ConfigMaps, never to Helm's own.
	for i, rule := range own {
		if rule.Current != "" && !strings.Contains(rule.APIVersion, "/") && slices.Contains([]string{"", "Secret", "ConfigMap"}, rule.Kind) {
			own[i].Match = "!metadata.name.startsWith('sh.helm.release.v1.') && (" + cmp.Or(rule.Match, "true") + "\n)"
		}
	}
	recordRules, err := packs.Load("helm")
	if err != nil {
		return nil, err
	}
	for i, rule := range recordRules {
		deadline := *rule.Deadline
		deadline.After = &metav1.Duration{Duration: max(deadline.After.Duration, allowed)}
		recordRules[i].Deadline = &deadline
	}
	stack.Packs.Defaults = health.Stack(stack.Packs.Defaults, recordRules)
	return stack.Evaluator(own)
}

// longestSilence is how long a running Helm can leave its record unwritten. It
// writes when a hook starts, and the timeout applies apart to that hook, to its
// deletion and to the wait that follows.
func longestSilence(record *helm.Release, timeout time.Duration) time.Duration {
	const applying = time.Minute
	if slices.ContainsFunc(record.Set().Desired, isHook) {
		return 3*timeout + applying
	}
	return timeout + applying
}
