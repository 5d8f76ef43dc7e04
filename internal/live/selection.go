package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/celhealth/celhealth/internal/cluster"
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
	return &Selection{args, targets, scope}, nil
}

func (s *Selection) assess(ctx context.Context, l *look) (bundle.Verdict, error) {
	set := bundle.Set{Namespace: s.scope.Namespace, Unreadable: map[bundle.Ref]error{}}
	var queries []cluster.Query
	var absent []bundle.Item
	fail := func(ref bundle.Ref, err error) {
		if errors.Is(err, cluster.ErrNoType) {
			absent = append(absent, missing(ref, err.Error()))
		} else if err != nil {
			set.Unreadable[ref] = err
		}
	}
	for _, t := range s.targets {
		types, err := l.reader.TypesNamed(t.typeName)
		if errors.Is(err, cluster.ErrNoType) && !l.waiting {
			return bundle.Verdict{}, err // most likely a typing mistake
		}
		if err != nil {
			for _, name := range t.namesOrAll() {
				fail(bundle.Ref{Kind: t.typeName, Namespace: s.scope.Namespace, Name: name}, err)
			}
			continue
		}
		for _, typ := range types {
			if len(t.names) == 0 {
				queries = append(queries, cluster.Query{Type: typ, Namespace: s.scope.Namespace, Selector: s.scope.Selector})
			}
			for _, name := range t.names {
				set.Desired = append(set.Desired, stub(typ, name))
			}
		}
	}
	absentTypes := l.fill(&set)
	listed := map[identity]bool{}
	for i, listing := range l.read(queries...) {
		ref := refTo(queries[i], "")
		if id := identityOf(ref); !listed[id] { // two names may mean one type
			listed[id] = true
			set.Live = append(set.Live, slices.SortedFunc(maps.Values(listing.Objects), byName)...)
			fail(ref, listing.Err)
		}
	}

	v, err := bundle.Assess(ctx, l.Evaluator, set, l.Options)
	if err != nil {
		return v, err
	}
	absentTypes.explain(v.Items)
	if len(queries) > 0 {
		lost, err := l.lost(ctx, set)
		if err != nil {
			return v, err
		}
		absent = append(absent, slices.SortedFunc(maps.Values(lost), func(a, b bundle.Item) int { return cmp.Compare(a.String(), b.String()) })...)
	}
	items := append(v.Items, absent...)
	if len(items) == 0 {
		items = append(items, s.nothing(queries))
	}
	return bundle.Summarize(items), nil
}

// nothing stands for an empty selection, which would otherwise be Current.
func (s *Selection) nothing(queries []cluster.Query) bundle.Item {
	ref := bundle.Ref{Kind: s.args[0], Namespace: s.scope.Namespace}
	if len(queries) == 1 {
		ref = refTo(queries[0], "")
	}
	if s.scope.Selector == "" {
		return missing(ref, "there are no such objects")
	}
	return missing(ref, fmt.Sprintf("no object matches %q", s.scope.Selector))
}

// stub is a desired object that asks only to exist.
func stub(t cluster.Type, name string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(t.GroupVersionKind)
	obj.SetName(name)
	return obj
}

func byName(a, b *unstructured.Unstructured) int {
	return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
}
