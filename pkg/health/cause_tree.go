package health

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/internal/base/text"
)

// node is a Finding while its tree is being built.
type node struct {
	Finding
	subject string // the message without its times

	// urgency is the highest of the object's and of all below it.
	urgency  urgency
	likeness likeness
	// failing is set when the object's own status shows a failure.
	failing bool
	// decides is set when its failure fails the object above it.
	decides bool
	// lost is set when it fails an object above it without being Failed: it has been
	// missing for its window, or a failure keeps it from being deleted.
	lost bool

	first    *node    // the most telling cause
	events   []string // those that say more than the object does
	warnings []string // of a Current object
}

// likeness is equal for objects that have the same trouble for the same causes.
type likeness [sha256.Size]byte

// urgency orders causes, so that the message names the one that says most.
type urgency int

const (
	beingDeleted urgency = iota
	waiting
	warnedOf
	unjudged
	inGrace
	absent
	hasFailed
)

func newNode(obj *unstructured.Unstructured, result Result, subject string) *node {
	n := &node{subject: subject, urgency: waiting, Finding: Finding{
		APIVersion: obj.GetAPIVersion(), Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName(), UID: obj.GetUID(), Result: result,
	}}
	switch {
	case result.Status == Failed:
		n.urgency, n.failing = hasFailed, true
	case result.Reason == ReasonGrace:
		n.urgency, n.failing = inGrace, true
	case result.Status == Unknown:
		n.urgency = unjudged
	case result.Status == Terminating:
		n.urgency = beingDeleted
	}
	return n
}

func gapNode(l lead) *node {
	ref := l.missing
	n := &node{urgency: absent, Finding: Finding{
		APIVersion: ref.APIVersion, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name,
		Result: Result{Status: NotFound, Reason: ReasonMissing, Message: "not found"},
	}}
	// A missing object does not show whether its kind has namespaces.
	if isClusterScoped(ref.Kind) {
		n.Namespace = ""
	}
	if l.words != "" {
		n.Result = Result{Status: InProgress, Reason: ReasonHeld, Message: l.words}
	}
	// Each missing name is news, unlike each failing replica.
	n.subject, n.likeness = n.Message, sha256.Sum256([]byte(n.name()+l.words))
	switch v := l.gap; v.reason {
	case ReasonGrace:
		n.Message += fmt.Sprintf("; missing since %s, grace ends at %s", v.failingSince, v.graceEnds)
		n.Since, n.FailsAt, n.RequeueAfter = v.since.time(), v.failsAt().time(), v.next.sub(v.now)
	case ReasonGraceExpired:
		n.Message += fmt.Sprintf("; missing since %s, grace ended at %s", v.failingSince, v.graceEnds)
		n.Since, n.lost = v.since.time(), true
	}
	return n
}

// isClusterScoped knows the kinds that namespaced objects commonly refer to. It only affects how one is named.
func isClusterScoped(kind string) bool {
	return slices.Contains([]string{"StorageClass", "IngressClass", "GatewayClass", "PersistentVolume", "Node", "Namespace"}, kind) || (strings.HasPrefix(kind, "Cluster") && kind != "Cluster")
}

func (n *node) id() identity.ID {
	return identity.OfRef(identity.Ref{APIVersion: n.APIVersion, Kind: n.Kind, Namespace: n.Namespace, Name: n.Name})
}

func (n *node) name() string { return text.Line(n.id().String(), maxNote) }

// again is n where the search meets it a second time. Its causes are not repeated.
func (n *node) again() *node {
	if n == nil {
		return nil
	}
	again := *n
	again.Causes = nil
	return &again
}

func (n *node) seenThrough(effect Effect) *node {
	seen := *n
	// kstatus has no grace: to it the first CrashLoopBackOff is Failed.
	seen.decides = effect.decides() && n.Reason != ReasonNoRule && !n.Source.Guess
	return &seen
}

func (e Effect) decides() bool { return e == EffectFail || e == EffectHold }

// awaitsOthers is true when the object's own rule has seen this generation and
// has not decided. Only then can another object change its status.
func (n *node) awaitsOthers() bool {
	return n.Status == InProgress && slices.Contains([]Reason{ReasonNoMatch, ReasonMatched, ReasonGrace, ReasonHeld}, n.Reason)
}

// heedsOthers is also true of an object that is being deleted, which passes a failure on.
func (n *node) heedsOthers() bool { return n.awaitsOthers() || n.Status == Terminating }

// remark adds what entries that explain have to say.
func (n *node) remark(remarks []string) {
	for _, remark := range remarks {
		n.Message, n.subject = withCause(n.Message, remark), withCause(n.subject, remark)
	}
}

// hold applies the causes of an object that is Current by itself, and returns those that are not.
func (n *node) hold(causes []*node, unread error) []*node {
	for _, c := range causes {
		n.RequeueAfter = sooner(n.RequeueAfter, c.RequeueAfter)
	}
	causes = slices.DeleteFunc(causes, func(c *node) bool { return c.Status == Current })
	switch {
	case unread != nil && !slices.ContainsFunc(causes, (*node).fails):
		n.Status, n.Reason, n.Err, n.urgency = Unknown, ReasonUnreadable, unread, unjudged
	case len(causes) > 0 && n.Reason == ReasonSuspended:
		n.Status = InProgress
	case len(causes) > 0:
		n.Status, n.Reason = InProgress, ReasonHeld
	}
	return causes
}

// fails is true of a cause that fails the object above it.
func (n *node) fails() bool { return n.decides && (n.Status == Failed || n.lost) }

func moreTelling(a, b *node) int {
	return cmp.Or(falseFirst(b.fails(), a.fails()), cmp.Compare(b.urgency, a.urgency), falseFirst(len(b.events) > 0, len(a.events) > 0))
}

// adopt counts like causes as one, keeps the most telling, and lets them fail
// the object. It returns how many different causes it left out.
func (n *node) adopt(causes []*node) (left int) {
	slices.SortStableFunc(causes, moreTelling)
	var (
		kept    []*node
		alike   = map[likeness]*node{}
		counted = map[identity.ID]bool{}
	)
	for _, c := range causes {
		n.RequeueAfter = sooner(n.RequeueAfter, c.RequeueAfter)
		if c.decides && n.heedsOthers() && !c.FailsAt.IsZero() && (n.FailsAt.IsZero() || c.FailsAt.Before(n.FailsAt)) {
			n.FailsAt = c.FailsAt
		}
		// Two entries can lead to one object.
		if id := c.id(); !counted[id] || c.Name == "" {
			counted[id] = true
			if like := alike[c.likeness]; like != nil {
				like.Similar += 1 + c.Similar
			} else {
				alike[c.likeness], kept = c, append(kept, c)
			}
		}
	}
	if len(kept) > 0 {
		n.first, n.urgency = kept[0], max(n.urgency, kept[0].urgency)
		if n.lost = n.first.fails() && n.Status == Terminating; n.first.fails() && n.awaitsOthers() {
			n.Result = Result{Status: Failed, Reason: ReasonCauseFailed, Message: n.subject, Source: n.Source, Since: n.first.Since}
		}
	}
	traits := []byte(strings.Join([]string{n.APIVersion, n.Kind, string(n.Status), string(n.Reason), withoutName(n.subject, n.Name)}, "\n"))
	for _, c := range kept[:min(len(kept), maxCausesShown)] {
		n.Causes, traits = append(n.Causes, c.Finding), append(traits, c.likeness[:]...)
	}
	n.likeness = sha256.Sum256(traits)
	return len(kept) - len(n.Causes)
}

func (n *node) addEvents(events []warning) {
	for _, w := range events {
		finding := w.finding()
		n.Causes, n.events, n.urgency = append(n.Causes, finding), append(n.events, finding.Message), max(n.urgency, warnedOf)
	}
}

// addWarnings takes the causes that entries with the effect Warn led to. One that
// is only on its way is no news, and like ones are said once.
func (n *node) addWarnings(causes []*node) {
	said := map[string]bool{}
	for _, c := range causes {
		words := c.warnings
		if c.failing || c.urgency >= inGrace {
			words = []string{c.subject}
		}
		for _, w := range words {
			news := withoutName(w, c.Name)
			if c.Name != "" {
				w = c.name() + ": " + w
			}
			if c.urgency == absent {
				news = w
			}
			if !said[news] && len(n.warnings) < maxCausesShown {
				said[news], n.warnings = true, append(n.warnings, text.Line(trimFullStop(w), maxCause/2))
			}
		}
	}
}

// sooner returns the shorter of two waits, where zero is never.
func sooner(a, b time.Duration) time.Duration {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// withoutName makes the words of like objects equal.
func withoutName(words, name string) string {
	// A short name is likely to be part of other words.
	if len(name) < 4 {
		return words
	}
	return strings.ReplaceAll(words, name, "")
}
