package fleetagent

import (
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/celhealth/celhealth/internal/base/backstop"
	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/hosts/statusreader"
	"github.com/celhealth/celhealth/internal/hosts/waits"
	"github.com/celhealth/celhealth/internal/model/mode"
	"github.com/celhealth/celhealth/internal/model/release"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

// Fleet's summaries stand where a waiter has its own readers, so that objects are
// judged, explained and reported by the code that serves Flux.

// verdict is what that reader returns.
type verdict struct{ statusreader.Verdict[verdict] }

// summaries are Fleet's verdicts on the objects that it calls not ready.
type summaries map[identity.ID]fleet.Summary

func (s summaries) result(id identity.ID) health.Result { return release.FleetsResult(s[id]) }

func (summaries) Supports(schema.GroupKind) bool { return true }

func (summaries) ReadStatus(context.Context, *cluster, identity.ID) (verdict, error) {
	return verdict{}, errors.ErrUnsupported // Fleet has read the objects
}

func (s summaries) ReadStatusForObject(_ context.Context, _ *cluster, obj *unstructured.Unstructured) (verdict, error) {
	id := identity.Of(obj)
	r := s.result(id)
	return verdict{statusreader.Verdict[verdict]{ID: id, Object: obj, Status: r.Status, Message: r.Message}}, nil
}

// Impersonate returns a client for a service account, or nil if the deployment runs as the agent.
type Impersonate func(ctx context.Context, serviceAccount string) (client.Client, error)

// cluster reads as the deployment's service account. Its client is costly, so it is made at the first read.
type cluster struct {
	// Cluster is nil: the reader lists with the client.
	statusreader.Cluster
	connect func() (client.Client, error)
}

func (d *deployment) cluster(ctx context.Context, as Impersonate) *cluster {
	return &cluster{connect: sync.OnceValues(func() (client.Client, error) {
		if as == nil {
			return nil, errors.New("the agent has given no client for the deployment's service account")
		}
		c, err := as(ctx, d.text("spec", "options", "serviceAccount"))
		if c == nil {
			c = d.local
		}
		return c, err
	})}
}

// reader is a cluster as a client.Reader.
type reader struct{ *cluster }

func (r reader) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	c, err := r.connect()
	if err != nil {
		return err
	}
	return c.Get(ctx, key, obj, opts...)
}

func (r reader) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	c, err := r.connect()
	if err != nil {
		return err
	}
	return c.List(ctx, list, opts...)
}

// judge gives an item for each live object, and reports it.
func (u *update) judge(ctx context.Context) (items []bundle.Item, _ error) {
	r := statusreader.New(&statusreader.Module[identity.ID, *cluster, verdict]{
		New:      func(v statusreader.Verdict[verdict]) verdict { return verdict{v} },
		Read:     func(v verdict) statusreader.Verdict[verdict] { return v.Verdict },
		Error:    statusreader.NewError,
		Fallback: func(meta.RESTMapper) statusreader.Other[identity.ID, *cluster, verdict] { return u.fleets },
		Client:   func(c *cluster) client.Reader { return reader{c} },
		Pause:    func(*cluster) time.Duration { return 0 },
	}, u.rules, u.local.RESTMapper())
	r.Native = u.fleets
	for _, obj := range u.Live {
		id := identity.Of(obj)
		theirs := u.fleets.result(id)
		u.last = waits.Look{ID: id, Result: theirs}
		if !u.leftToFleet(ctx, obj) {
			if _, err := r.ReadStatusForObject(backstop.Off(ctx), u.cluster, obj); err != nil {
				return nil, err
			}
		}
		look := u.last
		if u.mode == mode.Shadow {
			look.HostStatus = theirs.Status
			// Fleet acts only on whether an object is ready.
			if (theirs.Status == health.Current) == (look.Result.Status == health.Current) {
				look.HostStatus = look.Result.Status
			}
		}
		u.reporter.Report(look)
		u.unwatched = u.unwatched || u.restsOnOthers(ctx, obj, look)
		item := bundle.Item{Ref: bundle.RefOf(obj), UID: obj.GetUID(), Result: look.Result}
		// The policy knows a window by the reason, and a cause's counts as the object's.
		if look.CauseInGrace {
			item.Reason = health.ReasonGrace
		} else if look.OnlySettling {
			item.Reason = health.ReasonSettling
		}
		items = append(items, item)
	}
	return items, nil
}

// restsOnOthers reports whether objects that Fleet does not watch can change a verdict that is Current.
func (u *update) restsOnOthers(ctx context.Context, obj *unstructured.Unstructured, look waits.Look) bool {
	if !u.causes || !look.ByRule() || look.Result.Status != health.Current {
		return false
	}
	d, _ := u.rules.Evaluator().Diagnose(ctx, nil, obj, &health.Related{Narrow: true, SkipWarnings: true})
	return len(d.Needs) > 0
}
