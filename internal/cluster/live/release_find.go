package live

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/sets/helmrelease"
	"github.com/celhealth/celhealth/internal/sets/origin"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/helm"
)

var errRemote = errors.New("it installs into another cluster; name the release there, with that cluster's --kubeconfig or --context")

// find returns the newest revision and the HelmRelease that manages it. Either
// may be nil, and then found says why if it matters.
func (r *Release) find(reader *kube.Reader, found *findings) (*helm.Release, *helmrelease.HelmRelease) {
	if !r.fluxOnly {
		release, err := r.newest(reader, r.name)
		if err != nil {
			found.Unreadable[releaseRef(r.name)] = err
			return nil, nil
		}
		if release != nil {
			return release, r.ownerOf(reader, release, found)
		}
	}
	owner, err := r.namedOwner(reader)
	switch {
	case err != nil:
		found.fail(helmReleaseRef(r.name), err)
	case owner != nil && owner.IsRemote():
		found.Unreadable[bundle.RefOf(owner.Unstructured)] = errRemote
		return nil, nil
	case owner == nil && r.fluxOnly:
		found.Absent[helmReleaseRef(r.name)] = ""
	}
	if owner == nil {
		if !r.fluxOnly {
			found.Absent[releaseRef(r.name)] = noRecord
			if err == nil && mayHaveFlux(reader) {
				found.Absent[releaseRef(r.name)] += "; if Flux manages it, give the name and namespace of its HelmRelease"
			}
		}
		return nil, nil
	}
	release, err := r.newest(reader, owner.Storage())
	if err != nil {
		found.Unreadable[releaseRef(owner.Storage())] = err
	} else if release == nil {
		found.Absent[releaseRef(owner.Storage())] = noRecord
	}
	return release, owner
}

const noRecord = "Helm has no record of this release"

func releaseRef(name types.NamespacedName) bundle.Ref {
	return bundle.Ref{Kind: "Release", Namespace: name.Namespace, Name: name.Name}
}

func helmReleaseRef(name types.NamespacedName) bundle.Ref {
	return bundle.Ref{APIVersion: origin.HelmRelease.GroupVersion().String(), Kind: origin.HelmRelease.Kind, Namespace: name.Namespace, Name: name.Name}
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

func (r *Release) namedOwner(reader *kube.Reader) (*helmrelease.HelmRelease, error) {
	if !r.fluxOnly && !mayHaveFlux(reader) {
		return nil, nil
	}
	return getHelmRelease(reader, r.name)
}

// ownerOf goes by helm-controller's labels in the manifest. Without them, a
// HelmRelease of the same name may be about to adopt it.
func (r *Release) ownerOf(reader *kube.Reader, release *helm.Release, found *findings) *helmrelease.HelmRelease {
	if !mayHaveFlux(reader) {
		return nil
	}
	name, isLabelled := helmrelease.Origin(release.Set().Desired)
	if !isLabelled {
		name = r.name
	}
	owner, err := getHelmRelease(reader, name)
	// Someone who uses Helm alone need not be allowed to read HelmReleases.
	if err != nil && (isLabelled || !apierrors.IsForbidden(err)) {
		found.fail(helmReleaseRef(name), err)
	}
	if owner == nil || owner.IsRemote() || owner.Storage() != r.name {
		return nil
	}
	return owner
}

// mayHaveFlux spares a wait in a cluster without Flux the repeated discovery
// that asking for a missing type brings.
func mayHaveFlux(reader *kube.Reader) bool {
	resources, unavailable, err := reader.Resources()
	return err != nil || unavailable[helmrelease.Kind.Group] != nil || slices.ContainsFunc(resources, func(r kube.Resource) bool {
		return r.GroupKind() == helmrelease.Kind.GroupKind()
	})
}

// getHelmRelease is nil if there is none.
func getHelmRelease(reader *kube.Reader, name types.NamespacedName) (*helmrelease.HelmRelease, error) {
	typ, err := reader.TypeOf(helmrelease.Kind)
	if err != nil {
		return nil, err
	}
	listing := reader.Read(kube.Query{Type: typ, Namespace: name.Namespace, Names: []string{name.Name}})[0]
	if err := cmp.Or(listing.Err, listing.Errs[name.Name]); err != nil || listing.Objects[name] == nil {
		return nil, err
	}
	return &helmrelease.HelmRelease{Unstructured: listing.Objects[name]}, nil
}
