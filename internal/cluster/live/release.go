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

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/sets/helmrelease"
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

// Release is the newest revision of a Helm release.
type Release struct {
	name types.NamespacedName
	// fluxOnly is true if name is that of a HelmRelease, and no release's own.
	fluxOnly bool
	storage  []kube.Type
	opts     ReleaseOptions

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
	// Rules and Packs replace the Judge's evaluator, since a HelmRelease's own
	// rules go between them.
	Rules []health.Rule
	Packs health.Options
}

// NewRelease takes the name of a release or, if there is no such release, of a
// Flux HelmRelease. With a type, as in helmrelease/web, it is only the latter.
func NewRelease(name, namespace string, opts ReleaseOptions) (*Release, error) {
	r := &Release{name: types.NamespacedName{Namespace: namespace, Name: name}, opts: opts}
	if typ, rest, ok := strings.Cut(name, "/"); ok {
		resource := strings.TrimSuffix(strings.ToLower(typ), "."+helmrelease.Kind.Group)
		if !slices.Contains([]string{"hr", "helmrelease", "helmreleases"}, resource) {
			return nil, fmt.Errorf("%q is not a Helm release: write NAME, or helmrelease/NAME for a Flux HelmRelease", name)
		}
		r.name.Name, r.fluxOnly = rest, true
	}
	if r.name.Name == "" || len(validation.IsValidLabelValue(r.name.Name)) > 0 {
		// A HelmRelease's name can be too long for a label.
		if r.fluxOnly = true; len(validation.IsDNS1123Subdomain(r.name.Name)) > 0 {
			return nil, fmt.Errorf("%q is not a valid name for a Helm release", r.name.Name)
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
	release, owner := r.find(l.reader, found)
	if owner != nil && owner.HasLiveStatus() {
		found.Live = append(found.Live, owner.Unstructured)
	}
	if release == nil {
		return l.decide(ctx, found.Set, bundle.Assess)
	}
	set := release.Set()
	set.Live, set.Unreadable, set.Absent = found.Live, found.Unreadable, found.Absent
	found.Set = set
	evaluator, err := r.evaluator(release, owner)
	if err == nil && owner != nil {
		var desired []*unstructured.Unstructured
		if desired, err = owner.WithoutIgnored(set.Desired, set.Namespace); err == nil {
			found.Desired = desired
		}
	}
	switch {
	case err != nil && owner == nil:
		return bundle.Verdict{}, err
	case err != nil:
		found.Unreadable[bundle.RefOf(owner.Unstructured)] = err
	}
	l.findDesired(found)
	l.findUnnamed(found, release.Unnamed())
	own := *l
	own.Evaluator = cmp.Or(evaluator, l.Evaluator)
	verdict, err := own.decide(ctx, found.Set, release.Assess)
	if err == nil && owner != nil && release.Status == "failed" {
		verdict = owner.AwaitRetry(verdict)
	}
	return verdict, err
}

func (l *look) findUnnamed(found *findings, places []bundle.Ref) {
	for _, place := range places {
		typ, err := l.reader.TypeOf(place.GroupVersionKind())
		if err == nil {
			listing := l.reader.Read(kube.Query{Type: typ, Namespace: place.Namespace, Selector: "app.kubernetes.io/managed-by=Helm"})[0]
			found.Live, err = append(found.Live, listing.Sorted()...), listing.Err
		}
		found.fail(place, err)
	}
}

// evaluator lays the owner's rules over the packs. owner may be nil.
func (r *Release) evaluator(release *helm.Release, owner *helmrelease.HelmRelease) (*health.Evaluator, error) {
	var own []health.Rule
	allowed := r.opts.Timeout
	if owner != nil {
		var err error
		if own, err = owner.Rules(); err != nil {
			return nil, err
		}
		allowed = max(allowed, longestSilence(release, owner.Timeout(release.Status)))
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
	opts := r.opts.Packs
	opts.Defaults = health.Stack(opts.Defaults, recordRules)
	return health.New(health.Stack(own, r.opts.Rules), opts)
}

// longestSilence is how long a running Helm can leave its record unwritten. It
// writes when a hook starts, and the timeout applies apart to that hook, to its
// deletion and to the wait that follows.
func longestSilence(release *helm.Release, timeout time.Duration) time.Duration {
	const applying = time.Minute
	if slices.ContainsFunc(release.Set().Desired, func(obj *unstructured.Unstructured) bool { return obj.GetAnnotations()["helm.sh/hook"] != "" }) {
		return 3*timeout + applying
	}
	return timeout + applying
}
