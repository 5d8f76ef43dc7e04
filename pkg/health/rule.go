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
	// the form *.example.com covers every group below example.com. "*" covers
	// every custom resource that no other rule does.
	APIVersion string `json:"apiVersion"`
	// Kind is empty for a rule that covers its whole group.
	Kind string `json:"kind,omitempty"`
	// Variables name values that the rule's expressions read as variables.NAME.
	// An extension adds to them, or replaces one by its name.
	Variables []Variable `json:"variables,omitempty"`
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

	// Expires gives the time at which the status stops being true, as a
	// certificate's notAfter does. After it the object is Failed.
	Expires string `json:"expires,omitempty"`

	// Causes say where else [Evaluator.Diagnose] looks.
	// An extension replaces them all; an empty list removes them.
	Causes []Cause `json:"causes,omitzero"`

	// Message gives the text of a verdict. If it fails or is empty, the message
	// names the expression that decided.
	Message string `json:"message,omitempty"`

	// Layer orders rules: one in a higher layer wins over every rule below it,
	// however specific. See [Stack].
	Layer int `json:"-"`
	// Source is where the rule was written, for errors and explanations.
	Source Source `json:"-"`
}

// Variable is a named expression. It can use the variables before it, and is
// evaluated at most once for an object, when it is first used.
type Variable struct {
	_ extensible

	Name       string `json:"name"`
	Expression string `json:"expression"`
}

// Suspended recognises an object that was paused on purpose.
type Suspended struct {
	_ extensible

	When string `json:"when,omitempty"`
	// Status is InProgress (the default), Current, or "Keep": Current if the object
	// would be that without its pause. A paused object that is failing is always InProgress.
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
	// Since gives the time since which When has held. It can only shorten settling.
	Since string `json:"since,omitempty"`
	// HiddenRetry gives some failures a longer Settle.
	HiddenRetry *HiddenRetry `json:"hiddenRetry,omitempty"`
}

// HiddenRetry picks out the failures during whose retry the object looks healed.
type HiddenRetry struct {
	_ extensible

	// When is evaluated while the object is failing.
	When string `json:"when,omitempty"`
	// Settle applies after such a failure, if it is longer than Suppress.Settle. It
	// should outlast one retry.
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
	// Retrying is true while the controller hides the error to try again. If the
	// object is not Current, that time does not start to count towards ResetAfter.
	Retrying string `json:"retrying,omitempty"`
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
	// Advice gives text that ends the message once the deadline has passed.
	Advice string `json:"advice,omitempty"`
}

// Cause says how to find objects that bear on this one: by Owned, by Selector, by
// both, by Refs, or among all of a kind by Where. An entry that holds or warns may
// find nothing at all, and go by When alone.
type Cause struct {
	_ extensible

	// When limits the entry to the objects for which it is true.
	When string `json:"when,omitempty"`
	// APIVersion and Kind are the type to search. With Refs they stand in for
	// what a reference leaves out.
	APIVersion string `json:"apiVersion,omitempty"`
	Kind       string `json:"kind,omitempty"`
	// Owned finds the objects that have an ownerReference to this one.
	Owned bool `json:"owned,omitempty"`
	// Selector gives labels, a LabelSelector, or a selector as kubectl takes it.
	Selector string `json:"selector,omitempty"`
	// Refs gives a name, an object reference, an entry of a Flux inventory, or a
	// list of those.
	Refs string `json:"refs,omitempty"`
	// Where keeps the objects for which it is true. It sees each as cause, and all of them as found.
	Where string `json:"where,omitempty"`
	// Effect is EffectExplain by default.
	Effect Effect `json:"effect,omitempty"`
	// Message gives, for an entry that holds or warns, what is wrong when it finds
	// nothing, or Where rejects an object that it names. Without it neither counts.
	// For EffectExplain it gives what to say when the entry does find something.
	Message string `json:"message,omitempty"`
	// Window is how long what an entry holds for may be missing before the object
	// is Failed. The default is five minutes, and zero is for ever.
	Window *metav1.Duration `json:"window,omitempty"`
}

// Effect is what a cause does to the status of the object that it explains.
type Effect string

// The effects.
const (
	// EffectExplain only adds to the message.
	EffectExplain Effect = "Explain"
	// EffectFail makes an InProgress object Failed when the cause is.
	EffectFail Effect = "Fail"
	// EffectExcuse makes an object that is waiting, not failing, Current when
	// the entry finds anything. It also waives what other entries find missing.
	// Its expressions see the time as now.
	EffectExcuse Effect = "Excuse"
	// EffectSuppress cancels Rule.Failed when the entry finds anything.
	EffectSuppress Effect = "Suppress"
	// EffectHold is EffectFail, and also keeps an object that is Current by itself
	// InProgress while what the entry finds is missing or not Current.
	EffectHold Effect = "Hold"
	// EffectWarn adds a warning to an object that is Current while what the entry
	// finds is missing, failing, or has a warning itself. Its expressions see the time as now.
	EffectWarn Effect = "Warn"
)

// Source is the place where a rule was written.
type Source struct {
	// File is a file name, or any other label for the rule's origin.
	File string `json:"file,omitempty"`
	// Line counts from 1, and is 0 when it is not known.
	Line int `json:"line,omitempty"`
	// Pack names the built-in pack that holds the rule, if one does.
	Pack string `json:"-"`
	// Guess is set for the rule by which the pack generic guesses. Its verdict
	// neither fails, holds nor excuses another object.
	Guess bool `json:"-"`

	keys *keyLines
}

type keyLines struct{ lines map[string]int }

// LineOf returns the line of a key such as "failed" or "grace.period". For a
// key that the rule lacks it is the line of its section, or of the rule.
func (s Source) LineOf(key string) int {
	lines := orZero(s.keys).lines
	for lines[key] == 0 && strings.Contains(key, ".") {
		key = key[:strings.LastIndexByte(key, '.')]
	}
	return cmp.Or(lines[key], s.Line)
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
