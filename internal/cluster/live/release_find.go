package live

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/helm"
)

var errRemote = errors.New("its objects are in another cluster; name them or their Helm release there, with that cluster's --kubeconfig or --context")

// find returns the newest revision and the release that manages it. Either
// may be nil, and then found says why if it matters.
func (r *Release) find(l *look, found *findings) (*helm.Release, *release.Release) {
	if !r.hasKind {
		record, err := r.newest(l.reader, r.name)
		if err != nil {
			found.Unreadable[releaseRef(r.name)] = err
			return nil, nil
		}
		if record != nil {
			return record, r.ownerOf(l, record, found)
		}
	}
	owner, err := r.namedOwner(l)
	switch {
	case err != nil:
		found.fail(r.ownerRef(r.name), err)
	case owner != nil && owner.Remote:
		found.Unreadable[owner.Ref] = errRemote
		return nil, nil
	case owner == nil && r.hasKind:
		found.Absent[r.ownerRef(r.name)] = ""
	}
	if owner == nil {
		if !r.hasKind {
			found.Absent[releaseRef(r.name)] = noRecord
			if err == nil && mayHaveFlux(l.reader) {
				found.Absent[releaseRef(r.name)] += "; if Flux manages it, give the name and namespace of its HelmRelease"
			}
		}
		return nil, nil
	}
	if owner.Record.Name == "" {
		return nil, owner
	}
	record, err := r.newest(l.reader, owner.Record)
	if err != nil {
		found.Unreadable[releaseRef(owner.Record)] = err
	} else if record == nil {
		found.Absent[releaseRef(owner.Record)] = noRecord
	}
	return record, owner
}

const noRecord = "Helm has no record of this release"

func releaseRef(name types.NamespacedName) bundle.Ref {
	return bundle.Ref{Kind: "Release", Namespace: name.Namespace, Name: name.Name}
}

func (r *Release) ownerRef(name types.NamespacedName) bundle.Ref {
	return bundle.Ref{APIVersion: r.kind.GroupVersion().String(), Kind: r.kind.Kind, Namespace: name.Namespace, Name: name.Name}
}

// newest is nil if there is no record.
func (r *Release) newest(reader *kube.Reader, name types.NamespacedName) (*helm.Release, error) {
	for _, typ := range r.storage {
		listing := reader.Read(kube.Query{Type: typ, Namespace: name.Namespace, Selector: helm.Selector(name.Name)})[0]
		if listing.Err != nil {
			return nil, listing.Err
		}
		record := helm.Newest(name.Name, slices.Collect(maps.Values(listing.Objects)))
		if record == nil {
			continue
		}
		if record != r.record {
			r.record = record
			r.decoded, r.err = helm.Decode(record)
		}
		return r.decoded, r.err
	}
	return nil, nil
}

func (r *Release) namedOwner(l *look) (*release.Release, error) {
	if !r.hasKind && !mayHaveFlux(l.reader) {
		return nil, nil
	}
	return r.getOwner(l, r.name)
}

// ownerOf goes by helm-controller's labels in the manifest. Without them, a
// HelmRelease of the same name may be about to adopt it.
func (r *Release) ownerOf(l *look, record *helm.Release, found *findings) *release.Release {
	if !mayHaveFlux(l.reader) {
		return nil
	}
	name, isLabelled := release.Origin(record.Set().Desired)
	if !isLabelled {
		name = r.name
	}
	owner, err := r.getOwner(l, name)
	// Someone who uses Helm alone need not be allowed to read HelmReleases.
	if err != nil && (isLabelled || !apierrors.IsForbidden(err)) {
		found.fail(r.ownerRef(name), err)
	}
	if owner == nil || owner.Remote || owner.Record != r.name {
		return nil
	}
	return owner
}

// mayHaveFlux spares a wait in a cluster without Flux the repeated discovery
// that asking for a missing type brings.
func mayHaveFlux(reader *kube.Reader) bool {
	resources, unavailable, err := reader.Resources()
	return err != nil || unavailable[release.HelmRelease.Group] != nil || slices.ContainsFunc(resources, func(r kube.Resource) bool {
		return r.GroupKind() == release.HelmRelease.GroupKind()
	})
}

// getOwner is nil if there is none.
func (r *Release) getOwner(l *look, name types.NamespacedName) (*release.Release, error) {
	typ, err := l.reader.TypeOf(r.kind.GroupKind().WithVersion(""))
	if err != nil {
		return nil, err
	}
	listing := l.watch(kube.Query{Type: typ, Namespace: name.Namespace, Names: []string{name.Name}})[0]
	if err := cmp.Or(listing.Err, listing.Errs[name.Name]); err != nil || listing.Objects[name] == nil {
		return nil, err
	}
	return release.Of(listing.Objects[name]), nil
}
