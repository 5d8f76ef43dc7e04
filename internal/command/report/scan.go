package report

import (
	"fmt"
	"io"
	"slices"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/scan"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// ScanTable writes each group as one tree, and then the count. An owner that is
// no finding has only its name.
func ScanTable(w io.Writer, r scan.Report) error {
	var trees []bundle.Item
	for _, g := range r.Groups {
		root, below := bundle.Item{Ref: g.Owner}, g.Items
		if g.HasOwner() {
			root, below = Tree(g.Items[0])[0].Item, g.Items[1:]
		}
		root.CauseMessage, root.Causes = "", slices.Clip(root.Causes)
		for _, item := range below {
			root.Causes = append(root.Causes, Tree(item)[0].Item)
		}
		trees = append(trees, root)
	}
	separator := ""
	if len(trees) > 0 {
		if err := writeTrees(w, trees); err != nil {
			return err
		}
		separator = "\n"
	}
	_, err := fmt.Fprintf(w, "%s%s: %s\n", separator, PaletteFor(w).Status(r.Status, 0), r.Message)
	return err
}

// Scan is the JSON form of a scan: a verdict whose items name their owners.
type Scan struct {
	header
	Objects int         `json:"objects"`
	Kinds   int         `json:"kinds"`
	Items   []ownedItem `json:"items"`
}

type ownedItem struct {
	item
	Owner *reference `json:"owner,omitempty"`
}

type reference struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
}

func referenceTo(r bundle.Ref) reference {
	return reference{text.Message(r.APIVersion), text.Message(r.Kind), text.Message(r.Namespace), text.Message(r.Name)}
}

// ScanOf gives r's JSON form.
func ScanOf(r scan.Report) Scan {
	out := Scan{header: headerOf(r.Verdict), Objects: r.Objects, Kinds: r.Kinds, Items: []ownedItem{}}
	for _, g := range r.Groups {
		for i, found := range g.Items {
			owned := ownedItem{item: itemOf(found)}
			if i > 0 || !g.HasOwner() {
				owned.Owner = new(referenceTo(g.Owner))
			}
			out.Items = append(out.Items, owned)
		}
	}
	return out
}
