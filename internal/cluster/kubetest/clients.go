package kubetest

import (
	"context"
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
)

// ErrDeaf is the answer to a watch that makes it stay open and report nothing.
var ErrDeaf = errors.New("the watch is deaf")

// The fakes' own reactors get no context, and hold a lock, so they cannot hang.
type objects struct{ cluster *Cluster }

func (o objects) Resource(gvr schema.GroupVersionResource) dynamic.NamespaceableResourceInterface {
	return resource{o.cluster.fake.Resource(gvr), o.cluster, gvr}
}

type resource struct {
	dynamic.ResourceInterface
	cluster *Cluster
	gvr     schema.GroupVersionResource
}

func (r resource) Namespace(namespace string) dynamic.ResourceInterface {
	r.ResourceInterface = r.cluster.fake.Resource(r.gvr).Namespace(namespace)
	return r
}

func (r resource) receive(ctx context.Context, verb string) error {
	if err := r.cluster.receive(ctx, Request(verb+" "+r.gvr.Resource)); err != nil {
		return err
	}
	if !slices.ContainsFunc(r.cluster.resources(r.gvr.GroupVersion()), func(a metav1.APIResource) bool { return a.Name == r.gvr.Resource }) {
		return apierrors.NewNotFound(r.gvr.GroupResource(), "")
	}
	return nil
}

func (r resource) List(ctx context.Context, opts metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	if err := r.receive(ctx, "list"); err != nil {
		return nil, err
	}
	return r.ResourceInterface.List(ctx, opts)
}

func (r resource) Get(ctx context.Context, name string, opts metav1.GetOptions, subresources ...string) (*unstructured.Unstructured, error) {
	if err := r.receive(ctx, "get"); err != nil {
		return nil, err
	}
	return r.ResourceInterface.Get(ctx, name, opts, subresources...)
}

func (r resource) Watch(ctx context.Context, opts metav1.ListOptions) (w watch.Interface, err error) {
	if err = r.receive(ctx, "watch"); errors.Is(err, ErrDeaf) {
		w, err = watch.NewRaceFreeFake(), nil
	} else if err == nil {
		w, err = r.ResourceInterface.Watch(ctx, opts)
	}
	if err != nil {
		return nil, err
	}
	r.cluster.mu.Lock()
	defer r.cluster.mu.Unlock()
	r.cluster.watches[w] = r.gvr.Resource
	return openWatch{w, r.cluster}, nil
}

type openWatch struct {
	watch.Interface
	cluster *Cluster
}

func (w openWatch) Stop() {
	w.Interface.Stop()
	w.cluster.mu.Lock()
	defer w.cluster.mu.Unlock()
	delete(w.cluster.watches, w.Interface)
}

// discoverer has the two methods that client-go's cache builds the rest on.
type discoverer struct {
	discovery.DiscoveryInterface
	cluster *Cluster
}

func (d discoverer) ServerGroups() (*metav1.APIGroupList, error) {
	list := &metav1.APIGroupList{}
	for _, t := range served {
		known := slices.ContainsFunc(list.Groups, func(g metav1.APIGroup) bool { return g.Name == t.Group })
		if !known && len(d.cluster.resources(t.GroupVersion())) > 0 {
			version := metav1.GroupVersionForDiscovery{GroupVersion: t.GroupVersion().String(), Version: t.Version}
			list.Groups = append(list.Groups, metav1.APIGroup{Name: t.Group, Versions: []metav1.GroupVersionForDiscovery{version}, PreferredVersion: version})
		}
	}
	return list, d.cluster.receive(context.Background(), "discover")
}

func (d discoverer) ServerResourcesForGroupVersion(groupVersion string) (*metav1.APIResourceList, error) {
	gv, err := schema.ParseGroupVersion(groupVersion)
	if err == nil {
		err = d.cluster.receive(context.Background(), Request("discover "+groupVersion))
	}
	if err != nil {
		return nil, err
	}
	return &metav1.APIResourceList{GroupVersion: groupVersion, APIResources: d.cluster.resources(gv)}, nil
}

// resources gives the types that have a status a subresource for it, and the category "all".
func (c *Cluster) resources(gv schema.GroupVersion) (resources []metav1.APIResource) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range served {
		if t.GroupVersion() != gv || c.hidden[t.GroupKind()] {
			continue
		}
		r := metav1.APIResource{Name: t.Resource, Kind: t.Kind, Namespaced: true, Verbs: []string{"get", "list", "watch"}}
		if t.Group != "" || t.Kind == "Pod" {
			r.Categories = []string{"all"}
			resources = append(resources, metav1.APIResource{Name: t.Resource + "/status", Kind: t.Kind, Namespaced: true})
		}
		resources = append(resources, r)
	}
	return resources
}
