package scan

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// Tree is an object as people are shown it. An Item without a status only names an owner.
type Tree struct {
	*bundle.Item
	// Below are its causes, then the findings that it owns. They stand in for the Item's Causes.
	Below []Tree
	// Elsewhere are its causes that have their row in another place.
	Elsewhere []*bundle.Item
	// Affects are the findings that have it as their shared cause, by owner.
	Affects []Tree
}

// layout gives each object one place.
type layout struct {
	causes causes
	placed map[identity.ID]bool
}

// trees puts the shared causes first, the widest at the top, and then the other
// findings by owner. A shared cause counts as one finding.
func (f *forest) trees(c causes, groups []Group) (trees []Tree, findings int) {
	type owned struct {
		owner bundle.Ref
		items []*bundle.Item
	}
	l, headOf := layout{c, map[identity.ID]bool{}}, c.shared(groups)
	under := map[*bundle.Item][]owned{} // nil heads the findings that share no cause
	for _, g := range groups {
		f.drawInOwners(g, headOf)
		for i := range g.Items {
			item := &g.Items[i]
			head := headOf[item]
			if l.placed[idOf(item)] = true; head == item {
				continue
			}
			if head == nil {
				findings++
			} else {
				l.placed[idOf(head)] = true
			}
			if n := len(under[head]); n == 0 || under[head][n-1].owner != g.Owner {
				under[head] = append(under[head], owned{owner: g.Owner})
			}
			last := &under[head][len(under[head])-1]
			last.items = append(last.items, item)
		}
	}
	alone := under[nil]
	delete(under, nil)
	for _, head := range slices.SortedFunc(maps.Keys(under), func(a, b *bundle.Item) int {
		return cmp.Or(cmp.Compare(len(under[b]), len(under[a])), byName(a.Ref, b.Ref))
	}) {
		tree := l.tree(head, nil)
		for _, o := range under[head] {
			if affected := l.ownerTree(o.owner, o.items, head); idOf(affected.Item) == idOf(head) {
				tree.Affects = append(tree.Affects, affected.Below...)
			} else {
				tree.Affects = append(tree.Affects, affected)
			}
		}
		trees = append(trees, tree)
	}
	for _, o := range alone {
		trees = append(trees, l.ownerTree(o.owner, o.items, nil))
	}
	return trees, findings + len(under)
}

// drawInOwners puts a finding that shares no cause with one that it owns and that does:
// a Deployment whose new Pod cannot be scheduled, with its old Pod on a dead Node.
func (f *forest) drawInOwners(g Group, headOf map[*bundle.Item]*bundle.Item) {
	heads := map[types.UID]*bundle.Item{}
	for i := range g.Items {
		if item := &g.Items[i]; headOf[item] != nil && headOf[item] != item {
			for _, owner := range f.chain(f.byUID[item.UID])[1:] {
				heads[f.items[owner].UID] = headOf[item]
			}
		}
	}
	for i := range g.Items {
		if item := &g.Items[i]; headOf[item] == nil {
			headOf[item] = heads[item.UID]
		}
	}
}

func (l layout) ownerTree(owner bundle.Ref, items []*bundle.Item, head *bundle.Item) Tree {
	tree := Tree{Item: &bundle.Item{Ref: owner}}
	if idOf(items[0]) == identity.OfRef(owner) {
		tree, items = l.tree(items[0], head), items[1:]
	}
	for _, item := range items {
		tree.Below = append(tree.Below, l.tree(item, head))
	}
	return tree
}

// tree leaves out head, the shared cause that item stands under, which may be nil.
func (l layout) tree(item, head *bundle.Item) Tree {
	tree, account := Tree{Item: item}, item
	if len(item.Causes) == 0 && isObject(item) {
		account = l.causes[idOf(item)]
	}
	for i := range account.Causes {
		switch cause := &account.Causes[i]; {
		case !isObject(cause):
			tree.Below = append(tree.Below, Tree{Item: cause})
		case !l.placed[idOf(cause)]:
			l.placed[idOf(cause)] = true
			tree.Below = append(tree.Below, l.tree(cause, head))
		case head == nil || idOf(cause) != idOf(head) || cause.Similar > head.Similar:
			tree.Elsewhere = append(tree.Elsewhere, cause)
		}
	}
	return tree
}
