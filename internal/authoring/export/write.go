package export

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/input/ruleformat"
	"github.com/celhealth/celhealth/internal/safe/text"
)

// WriteYAML writes the healthCheckExprs key and its list, to paste under spec.
func (r Result) WriteYAML(w io.Writer) error {
	var document yaml.Node
	if err := document.Encode(r); err != nil {
		return err
	}
	for i, entry := range document.Content[1].Content {
		kind := schema.FromAPIVersionAndKind(r.Checks[i].APIVersion, r.Checks[i].Kind).GroupKind()
		if slices.Contains(r.Losses, bareLoss(kind)) {
			entry.HeadComment = "Drop this entry if your objects never get a status: Flux would wait for one."
		}
	}
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	if err := encoder.Encode(&document); err != nil {
		return err
	}
	return encoder.Close()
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
