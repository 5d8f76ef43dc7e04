package kube

import (
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/restmapper"
)

// Type is a resource type that the server has.
type Type struct {
	schema.GroupVersionKind
	Resource   string
	Namespaced bool
}

// ErrNoType is wrapped by the error for a type that the server does not have,
// so that no object of it can exist.
var ErrNoType = errors.New("the server has no resource type")

func noType(kind schema.GroupKind) error { return fmt.Errorf("%w %q", ErrNoType, kind) }

// catalog is the server's types at one moment. It is never cached on disk: a
// wait must see a new CRD at once.
type catalog struct {
	mapper     meta.RESTMapper
	categories restmapper.CategoryExpander
	// broken holds the groups whose own server did not answer.
	broken map[string]error
}

func discover(client discovery.DiscoveryInterface) (*catalog, error) {
	cached := memory.NewMemCacheClient(client)
	c := &catalog{broken: map[string]error{}, categories: restmapper.NewDiscoveryCategoryExpander(cached)}
	_, _, err := cached.ServerGroupsAndResources()
	failed, partial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !partial {
		return nil, describe(err)
	}
	for version := range failed {
		c.broken[version.Group] = fmt.Errorf("the API group %q is registered but not available", version.Group)
	}
	groups, err := restmapper.GetAPIGroupResources(cached)
	if err != nil {
		return nil, describe(err)
	}
	c.mapper = restmapper.NewShortcutExpander(restmapper.NewDiscoveryRESTMapper(groups), cached, nil)
	return c, nil
}

// byKind resolves a manifest's type. An empty version is the preferred one.
func (c *catalog) byKind(gvk schema.GroupVersionKind) (Type, error) {
	if m, err := c.mapper.RESTMapping(gvk.GroupKind(), gvk.Version); err == nil {
		return Type{m.GroupVersionKind, m.Resource.Resource, m.Scope.Name() == meta.RESTScopeNameNamespace}, nil
	}
	if err := c.broken[gvk.Group]; err != nil {
		return Type{}, err
	}
	// The object may well exist, but its fields cannot be compared across versions.
	if m, err := c.mapper.RESTMapping(gvk.GroupKind()); err == nil {
		return Type{}, fmt.Errorf("the server has %s as %s, not as %s", gvk.Kind, m.GroupVersionKind.GroupVersion(), gvk.GroupVersion())
	}
	return Type{}, noType(gvk.GroupKind())
}

// byName resolves what a user typed: a category such as "all", or a plural,
// singular, short name or kind, with an optional version and group.
func (c *catalog) byName(name string) ([]Type, error) {
	resources, isCategory := c.categories.Expand(name)
	if !isCategory {
		t, err := c.byResource(schema.ParseResourceArg(name))
		return []Type{t}, err
	}
	types := make([]Type, len(resources))
	for i, resource := range resources {
		var err error
		if types[i], err = c.byResource(nil, resource); err != nil {
			return nil, err
		}
	}
	return types, nil
}

// byResource takes both readings of a.b.c: with b as the version, and without one.
func (c *catalog) byResource(versioned *schema.GroupVersionResource, plain schema.GroupResource) (Type, error) {
	readings := []schema.GroupVersionResource{plain.WithVersion("")}
	if versioned != nil {
		readings = []schema.GroupVersionResource{*versioned, readings[0]}
	}
	for _, reading := range readings {
		gvk, err := c.mapper.KindFor(reading)
		switch {
		case err == nil:
			return c.byKind(gvk)
		case !meta.IsNoMatchError(err):
			return Type{}, err
		case c.broken[reading.Group] != nil:
			return Type{}, c.broken[reading.Group]
		}
	}
	return c.byKind(schema.GroupVersionKind{Group: plain.Group, Kind: plain.Resource})
}
