package export

import (
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
)

// WriteYAML writes the healthCheckExprs key and its list, to paste under spec.
func (r Result) WriteYAML(w io.Writer) error {
	var document yaml.Node
	if err := document.Encode(r); err != nil {
		return err
	}
	for i, entry := range document.Content[1].Content {
		if strings.TrimSpace(r.Checks[i].Current) == "true" {
			entry.HeadComment = "This kind reports no health of its own.\ncelhealth:ignore no-evidence"
		}
	}
	return text.WriteYAML(w, &document)
}

// WriteLosses writes each loss once, with the kinds that it affects.
func (r Result) WriteLosses(w io.Writer) error {
	var order []string
	kinds := map[string][]string{}
	for _, loss := range r.Losses {
		heading := loss.Key + ": " + loss.Effect
		if kinds[heading] == nil {
			order = append(order, heading)
		}
		kinds[heading] = append(kinds[heading], text.Message(ruleformat.Selector(loss.Kind).String()))
	}
	var out strings.Builder
	if len(order) > 0 {
		out.WriteString("Stock Flux cannot express:\n")
	}
	for _, heading := range order {
		fmt.Fprintf(&out, "- %s\n  for %s\n", heading, strings.Join(kinds[heading], ", "))
	}
	_, err := io.WriteString(w, out.String())
	return err
}
