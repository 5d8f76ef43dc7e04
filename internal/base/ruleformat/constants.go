package ruleformat

import "time"

// DefaultSettle is suppress.settle in a rule that does not set it.
const DefaultSettle = time.Minute

// Limits on the rules given to one evaluator. Its defaults do not count.
const (
	MaxRules       = 1000
	MaxSourceBytes = 1 << 20
	// MaxCompiledBytes bounds the time to compile too: short text can make a large plan.
	MaxCompiledBytes = 48 << 20
	// MaxOverlaps bounds the pairs of an extension and a rule for the same kind,
	// which grow with the cube of the number of rules.
	MaxOverlaps = 200_000
	// MaxItems bounds a rule's variables, and its causes.
	MaxItems = 64
)

// Keep is the value of suspended.status by which a paused object keeps a healthy verdict.
const Keep = "Keep"

// What the expressions of a cause call the object found, all that its entry found, and the time.
const (
	CauseName = "cause"
	FoundName = "found"
	NowName   = "now"
)
