package health

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Rule says how to judge one kind, or one API group. Its expressions are CEL
// over the object's top-level fields.
//
// A rule without Current extends the rule that would otherwise apply: each
// extension key it sets, down to single keys such as grace.period, replaces
// that rule's.
type Rule struct {
	_ extensible

	// APIVersion names the group; the version is ignored, as in Flux. A group of
	// the form *.example.com covers every group below example.com.
	APIVersion string `json:"apiVersion"`
	// Kind is empty for a rule that covers its whole group.
	Kind string `json:"kind,omitempty"`
	// Match limits the rule to the objects for which it is true.
	Match string `json:"match,omitempty"`

	// InProgress, Failed and Current are tried in that order, as in Flux.
	InProgress string `json:"inProgress,omitempty"`
	Failed     string `json:"failed,omitempty"`
	Current    string `json:"current,omitempty"`

	// Lifecycle makes an object that is being deleted Terminating, and one with
	// no status yet InProgress.
	Lifecycle *bool `json:"lifecycle,omitempty"`
	// IgnoreObservedGeneration skips the check that status.observedGeneration
	// equals metadata.generation.
	IgnoreObservedGeneration *bool `json:"ignoreObservedGeneration,omitempty"`

	Suspended *Suspended `json:"suspended,omitempty"`
	Suppress  *Suppress  `json:"suppress,omitempty"`
	Grace     *Grace     `json:"grace,omitempty"`
	Deadline  *Deadline  `json:"deadline,omitempty"`

	// Message gives the text of a verdict. If it fails or is empty, the message
	// names the expression that decided.
	Message string `json:"message,omitempty"`

	// Layer orders rules: one in a higher layer wins over every rule below it,
	// however specific. See [Stack].
	Layer int `json:"-"`
	// Source is where the rule was written, for errors and explanations.
	Source Source `json:"-"`
}

// Suspended recognises an object that was paused on purpose.
type Suspended struct {
	_ extensible

	When string `json:"when,omitempty"`
	// Status is InProgress (the default) or Current. A paused object that is
	// failing is InProgress either way.
	Status Status `json:"status,omitempty"`
}

// Suppress sets aside a failure that is over. It only cancels Rule.Failed:
// Rule.Current must still hold.
type Suppress struct {
	_ extensible

	// When is positive evidence that the failure is over. If it cannot be
	// evaluated, nothing is suppressed.
	When string `json:"when,omitempty"`
	// Counter gives an error count. A rise restarts Settle.
	Counter string `json:"counter,omitempty"`
	// Settle is how long When must hold once a failure has been seen. The default
	// is a minute. It should outlast one retry of the object's controller.
	Settle *metav1.Duration `json:"settle,omitempty"`
}

// Grace reports a failure as InProgress until it has lasted a while.
type Grace struct {
	_ extensible

	// Period is the length of the window. In a rule that extends another, zero
	// removes the window.
	Period *metav1.Duration `json:"period,omitempty"`
	// Since gives the time at which the failure began, and can only move the
	// start of the window earlier.
	Since string `json:"since,omitempty"`
	// Unless is true of failures that no retry will mend; they get no window.
	Unless string `json:"unless,omitempty"`
	// ResetAfter is how long the object must stay free of failure to earn a new
	// window. The default is Period, and at least a minute.
	ResetAfter *metav1.Duration `json:"resetAfter,omitempty"`
}

// Deadline fails an object that stays InProgress or Unknown for too long.
type Deadline struct {
	_ extensible

	// After is the time allowed. In a rule that extends another, zero removes
	// the deadline.
	After *metav1.Duration `json:"after,omitempty"`
	// Since gives the time at which the wait began, and can only move it earlier.
	Since string `json:"since,omitempty"`
}

// Source is the place where a rule was written.
type Source struct {
	// File is a file name, or any other label for the rule's origin.
	File string `json:"file,omitempty"`
	// Line counts from 1, and is 0 when it is not known.
	Line int `json:"line,omitempty"`

	keys *keyLines
}

type keyLines struct{ lines map[string]int }

// LineOf returns the line of a key such as "failed" or "grace.period". For a
// key that the rule lacks it is the line of its section, or of the rule.
func (s Source) LineOf(key string) int {
	section, _, _ := strings.Cut(key, ".")
	lines := orZero(s.keys).lines
	return cmp.Or(lines[key], lines[section], s.Line)
}

// String returns "file:line", or as much of it as is known.
func (s Source) String() string {
	if s.Line == 0 {
		return s.File
	}
	return s.File + ":" + strconv.Itoa(s.Line)
}

// Stack joins lists of rules so that each list is layered above those before
// it. Layers within a list keep their order.
func Stack(lists ...[]Rule) []Rule {
	var all []Rule
	floor := 0
	for _, list := range lists {
		if len(list) == 0 {
			continue
		}
		byLayer := func(a, b Rule) int { return a.Layer - b.Layer }
		lowest, highest := slices.MinFunc(list, byLayer).Layer, slices.MaxFunc(list, byLayer).Layer
		for _, r := range list {
			r.Layer += floor - lowest
			all = append(all, r)
		}
		floor += highest - lowest + 1
	}
	return all
}
