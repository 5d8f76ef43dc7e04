package report

import (
	"bufio"
	"io"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/scan"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// ScanTable writes the findings as trees, then the warnings, and then the count.
func ScanTable(w io.Writer, r scan.Report) error { return writeScan(w, widthOf(w), r) }

func writeScan(w io.Writer, width int, r scan.Report) error {
	c := columns{out: bufio.NewWriter(w), width: width, object: len("OBJECT")}
	if len(r.Trees) > 0 {
		if err := writeTrees(w, width, r.Trees, func(t scan.Tree) []Row {
			return appendScanRows(nil, t, nameBelow(bundle.Ref{}, t.Ref, t.Similar), "")
		}); err != nil {
			return err
		}
		c.line("")
	}
	if len(r.Warnings) > 0 {
		name := func(w scan.Warning) string { return nameBelow(bundle.Ref{}, w.Ref, w.Similar) }
		for _, warning := range r.Warnings {
			c.measure(name(warning))
		}
		c.heading("", "WARNING")
		for _, warning := range r.Warnings {
			c.row(name(warning), "", warning.Message, "")
		}
		c.line("")
	}
	count := strings.Join(wrap(string(r.Status)+": "+r.Message, width), "\n")
	c.line(strings.Replace(count, string(r.Status), PaletteFor(w).Status(r.Status, 0), 1))
	return c.out.Flush()
}

func appendScanRows(rows []Row, t scan.Tree, object, indent string) []Row {
	row := Row{object, *t.Item}
	row.Message = ownMessage(row.Item)
	separator := "; see "
	for _, cause := range t.Elsewhere {
		row.Message += separator + nameBelow(bundle.Ref{}, cause.Ref, cause.Similar)
		separator = ", "
	}
	rows = append(rows, row)
	children := slices.Concat(t.Below, t.Affects)
	for i, child := range children {
		branch, below := branches(indent, i == len(children)-1)
		if i >= len(t.Below) {
			branch += "affects "
		}
		rows = appendScanRows(rows, child, branch+nameBelow(t.Ref, child.Ref, child.Similar), below)
	}
	return rows
}

// Scan is the JSON form of a scan: a verdict whose items name their owners and root causes.
type Scan struct {
	header
	Objects  int           `json:"objects"`
	Kinds    int           `json:"kinds"`
	Ignored  int           `json:"ignored,omitempty"`
	Hidden   int           `json:"hidden,omitempty"`
	Items    []ownedItem   `json:"items"`
	Warnings []scanWarning `json:"warnings"`
}

type ownedItem struct {
	item
	Owner     *reference `json:"owner,omitempty"`
	RootCause reference  `json:"rootCause"`
}

type scanWarning struct {
	reference
	Message string     `json:"message"`
	Similar int        `json:"similar,omitempty"`
	Owner   *reference `json:"owner,omitempty"`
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

// ownerReference is nil for an object that stands under itself.
func ownerReference(object, owner bundle.Ref) *reference {
	if identity.OfRef(object) == identity.OfRef(owner) {
		return nil
	}
	return new(referenceTo(owner))
}

// ScanOf gives r's JSON form.
func ScanOf(r scan.Report) Scan {
	out := Scan{
		header: headerOf(r.Verdict), Objects: r.Objects, Kinds: r.Kinds, Ignored: r.Ignored, Hidden: r.Hidden,
		Items: []ownedItem{}, Warnings: []scanWarning{},
	}
	for _, g := range r.Groups {
		for _, found := range g.Items {
			out.Items = append(out.Items, ownedItem{itemOf(found), ownerReference(found.Ref, g.Owner), referenceTo(r.RootCause(found))})
		}
	}
	for _, w := range r.Warnings {
		out.Warnings = append(out.Warnings, scanWarning{referenceTo(w.Ref), w.Message, w.Similar, ownerReference(w.Ref, w.Owner)})
	}
	return out
}
