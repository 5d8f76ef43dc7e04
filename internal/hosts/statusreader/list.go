package statusreader

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/hosts/lists"
	"github.com/celhealth/celhealth/internal/model/related"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	// pollAge is how old a list may be for an object that has only just changed: one of Flux's polls.
	pollAge = 5 * time.Second
	// decidingAge is how old a list may be that changes a status.
	decidingAge = time.Second
)

// notBefore is the oldest that an object's lists may be. They are read at each
// poll while it has just changed or the wait is ending, and in between ever less often.
func (last lastVerdict) notBefore(obj *unstructured.Unstructured, deadline time.Time) time.Time {
	now := time.Now()
	quiet := now.Sub(last.changed)
	if last.version != obj.GetResourceVersion() || last.at.IsZero() || quiet < 2*pollAge || (!deadline.IsZero() && deadline.Sub(now) < 2*pollAge) {
		return later(last.at, now.Add(-pollAge))
	}
	return now.Add(-min(quiet/2, lists.MaxAge))
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// fetching answers the needs of one look.
type fetching struct {
	memory    *memory
	fetch     lists.Fetch
	notBefore time.Time
	// generated holds what the host's reader has just read, by the need that it answers.
	generated map[health.Need][]*unstructured.Unstructured
	// eventsOf holds the names of the objects whose Events are wanted.
	eventsOf map[string]bool
	// used is set once a need has been answered, and failed if one could not be.
	used, failed bool
}

func (f *fetching) list(ctx context.Context, needs []health.Need) (answers []related.List) {
	for _, need := range needs {
		if related.IsEvent(need.GroupKind()) && !f.eventsOf[need.Name] {
			continue
		}
		l := related.List{Need: need, Objects: f.generated[health.Need{APIVersion: need.APIVersion, Kind: need.Kind, Namespace: need.Namespace, Owner: need.Owner}]}
		// A list that hangs must not hold up the poll once for each object.
		if l.Objects == nil {
			if l.Err = f.memory.failure(need, f.notBefore); l.Err == nil {
				l = f.memory.lists.Get(ctx, need, f.notBefore, f.fetch)
				f.memory.noteFailure(need, l.Err)
			}
		}
		// A whole list is shared by many, so only this need's part of it is indexed.
		if l.Need != need {
			l.Need, l.Objects = need, slices.DeleteFunc(slices.Clone(l.Objects), related.Excluded(need))
		}
		f.used = f.used || !related.IsEvent(need.GroupKind())
		answers, f.failed = append(answers, l), f.failed || (l.Err != nil && len(l.Objects) == 0)
	}
	return answers
}

// addGenerated notes the ReplicaSets and Pods that cli-utils' readers list at every poll.
func (r *Reader[I, C, S]) addGenerated(f *fetching, parent Verdict[S]) {
	for _, status := range parent.Generated {
		if child := r.module.Read(status); child.Object != nil {
			need := health.Need{APIVersion: child.Object.GetAPIVersion(), Kind: child.ID.GroupKind.Kind, Namespace: child.ID.Namespace, Owner: parent.ID.Name}
			f.generated[need] = append(f.generated[need], child.Object)
			r.addGenerated(f, child)
		}
	}
}

// fetcher lists with the client behind the cluster, if the module can find it.
func (r *Reader[I, C, S]) fetcher(cluster C) lists.Fetch {
	if c := r.module.Client(cluster); c != nil {
		return lists.With(c, r.mapper)
	}
	return lists.With(clusterLister{cluster}, r.mapper)
}

// clusterLister knows neither pages nor field selectors.
type clusterLister struct{ Cluster }

func (c clusterLister) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	whole, ok := list.(*unstructured.UnstructuredList)
	if !ok {
		return errors.New("this host cannot list them without their data")
	}
	o := new(client.ListOptions).ApplyOptions(opts)
	whole.SetKind(strings.TrimSuffix(whole.GetKind(), "List"))
	return c.ListNamespaceScoped(ctx, whole, o.Namespace, o.LabelSelector)
}
