package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/cel/syntax"
)

// maxAlls bounds the probes of one expression.
const maxAlls = 16

var whenVacuous = map[string]string{
	keyInProgress:               "the object stays InProgress until the timeout",
	keyFailed:                   "the object is Failed",
	keyCurrent:                  "the object is Current",
	keySuppress:                 "a failure is set aside",
	"suspended.when":            "the object counts as paused",
	"grace.retrying":            "an object that is not ready counts as retrying",
	"suppress.hiddenRetry.when": "every failure gets the longer settle",
	"grace.unless":              "a failure gets no grace",
}

// checkAll finds an all() that is true because its list is empty. That is an
// error when a probe shows it to decide the expression, and a warning when it
// takes other fields too.
func (c *checker) checkAll(key string, tree *syntax.Node) {
	if whenVacuous[key] == "" {
		return
	}
	var f *Finding
	edits := map[*syntax.Node]string{}
	// A rewrite of an all() in a variable would write out every variable.
	inVariable := len(allsIn(withVariables(tree))) > len(allsIn(tree.All()))
	if inVariable {
		tree = c.inlined(key)
	}
	alls := allsIn(tree.All())
	for _, all := range alls[:min(len(alls), maxAlls)] {
		// An empty list in the spec asks for nothing, and so is met.
		list := pathOf(all.Operands[0])
		if len(list) < 2 || list[0] != "status" || (key == keyInProgress && c.waitsForCurrent(all, list)) {
			continue
		}
		cure := parenthesized(all, needingAnItem(all, edits))
		for _, items := range [][]any{{}, {condition(unrelated, "True")}} {
			object := c.probe(list, items)
			if (len(items) > 0 && !selects(all)) || (key != keyInProgress && key != "suspended.when" && c.gives(c.sources[keyInProgress], object, true)) {
				continue
			}
			withCure := maps.Clone(edits)
			withCure[all] = cure
			decides := c.gives(c.sources[key], object, true) && c.gives(tree.Rewritten(withCure), object, false)
			if !decides && (!demands(all) || c.guarded(all, list, items, object)) {
				continue
			}
			if edits[all] = cure; f == nil || (decides && f.Severity == Warning) {
				f = vacuous(key, all, list, decides)
			}
			break
		}
	}
	if f != nil {
		if !inVariable {
			f.Rewrite = replacing(key, tree, edits)
			c.vetCure(f)
		}
		c.report(*f)
	}
}

// vetCure removes failed, where requiring an item would still fail an object
// that the pack knows to be well.
func (c *checker) vetCure(f *Finding) {
	if f.Key != keyFailed || c.written.Current == "" {
		return
	}
	cured := c.rewritten()
	cured.Failed = f.Rewrite[keyFailed]
	if d, ok := c.differenceFromPack(cured, keyFailed); ok {
		f.Rewrite[keyFailed] = ""
		f.Suggestion = fmt.Sprintf("remove failed, or take it from the %s pack: even with an item required, it fails %s", d.state.pack, c.describe(d.state))
	}
}

func allsIn(nodes []*syntax.Node) []*syntax.Node {
	return slices.DeleteFunc(nodes, func(n *syntax.Node) bool { return !n.Is("all") || !isLoop(n) })
}

func vacuous(key string, all *syntax.Node, list path, decides bool) *Finding {
	when := fmt.Sprintf("%s is empty", list)
	if selects(all) {
		when = fmt.Sprintf("nothing in %s matches", list)
	}
	f := &Finding{
		ID: EmptyAll, Severity: Error, Key: key, Suggestion: "require an item",
		Message: fmt.Sprintf("all() is true of an empty list, so when %s, %s", when, whenVacuous[key]),
	}
	if !decides {
		f.Severity, f.Suggestion = Warning, "if the item is not optional, require it"
		f.Message = fmt.Sprintf("all() is true of an empty list, so when %s, the rest of %s decides alone", when, key)
	}
	return f
}

// selection takes apart an all() over conditions of given types, written as
// list.filter(c, c.type == 'A' || ...).all(c, test) or list.all(c, c.type != 'A' || test).
func selection(all *syntax.Node) (list *syntax.Node, types []string, test *syntax.Node) {
	list, test = all.Operands[0], all.Operands[2]
	typesIn := func(item *syntax.Node, terms []*syntax.Node, operators ...string) (types []string) {
		for _, term := range terms {
			pairs := compared(term)
			if !term.Is(operators...) || len(pairs) == 0 {
				return nil
			}
			for _, pair := range pairs {
				if pair[0].String() != item.Name+".type" || pair[1].Kind != syntax.Literal {
					return nil
				}
				types = append(types, pair[1].String())
			}
		}
		return types
	}
	if list.Is("filter") && isLoop(list) {
		if types = typesIn(list.Operands[1], list.Operands[2].Terms("||"), "==", "in"); types != nil {
			return list.Operands[0], types, test
		}
	} else if test.Is("||") {
		if types = typesIn(all.Operands[1], test.Operands[:1], "!="); types != nil {
			return list, types, test.Operands[1]
		}
	}
	return list, nil, test
}

func selects(all *syntax.Node) bool {
	_, types, _ := selection(all)
	return types != nil || all.Operands[0].Is("filter")
}

// needingAnItem rewrites an all() to be false of an empty list. Only conditions,
// of which there is one of a type, can trade all for exists.
func needingAnItem(all *syntax.Node, edits map[*syntax.Node]string) string {
	list, types, test := selection(all)
	if p := pathOf(list); types == nil || p[len(p)-1] != "conditions" {
		return fmt.Sprintf("size(%s) > 0 && %s", all.Operands[0].Rewritten(edits), all.Rewritten(edits))
	}
	body := test.Rewritten(edits)
	if test.Is("||", "?:") {
		body = "(" + body + ")"
	}
	terms := make([]string, len(types))
	for i, conditionType := range types {
		terms[i] = fmt.Sprintf("%s.exists(%s, %[2]s.type == %s && %s)", list.Rewritten(edits), all.Operands[1], conditionType, body)
	}
	return strings.Join(terms, " && ")
}

// waitsForCurrent is true of an all() in inProgress over what current needs
// anyway: waiting while that is absent is right.
func (c *checker) waitsForCurrent(all *syntax.Node, list path) bool {
	current := c.trees[keyCurrent]
	if current == nil {
		return true
	}
	needed := stringsIn(current)
	return reads(current, list) && !slices.ContainsFunc(stringsIn(all.Operands[0]), func(s string) bool { return !slices.Contains(needed, s) })
}

// demands is true of an all() that asks for something, and helps to make its
// expression true. One that only forbids is rightly true of an empty list.
func demands(all *syntax.Node) bool {
	if _, _, test := selection(all); test.Is("!=", "!") {
		return false
	}
	for n := all.Parent; n != nil; n = n.Parent {
		if !n.Is("&&", "||", "all", "exists") {
			return false
		}
	}
	return true
}

// guarded reports whether a test of the same list, and-ed with the all(), is
// false when the list holds only items.
func (c *checker) guarded(all *syntax.Node, list path, items []any, object map[string]any) bool {
	for child, n := all, all.Parent; n != nil; child, n = n, n.Parent {
		if !n.Is("&&") {
			continue
		}
		for _, term := range n.Terms("&&") {
			if term != child && reads(term, list) && c.gives(term.String(), c.withLoopVariables(term, list, items, object), false) {
				return true
			}
		}
	}
	return false
}

// withLoopVariables adds to object the variables of the loops around term that
// lead to list, so that term can be run alone.
func (c *checker) withLoopVariables(term *syntax.Node, list path, items []any, object map[string]any) map[string]any {
	object = maps.Clone(object)
	for n := term.Parent; n != nil; n = n.Parent {
		if !isLoop(n) {
			continue
		}
		name := n.Operands[1]
		if p := pathOf(name); len(p) > 0 && len(p) < len(list) && slices.Equal(p, list[:len(p)]) {
			object[name.Name] = c.probe(path{name.Name}.with(list[len(p):]...), items)[name.Name]
		}
	}
	return object
}
