package lint

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

// broken says what follows when an expression cannot be evaluated.
func broken(key string) (Severity, string) {
	switch k := ruleformat.Named(key); {
	case k.Facts().Type == ruleformat.Text:
		return Warning, "the message is lost"
	case k.Facts().OnError == ruleformat.AsIfAbsent:
		return Error, key + " is ignored"
	case k.Facts().OnError == ruleformat.PassedOn:
		return Error, "every expression that uses " + key + " fails"
	default:
		return Error, key + " cannot be evaluated and the object stays Unknown"
	}
}

// absentLibraries are namespaces of other CEL environments.
var absentLibraries = []string{"cel", "math", "lists", "regex", "format"}

func (c *checker) checkFunctions(key string, tree *syntax.Node) {
	severity, consequence := broken(key)
	edits := map[*syntax.Node]string{}
	for _, n := range tree.All() {
		if n.Kind != syntax.Call || isDeclared(n) {
			continue
		}
		f := Finding{
			ID: UnknownFunction, Severity: severity, Key: key,
			Message:    fmt.Sprintf("Flux's CEL has no function %s(), so %s", n.Name, consequence),
			Suggestion: "use standard CEL, optionals, or the strings, sets and encoders extensions; there is no clock",
		}
		meant := nearest(n.Name, slices.Concat(slices.Collect(maps.Keys(syntax.ResultTypes())), slices.Collect(maps.Keys(loops)), expr.Macros))
		switch {
		case n.Method && isAbsentLibrary(n.Operands[0]):
			f.Message = fmt.Sprintf("Flux's CEL has no function %s.%s(), so %s", n.Operands[0].Name, n.Name, consequence)
		case meant == n.Name && slices.Contains(expr.Macros, meant):
			f.Suggestion = fmt.Sprintf("%s is not a method: give it the list or field as its first argument", meant)
		case meant == n.Name:
			f.Suggestion = fmt.Sprintf("write list.%s(x, test), with one variable", meant)
		case meant != "":
			// The name comes last before its own arguments, which may repeat it.
			call := n.Rewritten(edits)
			at := 0
			if n.Method {
				at = len(n.Operands[0].Rewritten(edits))
			}
			edits[n] = call[:at] + strings.Replace(call[at:], n.Name+"(", meant+"(", 1)
			f.Suggestion, f.Rewrite = "write "+meant+"()", replacing(key, tree, edits)
		}
		c.report(f)
	}
}

func isDeclared(call *syntax.Node) bool {
	_, declared := syntax.ResultTypes()[call.Name]
	isOperator := call.Name == "in" || !strings.ContainsFunc(call.Name, unicode.IsLetter)
	return declared || isOperator || isLoop(call) || isMacro(call, expr.Macros...) || (isMacro(call, "has") && len(call.Operands) == 1)
}

func isAbsentLibrary(n *syntax.Node) bool {
	return n.Kind == syntax.Name && slices.Contains(absentLibraries, n.Name) && loopOf(n) == nil
}

var (
	usualFields = []string{"apiVersion", "kind", "metadata", "spec", "status"}
	typeNames   = []string{"bool", "bytes", "double", "google", "int", "list", "map", "null_type", "optional_type", "string", "type", "uint"}
	// wrappers are what other users of CEL and Lua call the object.
	wrappers = []string{"self", "object", "obj", "resource", "this"}
	// parents gives the usual place of fields that are often named without it.
	parents = map[string]string{
		"conditions": "status", "phase": "status", "observedGeneration": "status",
		"generation": "metadata", "annotations": "metadata", "labels": "metadata",
	}
)

// checkNames finds variables that are not top-level fields of the object.
func (c *checker) checkNames(key string, tree *syntax.Node) {
	fields, certain := c.topLevelFields()
	if len(c.whole.Variables) > 0 {
		fields = append(fields, expr.VariablesName)
	}
	if k := ruleformat.Named(key); k == ruleformat.CauseWhere || k == ruleformat.CauseMessage {
		fields = append(fields, ruleformat.CauseName, ruleformat.FoundName)
	}
	var entry int
	if _, err := fmt.Sscanf(key, "causes[%d]", &entry); err == nil && entry < len(c.written.Causes) &&
		slices.Contains([]health.Effect{health.EffectWarn, health.EffectExcuse}, c.written.Causes[entry].Effect) {
		fields = append(fields, ruleformat.NowName)
	}
	edits := map[*syntax.Node]string{}
	var first *Finding
	for _, n := range tree.All() {
		if n.Kind != syntax.Name || loopOf(n) != nil || slices.Contains(fields, n.Name) || slices.Contains(typeNames, n.Name) || inUnknownCall(n) {
			continue
		}
		severity, consequence := broken(key)
		f := Finding{
			ID: UnknownName, Severity: severity, Key: key,
			Message:    fmt.Sprintf("%s is not a top-level field of the object, so %s", n.Name, consequence),
			Suggestion: "start from the object's own fields",
		}
		switch meant := nearest(n.Name, fields); {
		case n.Name == expr.VariablesName && n.Parent != nil && n.Parent.Kind == syntax.Field:
			f.Suggestion = "define it under the rule's variables key"
		case n.Name == ruleformat.CauseName:
			f.Suggestion = "only a cause's where can read the object found"
		case slices.Contains(wrappers, n.Name) && n.Parent != nil && n.Parent.Kind == syntax.Field:
			edits[n.Parent] = n.Parent.Name
		case parents[n.Name] != "":
			edits[n] = parents[n.Name] + "." + n.Name
		case meant != "":
			edits[n] = meant
		case n.Name == "True" || n.Name == "False" || (n.Parent.Is("==", "!=") && unicode.IsUpper(rune(n.Name[0]))):
			edits[n], f.Suggestion = "'"+n.Name+"'", "put a string in quotes"
			if !n.Parent.Is("==", "!=") {
				edits[n], f.Suggestion = strings.ToLower(n.Name), "write a boolean in lower case"
			}
		case n.Name == "now":
			f.Suggestion = "expressions have no clock: use grace or deadline for time"
		case len(n.Name) <= 2:
			f.Suggestion = "if it is a loop's variable, use the name that the loop declares"
		case !certain:
			f.Severity, f.Suggestion = Warning, "start from status, spec or metadata; if the kind has this field, pass --crd"
			f.Message = fmt.Sprintf("%s is not a usual top-level field; if the object lacks it, %s", n.Name, consequence)
		}
		if first == nil || (first.Severity == Warning && f.Severity == Error) {
			first = &f
		}
	}
	if first != nil {
		first.Rewrite = replacing(key, tree, edits)
		c.report(*first)
	}
}

// inUnknownCall is true within a call that may bind names, and has been reported.
func inUnknownCall(n *syntax.Node) bool {
	for ; n != nil; n = n.Parent {
		if n.Kind == syntax.Call && !isDeclared(n) {
			return true
		}
	}
	return false
}

// topLevelFields also reports whether the kind is known to have no others.
func (c *checker) topLevelFields() (fields []string, certain bool) {
	fields = slices.Clone(usualFields)
	if roots := c.options.CRDs.schemasFor(c.kind()); len(roots) > 0 {
		return append(fields, roots.fields()...), !roots.open()
	}
	i := slices.IndexFunc(builtInKinds(), func(k schema.GroupVersionKind) bool { return k.GroupKind() == c.kind() })
	if i < 0 {
		return fields, false
	}
	for _, field := range reflect.VisibleFields(scheme.Scheme.AllKnownTypes()[builtInKinds()[i]]) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); len(field.Index) == 1 && name != "" {
			fields = append(fields, name)
		}
	}
	return fields, true
}
