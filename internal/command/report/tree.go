package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/celhealth/celhealth/pkg/bundle"
)

// Row is one line of a tree of causes.
type Row struct {
	// Object names the item, after the branches that lead to it.
	Object string
	bundle.Item
}

// Tree returns a row for the item and one for each cause below it. A row's
// message leaves out what the rows below it say.
func Tree(item bundle.Item) []Row {
	item.Message = ownMessage(item)
	return appendCauses([]Row{{item.Ref.String(), item}}, item, "")
}

func ownMessage(item bundle.Item) string {
	if len(item.Causes) == 0 {
		return item.Message
	}
	// A note on what could not be read has no row of its own.
	note, _, _ := strings.Cut("; "+item.CauseMessage, "; caused by ")
	note, _, _ = strings.Cut(note, "; Warning ")
	return strings.TrimSuffix(item.Message, "; "+item.CauseMessage) + strings.TrimSuffix(note, "; ")
}

func appendCauses(rows []Row, parent bundle.Item, indent string) []Row {
	for i, cause := range parent.Causes {
		branch, below := branches(indent, i == len(parent.Causes)-1)
		rows = appendCauses(append(rows, Row{branch + nameBelow(parent.Ref, cause.Ref, cause.Similar), cause}), cause, below)
	}
	return rows
}

// branches returns what starts a row, and what starts the rows below it.
func branches(indent string, isLast bool) (branch, below string) {
	if isLast {
		return indent + "└─ ", indent + "   "
	}
	return indent + "├─ ", indent + "│  "
}

// guideTo returns the branches that lead down to a row from the lines above it.
func guideTo(object string) string {
	name := strings.TrimLeft(object, "├└│─ ")
	return branchToGuide.Replace(strings.TrimSuffix(object, name))
}

var branchToGuide = strings.NewReplacer("├─ ", "│  ", "└─ ", "│  ")

// nameBelow leaves out the namespace if it is the parent's.
func nameBelow(parent, ref bundle.Ref, similar int) string {
	if ref.Namespace == parent.Namespace {
		ref.Namespace = ""
	}
	if ref.Kind == "Event" {
		ref = bundle.Ref{Kind: ref.Kind}
	}
	name := cmp.Or(ref.String(), "(itself)")
	if similar > 0 {
		name += fmt.Sprintf(" and %d more", similar)
	}
	return name
}
