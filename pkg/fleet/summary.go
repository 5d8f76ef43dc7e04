package fleet

import (
	"context"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Summary is the readiness of one object, with the JSON of Fleet's and wrangler's.
type Summary struct {
	// State is active, in-progress, failed, removing or unknown.
	State         string   `json:"state,omitempty"`
	Error         bool     `json:"error,omitempty"`
	Transitioning bool     `json:"transitioning,omitempty"`
	Message       []string `json:"message,omitempty"`
}

// Summarize stands in for the function of that name in Fleet's agent. Look again
// after requeueAfter unless it is zero: no event marks the end of a grace window.
//
// An object that cannot be judged, even because ctx is done, is not ready.
func Summarize(ctx context.Context, ev *health.Evaluator, obj *unstructured.Unstructured, opts bundle.Options) (summary Summary, requeueAfter time.Duration) {
	item, err := bundle.Judge(ctx, ev, obj, opts)
	if err != nil {
		item.Result = health.Result{Status: health.Unknown, Message: text.Message(err.Error())}
	}
	return summaryOf(item.Result), item.RequeueAfter
}

func summaryOf(r health.Result) Summary {
	var s Summary
	switch r.Status {
	case health.Current:
		s = Summary{State: "active"}
	case health.Failed:
		s = Summary{State: "failed", Error: true}
	case health.InProgress, health.NotFound:
		s = Summary{State: "in-progress", Transitioning: true}
	case health.Terminating:
		s = Summary{State: "removing", Transitioning: true}
	default:
		s = Summary{State: "unknown", Transitioning: true}
	}
	if r.Message != "" {
		s.Message = []string{r.Message}
	}
	return s
}

// IsReady reports whether neither flag is set.
func (s Summary) IsReady() bool { return !s.Error && !s.Transitioning }

// String is Fleet's wording, down to the bracket that it leaves out of "error]".
func (s Summary) String() string {
	var flags string
	switch {
	case s.IsReady():
		return s.State
	case !s.Error:
		flags = "[progressing]"
	case s.Transitioning:
		flags = "[progressing,error]"
	default:
		flags = "error]"
	}
	if len(s.Message) == 0 {
		return flags
	}
	return flags + " " + strings.Join(s.Message, ", ")
}
