package health

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// defaultWindow is that of an entry that holds.
const defaultWindow = 5 * time.Minute

// compiledCause is an entry of causes, ready to run. A program is nil where the entry has none.
type compiledCause struct {
	Cause
	when, selector, refs, where, message *expr.Program
	// readsFound is true if all that the entry finds must be decoded at once.
	readsFound bool
	// name is the entry's in a History, for the time that something has been missing.
	name   ruleName
	window time.Duration
}

func (c *compiled) compileCauses(r *Rule) error {
	c.causes = make([]compiledCause, len(r.Causes))
	for i, cause := range r.Causes {
		entry := &c.causes[i]
		entry.Cause, entry.Effect = cause, cmp.Or(cause.Effect, EffectExplain)
		for k, e := range map[key]struct {
			source  string
			program **expr.Program
		}{
			ruleformat.CauseWhen: {cause.When, &entry.when}, ruleformat.CauseSelector: {cause.Selector, &entry.selector},
			ruleformat.CauseRefs: {cause.Refs, &entry.refs}, ruleformat.CauseWhere: {cause.Where, &entry.where},
			ruleformat.CauseMessage: {cause.Message, &entry.message},
		} {
			if e.source == "" {
				continue
			}
			var err error
			if *e.program, err = r.program(e.source); err != nil {
				return c.causesOrigin().fault(-1, r.nameOf(k, i), err)
			}
		}
		entry.readsFound = strings.Contains(cause.Where+cause.Message, ruleformat.FoundName)
		if cause.Effect == EffectHold {
			entry.window = cmp.Or(cause.Window, &metav1.Duration{Duration: defaultWindow}).Duration
			entry.name = nameOfHold(c.causesOrigin(), i)
		}
	}
	return nil
}

// causesOrigin returns the part that supplied the causes.
func (c *compiled) causesOrigin() *Rule {
	return c.parts[max(slices.IndexFunc(c.parts, func(r *Rule) bool { return r.Causes != nil }), 0)]
}
