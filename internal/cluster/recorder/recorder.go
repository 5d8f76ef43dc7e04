// Package recorder writes what a wait sees in the form that replay reads.
package recorder

import (
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/utils/ptr"

	"github.com/celhealth/celhealth/internal/base/helmrecord"
	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/recording"
	"github.com/celhealth/celhealth/internal/base/secret"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
)

// Recorder writes a line of JSON for each event, as each look ends. Once a write
// has failed it writes nothing more.
type Recorder struct {
	out  *json.Encoder
	last time.Time
	err  error
	// pending are the lines of the look that has not ended.
	pending []line
	// inSet holds the last line of each of the set's objects, and absent the causes noted as that.
	inSet  map[identity.ID]line
	absent map[identity.ID]bool
	// failure is the failed read that was last written, until reads work again.
	failure string
	status  health.Status
}

type line struct {
	At     time.Time       `json:"at"`
	Type   watch.EventType `json:"type"`
	Object map[string]any  `json:"object,omitempty"`
	// Cause marks an object that is not in the set, and may explain one that is.
	Cause bool             `json:"cause,omitempty"`
	InSet *recording.InSet `json:"inSet,omitempty"`
	// Ended is the wait's last status, on its last line.
	Ended health.Status `json:"ended,omitempty"`

	id identity.ID
}

// New returns a Recorder that writes to w.
func New(w io.Writer) *Recorder {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return &Recorder{out: out, inSet: map[identity.ID]line{}, absent: map[identity.ID]bool{}}
}

// Record takes events, for the next call of Note or Close to write.
func (r *Recorder) Record(events []kube.Event, ofCauses bool) {
	for _, event := range events {
		r.pending = append(r.pending, line{At: event.At, Type: event.Type, Object: redact(event.Object), Cause: ofCauses, id: identity.Of(event.Object)})
	}
}

// Note ends a look, and writes what its verdict knows and no event tells: what
// the set made of an object, that one was absent from the start, and a failed read.
func (r *Recorder) Note(v bundle.Verdict) {
	failure, said := "", make(map[identity.ID]*recording.InSet, len(v.Items))
	for _, item := range v.Items {
		if said[identity.OfRef(item.Ref)] = inSet(item); item.Reason == bundle.ReasonUnreadable && failure == "" {
			failure = item.String()
		}
	}
	for _, l := range r.pending {
		if word, stays := said[l.id]; !l.Cause {
			if l.InSet = word; !stays && l.Type == watch.Deleted && failure == "" {
				l.InSet = &recording.InSet{Status: string(health.Current), Reason: string(bundle.ReasonNotRequired), Message: "it went away, and left the set"}
			}
		}
		r.write(l)
	}
	for _, item := range v.Items {
		id := identity.OfRef(item.Ref)
		switch l, seen := r.inSet[id]; {
		case !seen && (item.Reason == bundle.ReasonMissing || said[id] != nil):
			r.writeAbsent(item.Ref, line{InSet: said[id]})
		case seen && item.Reason != bundle.ReasonUnreadable && !ptr.Equal(l.InSet, said[id]):
			l.At, l.InSet = time.Now(), said[id]
			r.write(l)
		}
		r.noteAbsent(item.Causes)
	}
	if failure != "" && failure != r.failure {
		r.writeError(failure)
	}
	r.pending, r.failure, r.status = nil, failure, v.Status
}

// inSet is nil for an item that its object and the rules account for.
func inSet(item bundle.Item) *recording.InSet {
	byRule := item.Source.File != "" || slices.Contains([]health.Reason{health.ReasonNoRule, bundle.ReasonMissing, bundle.ReasonSuperseded}, item.Reason)
	switch {
	case item.Drift != nil:
		return &recording.InSet{Status: string(health.InProgress), Reason: string(bundle.ReasonModified), Message: text.Message("modified: " + strings.Join(item.Drift.Paths, ", "))}
	case byRule || item.Status == health.Unknown || item.Status == health.Failed:
		return nil
	}
	return &recording.InSet{Status: string(item.Status), Reason: string(item.Reason), Message: item.Message}
}

func (r *Recorder) noteAbsent(causes []bundle.Item) {
	for _, cause := range causes {
		if id := identity.OfRef(cause.Ref); cause.Reason == bundle.ReasonMissing && !r.absent[id] {
			r.absent[id] = true
			r.writeAbsent(cause.Ref, line{Cause: true})
		}
		r.noteAbsent(cause.Causes)
	}
}

// writeAbsent passes over a ref that stands for a list or an unknown type.
func (r *Recorder) writeAbsent(ref bundle.Ref, l line) {
	if ref.Name != "" && ref.APIVersion != "" {
		l.At, l.Type, l.Object, l.id = time.Now(), watch.Deleted, identity.Stub(ref).Object, identity.OfRef(ref)
		r.write(l)
	}
}

func (r *Recorder) writeError(message string) {
	r.write(line{At: time.Now(), Type: watch.Error, Object: map[string]any{"apiVersion": "v1", "kind": "Status", "message": message}})
}

// Close marks when the wait ended, and returns the error of any write that failed.
func (r *Recorder) Close() error {
	for _, l := range r.pending {
		r.write(l)
	}
	// A recording that ends on an error never replays as Current.
	if r.failure != "" {
		r.writeError(r.failure)
	} else {
		r.write(line{At: time.Now(), Type: watch.Bookmark, Ended: r.status})
	}
	return r.err
}

// write keeps time from going back, as it would when the watches of two kinds
// deliver out of order.
func (r *Recorder) write(l line) {
	if l.At = l.At.UTC(); l.At.Before(r.last) {
		l.At = r.last
	}
	if !l.Cause && l.id.Name != "" {
		r.inSet[l.id] = l
	}
	if r.last = l.At; r.err == nil {
		r.err = r.out.Encode(l)
	}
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
