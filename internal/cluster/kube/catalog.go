package kube

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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

// Name is the plural with the group, such as deployments.apps.
func (t Type) Name() string {
	return schema.GroupResource{Group: t.Group, Resource: t.Resource}.String()
}

// Resource is a Type, with what else discovery says of it.
type Resource struct {
	Type
	Categories []string
	// StatusSubresource is true if the type has one.
	StatusSubresource bool
}

// catalog is the server's types at one moment. It is never cached on disk: a
// wait must see a new CRD at once.
type catalog struct {
	mapper meta.RESTMapper
	// resources can be listed, and are sorted by group and name.
	resources []Resource
	// broken holds the groups whose own server did not answer.
	broken map[string]error
}

func discover(client discovery.DiscoveryInterface) (*catalog, error) {
	cached := memory.NewMemCacheClient(client)
	c := &catalog{broken: map[string]error{}}
	groups, lists, err := cached.ServerGroupsAndResources()
	failed, partial := discovery.GroupDiscoveryFailedErrorGroups(err)
	if err != nil && !partial {
		if err = describe(err); !errors.Is(err, ErrUnreachable) {
			err = fmt.Errorf("the server's discovery failed: %w", err)
		}
		return nil, err
	}
	for version := range failed {
		c.broken[version.Group] = fmt.Errorf("the API group %q is registered but not available", version.Group)
	}
	served := groupResources(groups, lists)
	// client-go takes a 404 or an empty answer for a server without such types.
	isCore := func(g *restmapper.APIGroupResources) bool { return g.Group.Name == "" }
	if core := slices.IndexFunc(served, isCore); core < 0 || len(served[core].VersionedResources["v1"]) == 0 || len(served) == 1 {
		return nil, errors.New("the server's discovery lacks Kubernetes' own API groups")
	}
	c.mapper = restmapper.NewShortcutExpander(restmapper.NewDiscoveryRESTMapper(served), cached, nil)
	for _, group := range served {
		c.resources = append(c.resources, listable(group)...)
	}
	slices.SortFunc(c.resources, func(a, b Resource) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Resource, b.Resource))
	})
	return c, nil
}

// groupResources is restmapper.GetAPIGroupResources without its second round of
// requests, whose failures it would hide.
func groupResources(groups []*metav1.APIGroup, lists []*metav1.APIResourceList) []*restmapper.APIGroupResources {
	byVersion := map[string][]metav1.APIResource{}
	for _, list := range lists {
		byVersion[list.GroupVersion] = list.APIResources
	}
	served := make([]*restmapper.APIGroupResources, len(groups))
	for i, group := range groups {
		served[i] = &restmapper.APIGroupResources{Group: *group, VersionedResources: map[string][]metav1.APIResource{}}
		for _, v := range group.Versions {
			served[i].VersionedResources[v.Version] = byVersion[v.GroupVersion]
		}
	}
	return served
}

// listable gives each resource at the group's preferred version, or else the first that has it.
func listable(group *restmapper.APIGroupResources) []Resource {
	found := map[string]Resource{}
	for _, v := range slices.Insert(slices.Clone(group.Group.Versions), 0, group.Group.PreferredVersion) {
		all := group.VersionedResources[v.Version]
		for _, r := range all {
			if _, done := found[r.Name]; done || strings.Contains(r.Name, "/") || !slices.Contains(r.Verbs, "list") {
				continue
			}
			found[r.Name] = Resource{
				Type:              Type{schema.GroupVersionKind{Group: group.Group.Name, Version: v.Version, Kind: r.Kind}, r.Name, r.Namespaced},
				Categories:        r.Categories,
				StatusSubresource: slices.ContainsFunc(all, func(sub metav1.APIResource) bool { return sub.Name == r.Name+"/status" }),
			}
		}
	}
	return slices.Collect(maps.Values(found))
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
		return Type{}, fmt.Errorf("%w: the server has %s as %s, not as %s", ErrOtherVersion, gvk.Kind, m.GroupVersionKind.GroupVersion(), gvk.GroupVersion())
	}
	return Type{}, noType(gvk.GroupKind())
}

// byName resolves what a user typed: a category such as "all", or a plural,
// singular, short name or kind, with an optional version and group.
func (c *catalog) byName(name string) ([]Type, error) {
	var types []Type
	for _, r := range c.resources {
		if slices.Contains(r.Categories, name) {
			types = append(types, r.Type)
		}
	}
	if len(types) > 0 {
		return types, c.hidden("more of " + strconv.Quote(name))
	}
	t, err := c.byResource(schema.ParseResourceArg(name))
	if errors.Is(err, ErrNoType) && !strings.Contains(name, ".") {
		err = cmp.Or(c.hidden("the type "+strconv.Quote(name)), err)
	}
	if err != nil {
		return nil, err
	}
	return []Type{t}, nil
}

// hidden is an error if an unavailable group could hold what. Discovery does not
// say which types such a group has.
func (c *catalog) hidden(what string) error {
	for _, group := range slices.Sorted(maps.Keys(c.broken)) {
		if !IsMetrics(group) {
			return fmt.Errorf("%w, and may hold %s", c.broken[group], what)
		}
	}
	return nil
}

// IsMetrics reports whether group is one of the metrics APIs, which serve
// measurements and no objects.
func IsMetrics(group string) bool { return strings.HasSuffix("."+group, ".metrics.k8s.io") }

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
