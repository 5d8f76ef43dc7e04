// Package impact tells what would change for a cluster's HelmReleases,
// Kustomizations and BundleDeployments if their hosts judged their objects with the packs.
package impact

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/origin"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/live"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Options says what to compare.
type Options struct {
	// Namespace is that of the releases, or empty for all. Their objects can be anywhere.
	Namespace string
	// Layers are the fork's.
	Layers layers.Stack
	// History is the fork's.
	History *health.History
	// Gates are helm-controller's. If nil, they are read from its Deployment.
	Gates release.Gates
}

// Report is the comparison. Its messages are safe to print.
type Report struct {
	Releases []Release
	// Errors are why a list of releases could not be read.
	Errors []string
}

// Release is what would change for one release.
type Release struct {
	bundle.Ref
	// Timeout is the shortest time for which it waits, or zero if that is not known.
	Timeout time.Duration
	// NoWait says why Flux waits for none of its objects, if that is so.
	NoWait string
	// CallsNoReader is true if it does wait, but with Helm's legacy strategy.
	CallsNoReader bool
	Differences   []Difference
	// Windows are those that outlast Timeout.
	Windows []Window
	// OnTimeout is what a timeout would do to it, if anything, and Remedies how to prevent that.
	OnTimeout, Remedies string
	// Disputes are the objects that its own rules fail and the packs call healthy.
	Disputes []Dispute
	// Errors are why the comparison is incomplete.
	Errors []string
}

// Changes reports whether there is a difference, a window or a dispute.
func (r Release) Changes() bool { return len(r.Differences)+len(r.Windows)+len(r.Disputes) > 0 }

// Changes reports whether any release would change.
func (r Report) Changes() bool { return slices.ContainsFunc(r.Releases, Release.Changes) }

// Complete reports whether everything was compared.
func (r Report) Complete() bool {
	return len(r.Errors) == 0 && !slices.ContainsFunc(r.Releases, func(r Release) bool { return len(r.Errors) > 0 })
}

// Summary counts the releases in one line.
func (r Report) Summary() string {
	var differ, short, noWait, incomplete int
	for _, release := range r.Releases {
		differ, short = differ+min(len(release.Differences), 1), short+min(len(release.Windows), 1)
		noWait, incomplete = noWait+min(len(release.NoWait), 1), incomplete+min(len(release.Errors), 1)
	}
	counts := fmt.Sprintf("%s: %d with objects judged differently, %d with a short timeout, %d not waiting, %d not fully compared",
		text.Count(len(r.Releases), "release"), differ, short, noWait, incomplete)
	return text.Message(strings.Join(append([]string{counts}, r.Errors...), "; "))
}

// Difference is an object that the two would give different statuses now.
type Difference struct {
	bundle.Ref
	Stock, WithPacks health.Result
}

// Dispute says why an object need not have failed.
type Dispute struct {
	bundle.Ref
	Message string
}

// Window is a duration in the rule for one of a release's objects.
type Window struct {
	Kind, Key string
	Length    time.Duration
}

// Run takes one look. Trouble with the cluster is part of the Report.
func Run(ctx context.Context, client *kube.Client, opts Options) (Report, error) {
	shared, err := newJudges(opts, nil, nil)
	if err != nil {
		return Report{}, err
	}
	reader := client.Snapshot(ctx)
	objects, errs := readReleases(reader, opts.Namespace)
	report := Report{Errors: errs}
	if opts.Gates == nil && slices.ContainsFunc(objects, func(obj *unstructured.Unstructured) bool { return obj.GetKind() == release.HelmRelease.Kind }) {
		opts.Gates = readGates(reader)
	}
	releases := make([]*comparison, len(objects))
	for i, obj := range objects {
		releases[i] = newComparison(opts.Gates.Read(obj), opts, shared)
	}
	readObjects(reader, releases)
	for _, r := range releases {
		if err := r.compareAll(ctx, opts); err != nil {
			return Report{}, err
		}
		r.OnTimeout, r.Remedies = r.source.Risk(r.longest)
		report.Releases = append(report.Releases, r.Release)
	}
	return report, nil
}

func readReleases(reader *kube.Reader, namespace string) (releases []*unstructured.Unstructured, errs []string) {
	for _, kind := range append(slices.Clip(origin.FluxKinds), release.BundleDeployment.GroupVersionKind) {
		typ, err := reader.TypeOf(kind.GroupKind().WithVersion(""))
		if err == nil {
			listing := reader.Read(kube.Query{Type: typ, Namespace: namespace})[0]
			releases, err = append(releases, listing.Sorted()...), listing.Err
		}
		if err != nil && !errors.Is(err, kube.ErrNoType) {
			errs = append(errs, cannotRead(kind.Kind, err))
		}
	}
	if len(releases)+len(errs) == 0 {
		errs = append(errs, "there is no HelmRelease or Kustomization to compare, nor a BundleDeployment")
	}
	return releases, errs
}

func cannotRead(kind string, err error) string {
	return text.Message(fmt.Sprintf("cannot read %s objects: %v", kind, err))
}

// readObjects fills in the objects of every release, with one list for each kind and namespace.
func readObjects(reader *kube.Reader, releases []*comparison) {
	lists := newLists(reader)
	for _, r := range releases {
		r.ask(lists)
	}
	lists.read()
	for _, r := range releases {
		r.collect(lists)
		slices.SortFunc(r.objects, live.ByName)
		slices.Sort(r.Errors)
		r.Errors = slices.Compact(r.Errors)
	}
}
