package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/celhealth/celhealth/pkg/health"
)

func explain(e *health.Explanation) string {
	var b strings.Builder
	for i, r := range e.Rules {
		verb := "rule"
		if i > 0 {
			verb = "extended by"
		}
		fmt.Fprintf(&b, "  %s %s %s, from %s\n", verb, r.APIVersion, cmp.Or(r.Kind, "(any kind)"), r.Source)
	}
	for _, s := range e.Steps {
		outcome := "= " + s.Value
		if s.Error != "" {
			outcome = "failed: " + s.Error
		}
		fmt.Fprintf(&b, "  %s %s\n      %s\n", s.Key, outcome, s.Expression)
		for _, f := range s.Fields {
			fmt.Fprintf(&b, "        %s: %s\n", f.Path, cmp.Or(f.Value, "(absent)"))
		}
	}
	for _, note := range e.Notes {
		fmt.Fprintf(&b, "  %s\n", note)
	}
	return b.String()
}
