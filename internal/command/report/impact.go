package report

import (
	"bufio"
	"fmt"
	"io"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/impact"
	"github.com/celhealth/celhealth/pkg/health"
)

// ImpactTable writes a paragraph for each release that would change or could not
// be compared, and then the count.
func ImpactTable(w io.Writer, r impact.Report) error {
	palette, out := PaletteFor(w), bufio.NewWriter(w) // keeps the first write error for Flush
	for _, release := range r.Releases {
		if !release.Changes() && len(release.Errors) == 0 && release.OnTimeout == "" && !release.CallsNoReader {
			continue
		}
		_, _ = fmt.Fprintln(out, release.Ref)
		for _, d := range release.Differences {
			_, _ = fmt.Fprintf(out, "  %s\n    stock %s: %s: %s\n    with packs: %s: %s\n", d.Ref, release.Host(),
				palette.Status(d.Stock.Status, 0), d.Stock.Message, palette.Status(d.WithPacks.Status, 0), d.WithPacks.Message)
		}
		for _, window := range release.Windows {
			_, _ = fmt.Fprintf(out, "  its timeout of %s does not outlast %s's %s of %s\n", release.Timeout, text.Message(window.Kind), window.Key, window.Length)
		}
		for _, d := range release.Disputes {
			_, _ = fmt.Fprintf(out, "  %s: %s\n", d.Ref, d.Message)
		}
		if release.OnTimeout != "" {
			_, _ = fmt.Fprintf(out, "  %s: %s\n", release.OnTimeout, release.Remedies)
		}
		if release.CallsNoReader {
			_, _ = fmt.Fprintf(out, "  no rule runs, since %s: set spec.waitStrategy.name to poller\n", release.NoWait)
		}
		for _, message := range release.Errors {
			_, _ = fmt.Fprintln(out, "  not compared:", message)
		}
		_, _ = fmt.Fprintln(out)
	}
	_, _ = fmt.Fprintln(out, r.Summary())
	return out.Flush()
}

// Impact is the JSON form of an impact report.
type Impact struct {
	Message  string          `json:"message"`
	Errors   []string        `json:"errors,omitempty"`
	Releases []releaseImpact `json:"releases"`
}

type releaseImpact struct {
	reference
	Timeout     string       `json:"timeout,omitempty"`
	NoWait      string       `json:"noWait,omitempty"`
	Differences []difference `json:"differences,omitempty"`
	Windows     []window     `json:"windows,omitempty"`
	OnTimeout   string       `json:"onTimeout,omitempty"`
	Remedies    string       `json:"suggestion,omitempty"`
	Disputes    []dispute    `json:"disputes,omitempty"`
	Errors      []string     `json:"errors,omitempty"`
}

type difference struct {
	reference
	Stock     outcome `json:"stock"`
	WithPacks outcome `json:"withPacks"`
}

type dispute struct {
	reference
	Message string `json:"message"`
}

type outcome struct {
	Status  health.Status `json:"status"`
	Reason  health.Reason `json:"reason"`
	Message string        `json:"message"`
}

type window struct {
	Kind   string `json:"kind"`
	Key    string `json:"key"`
	Length string `json:"length"`
}

// ImpactOf gives r's JSON form, which has every release.
func ImpactOf(r impact.Report) Impact {
	outcomeOf := func(r health.Result) outcome { return outcome{r.Status, r.Reason, r.Message} }
	out := Impact{Message: r.Summary(), Errors: r.Errors, Releases: []releaseImpact{}}
	for _, release := range r.Releases {
		entry := releaseImpact{reference: referenceTo(release.Ref), Timeout: duration(release.Timeout), NoWait: release.NoWait, Errors: release.Errors}
		for _, d := range release.Differences {
			entry.Differences = append(entry.Differences, difference{referenceTo(d.Ref), outcomeOf(d.Stock), outcomeOf(d.WithPacks)})
		}
		entry.OnTimeout, entry.Remedies = release.OnTimeout, release.Remedies
		for _, d := range release.Disputes {
			entry.Disputes = append(entry.Disputes, dispute{referenceTo(d.Ref), d.Message})
		}
		for _, w := range release.Windows {
			entry.Windows = append(entry.Windows, window{text.Message(w.Kind), w.Key, w.Length.String()})
		}
		out.Releases = append(out.Releases, entry)
	}
	return out
}
