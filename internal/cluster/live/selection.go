package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// Scope is kubectl's -n, -A and -l.
type Scope struct {
	Namespace     string
	AllNamespaces bool
	Selector      string
}

func (s Scope) selector() (labels.Selector, error) {
	selector, err := labels.Parse(s.Selector)
	if err != nil {
		return nil, fmt.Errorf("-l: %w", err)
	}
	return selector, nil
}

// Selection is the objects that kubectl's arguments name.
type Selection struct {
	args    []string
	targets []target
	scope   Scope
	// resolved holds the type names that the server has had.
	resolved map[string]bool
}

// NewSelection checks the arguments, of which there must be at least one.
func NewSelection(args []string, scope Scope) (*Selection, error) {
	targets, err := parseArgs(args)
	if err != nil {
		return nil, err
	}
	if _, err := scope.selector(); err != nil {
		return nil, err
	}
	if len(targets[0].names) > 0 && (scope.AllNamespaces || scope.Selector != "") {
		return nil, errors.New("a name cannot be used with -A or -l")
	}
	if scope.AllNamespaces {
		scope.Namespace = ""
	}
	return &Selection{args, targets, scope, map[string]bool{}}, nil
}

func (s *Selection) assess(ctx context.Context, l *look) (bundle.Verdict, error) {
	found := newFindings(bundle.Set{Namespace: s.scope.Namespace})
	queries, err := s.resolve(l, found)
	if err != nil {
		return bundle.Verdict{}, err
	}
	l.findDesired(found)
	for i, listing := range l.read(queries...) {
		found.Live = append(found.Live, listing.Sorted()...)
		found.fail(RefTo(queries[i], ""), listing.Err)
	}
	if len(queries) > 0 {
		found.Earlier = l.seen.goneFrom(found.Live)
		if len(found.Live)+len(found.Unreadable)+len(found.Absent) == 0 {
			ref, why := s.nothing(queries)
			found.Absent[ref] = why
		}
	}
	v, err := l.conclude(ctx, found.Set, bundle.Assess)
	if err == nil && len(queries) > 0 && len(found.Unreadable) == 0 {
		l.seen.keepOnly(v.Items)
	}
	return v, err
}

// resolve makes a desired object of each name, and a query of each type without names.
func (s *Selection) resolve(l *look, found *findings) ([]kube.Query, error) {
	var queries []kube.Query
	for _, t := range s.targets {
		types, err := l.reader.TypesNamed(t.typeName)
		// Most likely a typing mistake, unless the type may be yet to come or has been seen.
		if errors.Is(err, kube.ErrNoType) && (!l.waiting || l.deletion != nil && !s.resolved[t.typeName]) {
			return nil, err
		}
		s.resolved[t.typeName] = s.resolved[t.typeName] || len(types) > 0
		if err != nil {
			for _, name := range t.namesOrAll() {
				found.fail(bundle.Ref{Kind: t.typeName, Namespace: s.scope.Namespace, Name: name}, err)
			}
		}
		for _, typ := range types {
			for _, name := range t.names {
				found.Desired = append(found.Desired, identity.Stub(RefTo(kube.Query{Type: typ}, name)))
			}
			listed := slices.ContainsFunc(queries, func(q kube.Query) bool { return q.Type.GroupKind() == typ.GroupKind() })
			if len(t.names) == 0 && !listed {
				queries = append(queries, kube.Query{Type: typ, Namespace: s.scope.Namespace, Selector: s.scope.Selector})
			}
		}
	}
	return queries, nil
}

// nothing stands for an empty selection, which would otherwise be Current.
func (s *Selection) nothing(queries []kube.Query) (ref bundle.Ref, why string) {
	ref = bundle.Ref{Kind: s.args[0], Namespace: s.scope.Namespace}
	if len(queries) == 1 {
		ref = RefTo(queries[0], "")
	}
	if s.scope.Selector == "" {
		return ref, "there are no such objects"
	}
	return ref, fmt.Sprintf("no object matches %q", s.scope.Selector)
}

// ByName orders objects by namespace, name and kind.
func ByName(a, b *unstructured.Unstructured) int {
	return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()), cmp.Compare(a.GetKind(), b.GetKind()))
}
