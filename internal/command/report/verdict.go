package report

import (
	"bufio"
	"io"
	"strings"
	"time"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// header, problem and item are the output format. Keys may be added, never changed.
type header struct {
	Status       health.Status `json:"status"`
	Message      string        `json:"message"`
	RequeueAfter string        `json:"requeueAfter,omitempty"`
	Problems     []problem     `json:"problems,omitempty"`
}

type problem struct {
	Message  string `json:"message"`
	Terminal bool   `json:"terminal"`
}

type item struct {
	APIVersion   string              `json:"apiVersion"`
	Kind         string              `json:"kind"`
	Namespace    string              `json:"namespace"`
	Name         string              `json:"name"`
	Status       health.Status       `json:"status"`
	Reason       health.Reason       `json:"reason"`
	Message      string              `json:"message"`
	Suppressed   bool                `json:"suppressed,omitempty"`
	Since        time.Time           `json:"since,omitzero"`
	RequeueAfter string              `json:"requeueAfter,omitempty"`
	Drift        []string            `json:"drift,omitempty"`
	Warnings     []string            `json:"warnings,omitempty"`
	Explanation  *health.Explanation `json:"explanation,omitempty"`
	Similar      int                 `json:"similar,omitempty"`
	Causes       []item              `json:"causes,omitempty"`
}

func headerOf(v bundle.Verdict) header {
	h := header{Status: v.Status, Message: v.Message, RequeueAfter: duration(v.RequeueAfter)}
	for _, p := range v.Problems {
		h.Problems = append(h.Problems, problem{p.Message, p.Terminal})
	}
	return h
}

func itemOf(i bundle.Item) item {
	out := item{
		APIVersion: text.Message(i.APIVersion), Kind: text.Message(i.Kind), Namespace: text.Message(i.Namespace), Name: text.Message(i.Name),
		Status: i.Status, Reason: i.Reason, Message: i.Message, Suppressed: i.Suppressed,
		Since: i.Since, RequeueAfter: duration(i.RequeueAfter), Explanation: i.Explanation, Similar: i.Similar, Warnings: i.Warnings,
	}
	for _, cause := range i.Causes {
		out.Causes = append(out.Causes, itemOf(cause))
	}
	if i.Drift != nil {
		out.Drift = i.Drift.Paths
	}
	return out
}

func duration(d time.Duration) string {
	if d == 0 {
		return ""
	}
	return d.String()
}

// JSON writes a verdict item by item, so that a large one is never held whole.
func JSON(w io.Writer, v bundle.Verdict) error {
	out := bufio.NewWriter(w) // keeps the first write error for Flush
	head, err := marshalJSON(headerOf(v), "")
	if err != nil {
		return err
	}
	_, _ = out.WriteString(strings.TrimSuffix(head, "\n}") + ",\n  \"items\": [")
	separator := "\n    "
	for _, i := range v.Items {
		encoded, err := marshalJSON(itemOf(i), "    ")
		if err != nil {
			return err
		}
		_, _ = out.WriteString(separator + encoded)
		separator = ",\n    "
	}
	_, _ = out.WriteString("\n  ]\n}\n")
	return out.Flush()
}

// YAML writes a verdict with the keys of JSON.
func YAML(w io.Writer, v bundle.Verdict) error {
	out := bufio.NewWriter(w)
	if err := EncodeYAML(out, headerOf(v)); err != nil {
		return err
	}
	if len(v.Items) == 0 {
		_, _ = out.WriteString("items: []\n")
	} else {
		_, _ = out.WriteString("items:\n")
	}
	for _, i := range v.Items {
		if err := EncodeYAML(out, []item{itemOf(i)}); err != nil {
			return err
		}
	}
	return out.Flush()
}
