package bundle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// Problem is trouble that no object shows, such as a TLS error while applying.
type Problem struct {
	_ growable

	Message string
	// Terminal makes the set Failed. Otherwise it is at best InProgress.
	Terminal bool
}

// Status is Failed for a terminal problem, and InProgress for any other.
func (p Problem) Status() health.Status {
	if p.Terminal {
		return health.Failed
	}
	return health.InProgress
}

// Verdict is the verdict on a set.
type Verdict struct {
	// Status is the worst among the items and problems: Failed, Unknown,
	// InProgress (which covers NotFound and Terminating) or Current.
	Status health.Status
	// Message is one line, safe to print. It gives the problems and the worst item.
	Message string
	// RequeueAfter is the earliest of the items', or zero.
	RequeueAfter time.Duration
	Items        []Item
	// Problems are sorted with the terminal ones first, and are safe to print.
	Problems []Problem
	// Needs are the lists that the search for causes wants and Options.Related lacks.
	Needs []health.Need
}

// Summarize gives the verdict on items and problems, whose order does not
// matter. Of a Helm release's records, only the newest counts, and a failed
// Pod or Job that its controller has replaced does not. An empty set is Current.
func Summarize(items []Item, problems ...Problem) Verdict {
	v := Verdict{Status: health.Current, Items: supersede(items), Problems: tidy(problems)}
	v.Needs = needsOf(v.Items)
	current, warned := 0, 0
	var worst *Item
	for i := range v.Items {
		item := &v.Items[i]
		if item.RequeueAfter > 0 && (v.RequeueAfter == 0 || item.RequeueAfter < v.RequeueAfter) {
			v.RequeueAfter = item.RequeueAfter
		}
		if item.Status == health.Current {
			current, warned = current+1, warned+min(len(item.Warnings), 1)
		} else if worst == nil || worseFirst(item, worst) < 0 {
			worst = item
		}
	}
	parts := []string{fmt.Sprintf("%d of %s current", current, text.Count(len(items), "object"))}
	if warned > 0 {
		parts[0] += fmt.Sprintf(", %d with a warning", warned)
	}
	if len(v.Problems) > 0 {
		v.Status = v.Problems[0].Status()
		parts = append(parts, describe(v.Problems))
	}
	ending := "" // the cause, which is never what is cut
	if worst != nil {
		v.Status = severities[max(severity(v.Status), severity(worst.Status))]
		own, hasCause := strings.CutSuffix(worst.Message, "; "+worst.CauseMessage)
		if parts = append(parts, fmt.Sprintf("%s is %s: %s", worst.Ref, worst.Status, own)); hasCause {
			ending = "; " + worst.CauseMessage
		}
	}
	v.Message = text.Line(strings.Join(parts, "; "), text.MaxMessage-len(ending)) + ending
	return v
}

func tidy(problems []Problem) []Problem {
	problems = slices.Clone(problems)
	for i := range problems {
		problems[i].Message = cmp.Or(text.Message(problems[i].Message), "no detail was given")
	}
	order := func(a, b Problem) int {
		return cmp.Or(cmp.Compare(severity(b.Status()), severity(a.Status())), cmp.Compare(a.Message, b.Message))
	}
	slices.SortFunc(problems, order)
	return slices.CompactFunc(problems, func(a, b Problem) bool { return order(a, b) == 0 })
}

// describe leaves half of a message for the worst item.
func describe(problems []Problem) string {
	messages := make([]string, len(problems))
	for i, p := range problems {
		messages[i] = p.Message
	}
	return text.Line(text.Count(len(problems), "problem")+": "+strings.Join(messages, "; "), text.MaxMessage/2)
}

var severities = []health.Status{health.Current, health.InProgress, health.Unknown, health.Failed}

// severity ranks a status it does not know as Unknown.
func severity(s health.Status) int {
	if s == health.NotFound || s == health.Terminating {
		s = health.InProgress
	}
	if !slices.Contains(severities, s) {
		s = health.Unknown
	}
	return slices.Index(severities, s)
}

// worseFirst prefers, at one severity, an item whose cause is known: the rest
// often only wait for it, as a manifest does for a stuck hook.
func worseFirst(a, b *Item) int {
	return cmp.Or(
		cmp.Compare(severity(b.Status), severity(a.Status)), cmp.Compare(min(len(b.Causes), 1), min(len(a.Causes), 1)), a.compare(b.Ref),
		cmp.Compare(a.Status, b.Status), cmp.Compare(a.Message, b.Message),
	)
}
