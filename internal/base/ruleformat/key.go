// Package ruleformat is the one description of a rule file: its keys, what a
// rule's apiVersion and kind select, its limits, and where rules stand in YAML.
//
// A new key needs a row in the table here, a field in health.Rule, an entry in
// the JSON Schema, and the code that gives it meaning. Tests hold the four together.
package ruleformat

import (
	"iter"
	"regexp"
	"strings"
)

// Key is one key of a rule. The keys are in the order of evaluation.
type Key int

// The keys. Root stands for the rule itself.
const (
	Root Key = iota
	APIVersion
	Kind
	Variables
	VariableName
	VariableExpression
	Match
	Lifecycle
	Suspended
	SuspendedWhen
	SuspendedStatus
	IgnoreObservedGeneration
	InProgress
	Failed
	Suppress
	SuppressWhen
	SuppressCounter
	SuppressSince
	SuppressSettle
	HiddenRetry
	HiddenRetryWhen
	HiddenRetrySettle
	Grace
	GracePeriod
	GraceUnless
	GraceRetrying
	GraceSince
	GraceResetAfter
	Current
	Expires
	Deadline
	DeadlineAfter
	DeadlineSince
	DeadlineAdvice
	Message
	Causes
	CauseWhen
	CauseAPIVersion
	CauseKind
	CauseOwned
	CauseSelector
	CauseRefs
	CauseWhere
	CauseEffect
	CauseMessage
	CauseWindow
	// Count is the length of an array that has a place for each Key.
	Count
)

// Type is what a key holds.
type Type int

// The types. Those from Boolean on are CEL expressions, named for their result.
const (
	Section Type = iota // a mapping of further keys
	List                // a list of such mappings
	Word
	Flag
	Duration
	Boolean
	Integer
	Text
	Time
	Value // any result
)

// OnError is what an error in an expression does to the verdict.
type OnError int

// The effects of an error.
const (
	// AsIfAbsent leaves the verdict as it would be without the key.
	AsIfAbsent OnError = iota
	// GivesUnknown ends the evaluation, as in Flux.
	GivesUnknown
	// PassedOn makes it an error of the expression that asked for the value.
	PassedOn
)

// Facts describes a key.
type Facts struct {
	// Name is the dotted path. An item of a list is spelled "causes[]".
	Name    string
	Type    Type
	OnError OnError
	// InFlux is set for the keys that Flux's healthCheckExprs has too.
	InFlux bool
	// Required is set for a key that its section or list item must have, once
	// any extensions are merged in.
	Required bool
	// Extends is set for a top-level key that a rule without current may set on
	// the rule below it.
	Extends bool
	// Slot is the key's place in the hash that names a rule in a saved History,
	// or 0 if changing the key keeps the timers. A slot is never moved or reused.
	Slot int
}

var table = [Count]Facts{
	APIVersion:               {Name: "apiVersion", Type: Word, InFlux: true},
	Kind:                     {Name: "kind", Type: Word, InFlux: true},
	Variables:                {Name: "variables", Type: List, Extends: true},
	VariableName:             {Name: "variables[].name", Type: Word, Required: true},
	VariableExpression:       {Name: "variables[].expression", Type: Value, OnError: PassedOn, Required: true, Slot: 11},
	Match:                    {Name: "match", Type: Boolean, OnError: GivesUnknown, Slot: 1},
	Lifecycle:                {Name: "lifecycle", Type: Flag, Extends: true},
	Suspended:                {Name: "suspended", Type: Section, Extends: true},
	SuspendedWhen:            {Name: "suspended.when", Type: Boolean, OnError: GivesUnknown, Required: true, Slot: 2},
	SuspendedStatus:          {Name: "suspended.status", Type: Word},
	IgnoreObservedGeneration: {Name: "ignoreObservedGeneration", Type: Flag, Extends: true},
	InProgress:               {Name: "inProgress", Type: Boolean, OnError: GivesUnknown, InFlux: true, Slot: 3},
	Failed:                   {Name: "failed", Type: Boolean, OnError: GivesUnknown, InFlux: true, Slot: 4},
	Suppress:                 {Name: "suppress", Type: Section, Extends: true},
	SuppressWhen:             {Name: "suppress.when", Type: Boolean, Required: true, Slot: 5},
	SuppressCounter:          {Name: "suppress.counter", Type: Integer, Slot: 6},
	SuppressSince:            {Name: "suppress.since", Type: Time, Slot: 12},
	SuppressSettle:           {Name: "suppress.settle", Type: Duration},
	HiddenRetry:              {Name: "suppress.hiddenRetry", Type: Section},
	HiddenRetryWhen:          {Name: "suppress.hiddenRetry.when", Type: Boolean, Required: true, Slot: 13},
	HiddenRetrySettle:        {Name: "suppress.hiddenRetry.settle", Type: Duration, Required: true},
	Grace:                    {Name: "grace", Type: Section, Extends: true},
	GracePeriod:              {Name: "grace.period", Type: Duration, Required: true},
	GraceUnless:              {Name: "grace.unless", Type: Boolean, Slot: 7},
	GraceRetrying:            {Name: "grace.retrying", Type: Boolean, Slot: 15},
	GraceSince:               {Name: "grace.since", Type: Time, Slot: 8},
	GraceResetAfter:          {Name: "grace.resetAfter", Type: Duration},
	Current:                  {Name: "current", Type: Boolean, OnError: GivesUnknown, InFlux: true, Slot: 9},
	Expires:                  {Name: "expires", Type: Time, Extends: true, Slot: 14},
	Deadline:                 {Name: "deadline", Type: Section, Extends: true},
	DeadlineAfter:            {Name: "deadline.after", Type: Duration, Required: true},
	DeadlineSince:            {Name: "deadline.since", Type: Time, Slot: 10},
	DeadlineAdvice:           {Name: "deadline.advice", Type: Text},
	Message:                  {Name: "message", Type: Text, Extends: true},
	Causes:                   {Name: "causes", Type: List, Extends: true},
	CauseWhen:                {Name: "causes[].when", Type: Boolean},
	CauseAPIVersion:          {Name: "causes[].apiVersion", Type: Word},
	CauseKind:                {Name: "causes[].kind", Type: Word},
	CauseOwned:               {Name: "causes[].owned", Type: Flag},
	CauseSelector:            {Name: "causes[].selector", Type: Value},
	CauseRefs:                {Name: "causes[].refs", Type: Value},
	CauseWhere:               {Name: "causes[].where", Type: Boolean},
	CauseEffect:              {Name: "causes[].effect", Type: Word},
	CauseMessage:             {Name: "causes[].message", Type: Text},
	CauseWindow:              {Name: "causes[].window", Type: Duration},
}

var (
	byName   = map[string]Key{}
	parents  [Count]Key
	children [Count][]Key
)

func init() {
	for k := range All() {
		name := table[k].Name
		if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
			parents[k] = byName[strings.TrimSuffix(name[:dot], "[]")]
		}
		byName[name], children[parents[k]] = k, append(children[parents[k]], k)
	}
}

// All yields every key but Root, each section before its keys.
func All() iter.Seq[Key] {
	return func(yield func(Key) bool) {
		for k := Root + 1; k < Count; k++ {
			if !yield(k) {
				return
			}
		}
	}
}

// Facts returns the key's row of the table. The caller must not modify it.
func (k Key) Facts() *Facts { return &table[k] }

func (k Key) String() string { return table[k].Name }

// Leaf is the last part of the name, as it is written in YAML.
func (k Key) Leaf() string { return table[k].Name[strings.LastIndexByte(table[k].Name, '.')+1:] }

// Parent is the section or list that holds k, or Root.
func (k Key) Parent() Key { return parents[k] }

// Keys are those of a section, of a list's items, or of Root. The caller must
// not modify them.
func (k Key) Keys() []Key { return children[k] }

// IsExpression reports whether the key holds CEL.
func (k Key) IsExpression() bool { return table[k].Type >= Boolean }

var listIndex = regexp.MustCompile(`\[\d+]`)

// Named returns the key that errors and explanations spell as name, such as
// "grace.since", "causes[0].where" or "variables.phase". It is Root if there is none.
func Named(name string) Key {
	if strings.HasPrefix(name, "variables.") {
		return VariableExpression
	}
	return byName[listIndex.ReplaceAllString(name, "[]")]
}
