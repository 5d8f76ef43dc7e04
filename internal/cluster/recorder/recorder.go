// Package recorder writes what a wait sees in the form that replay reads.
package recorder

import (
	"encoding/json"
	"io"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/safe/secret"
	"github.com/celhealth/celhealth/internal/sets/helmrecord"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// Recorder writes a line of JSON for each event, with no buffer to lose. Once a
// write has failed it writes nothing more.
type Recorder struct {
	out  *json.Encoder
	last time.Time
	err  error
	// named holds the set's objects that have a line, and the causes noted as absent, without their versions.
	named map[entry]bool
	// failure is the failed read that was last written, until reads work again.
	failure string
}

type entry struct {
	ref     bundle.Ref
	isCause bool
}

type line struct {
	At     time.Time       `json:"at"`
	Type   watch.EventType `json:"type"`
	Object map[string]any  `json:"object,omitempty"`
	// Cause marks an object that is not in the set, and may explain one that is.
	Cause bool `json:"cause,omitempty"`
}

// New returns a Recorder that writes to w.
func New(w io.Writer) *Recorder {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return &Recorder{out: out, named: map[entry]bool{}}
}

// Record writes events.
func (r *Recorder) Record(events []kube.Event, ofCauses bool) {
	for _, event := range events {
		if !ofCauses {
			r.named[entry{ref: versionless(bundle.RefOf(event.Object))}] = true
		}
		r.write(line{At: event.At, Type: event.Type, Object: redact(event.Object), Cause: ofCauses})
	}
}

// Note writes what a verdict knows and no event tells: an object that was absent
// from the start is Deleted, and a failed read is an Error.
func (r *Recorder) Note(v bundle.Verdict) {
	failure := ""
	for _, item := range v.Items {
		if item.Reason == bundle.ReasonUnreadable && failure == "" {
			failure = item.String()
		}
	}
	r.noteAbsent(v.Items, false)
	if failure != "" && failure != r.failure {
		r.writeError(failure)
	}
	r.failure = failure
}

func (r *Recorder) noteAbsent(items []bundle.Item, areCauses bool) {
	for _, item := range items {
		key := entry{versionless(item.Ref), areCauses}
		if item.Reason == bundle.ReasonMissing && item.Name != "" && item.APIVersion != "" && !r.named[key] {
			r.named[key] = true
			absent := &unstructured.Unstructured{}
			absent.SetGroupVersionKind(item.GroupVersionKind())
			absent.SetNamespace(item.Namespace)
			absent.SetName(item.Name)
			r.write(line{At: time.Now(), Type: watch.Deleted, Object: absent.Object, Cause: areCauses})
		}
		r.noteAbsent(item.Causes, true)
	}
}

func (r *Recorder) writeError(message string) {
	r.write(line{At: time.Now(), Type: watch.Error, Object: map[string]any{"apiVersion": "v1", "kind": "Status", "message": message}})
}

// Close marks when the wait ended, and returns the error of any write that failed.
func (r *Recorder) Close() error {
	// A recording that ends on an error never replays as Current.
	if r.failure != "" {
		r.writeError(r.failure)
	} else {
		r.write(line{At: time.Now(), Type: watch.Bookmark})
	}
	return r.err
}

// write keeps time from going back, as it would when the watches of two kinds
// deliver out of order.
func (r *Recorder) write(l line) {
	if l.At = l.At.UTC(); l.At.Before(r.last) {
		l.At = r.last
	}
	if r.last = l.At; r.err == nil {
		r.err = r.out.Encode(l)
	}
}

func versionless(ref bundle.Ref) bundle.Ref {
	ref.APIVersion = ref.GroupVersionKind().Group
	return ref
}

// redact also hides a Helm record that is a ConfigMap: it holds the release's
// values and Secrets.
func redact(obj *unstructured.Unstructured) map[string]any {
	if _, _, isRecord := helmrecord.Identify(obj); !isRecord || secret.Is(obj.Object) {
		return secret.Redact(obj.Object)
	}
	asSecret := maps.Clone(obj.Object)
	asSecret["kind"] = "Secret"
	redacted := secret.Redact(asSecret)
	redacted["kind"] = obj.GetKind()
	return redacted
}
