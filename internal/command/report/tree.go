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
	if len(item.Causes) > 0 {
		// A note on what could not be read has no row of its own.
		note, _, _ := strings.Cut("; "+item.CauseMessage, "; caused by ")
		note, _, _ = strings.Cut(note, "; Warning ")
		item.Message = strings.TrimSuffix(item.Message, "; "+item.CauseMessage) + strings.TrimSuffix(note, "; ")
	}
	return appendCauses([]Row{{item.Ref.String(), item}}, item, "")
}

func appendCauses(rows []Row, parent bundle.Item, indent string) []Row {
	for i, cause := range parent.Causes {
		branch, below := "├─ ", "│  "
		if i == len(parent.Causes)-1 {
			branch, below = "└─ ", "   "
		}
		shown := cause.Ref
		if shown.Namespace == parent.Namespace {
			shown.Namespace = ""
		}
		if shown.Kind == "Event" {
			shown = bundle.Ref{Kind: shown.Kind}
		}
		name := indent + branch + cmp.Or(shown.String(), "(itself)")
		if cause.Similar > 0 {
			name += fmt.Sprintf(" and %d more", cause.Similar)
		}
		rows = appendCauses(append(rows, Row{name, cause}), cause, indent+below)
	}
	return rows
}
