package health

import (
	"errors"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

// RulesAnnotation holds rules on a HelmRelease or Kustomization, whose CRDs
// prune extension keys from spec.healthCheckExprs.
const RulesAnnotation = ruleformat.Annotation

// ParseRules reads rules from YAML or JSON: a list of rules, a mapping with
// healthCheckExprs, or HelmRelease and Kustomization manifests. Other
// Kubernetes objects are passed over. name labels the rules' Source.
//
// A manifest's annotation is layered above its spec, and each manifest above
// what comes before it. The error joins one *RuleError for each fault. A file that
// is well formed is left for [New] to check.
func ParseRules(name string, data []byte) ([]Rule, error) {
	p := &ruleParser{file: yamlfile.Parse(name, data)}
	for _, set := range ruleformat.Find(p.file.Documents) {
		for _, layer := range set.Layers {
			p.layer(layer)
		}
	}
	if len(p.file.Faults) == 0 {
		return p.rules, nil
	}
	var faults []*RuleError
	for _, f := range p.file.Faults {
		faults = append(faults, &RuleError{File: f.File, Line: f.Line, Key: f.Key, Err: errors.New(f.Message)})
	}
	if checkSize(p.rules) == nil {
		faults = append(faults, p.furtherFaults()...)
	}
	slices.SortStableFunc(faults, func(a, b *RuleError) int { return a.Line - b.Line })
	return nil, join(faults)
}

// furtherFaults returns what New would say of the rules as far as they were
// read, except what merely follows from a key that could not be read.
func (p *ruleParser) furtherFaults() []*RuleError {
	return slices.DeleteFunc(validate(p.rules, nil), func(e *RuleError) bool {
		return errors.Is(e, errRequired) || slices.ContainsFunc(p.file.Faults, func(f *yamlfile.Fault) bool {
			return f.Line == e.Line && f.Key == e.Key
		})
	})
}

type ruleParser struct {
	file  *yamlfile.File
	rules []Rule
}

func (p *ruleParser) layer(items []yamlfile.Node) {
	layer := 0
	if len(p.rules) > 0 {
		layer = p.rules[len(p.rules)-1].Layer + 1
	}
	for _, item := range items {
		if len(p.rules) == ruleformat.MaxRules {
			item.Faultf("%v", errTooManyRules)
		}
		if len(p.rules) > ruleformat.MaxRules {
			return
		}
		p.rule(item, layer)
	}
}

func (p *ruleParser) rule(n yamlfile.Node, layer int) {
	lines := map[string]int{}
	r := Rule{Layer: layer, Source: Source{File: p.file.Name, Line: n.Line, keys: &keyLines{lines}}}
	if !readKeys(n, reflect.ValueOf(&r).Elem(), ruleformat.Root, "", lines) {
		return
	}
	if n.Get("apiVersion").IsNull() {
		n.Faultf("the rule has no apiVersion")
	}
	for i := range r.Variables {
		lines[r.nameOf(ruleformat.VariableExpression, i)] = lines[itemName(ruleformat.Variables, i)+".expression"]
	}
	p.rules = append(p.rules, r)
}

// readKeys fills a rule, a section or a list item from a mapping, and notes the
// line of each key under its name, which starts with prefix.
func readKeys(n yamlfile.Node, to reflect.Value, parent key, prefix string, lines map[string]int) bool {
	fields := make(yamlfile.Fields, len(parent.Keys()))
	for _, k := range parent.Keys() {
		fields[k.Leaf()] = func(n yamlfile.Node) {
			n.Key = prefix + k.Leaf()
			lines[n.Key] = n.Line
			readKey(n, to.Field(fieldIndex[k]), k, lines)
		}
	}
	return n.Read(fields)
}

func readKey(n yamlfile.Node, field reflect.Value, k key, lines map[string]int) {
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	switch k.Facts().Type {
	case ruleformat.Section:
		readKeys(n, field, k, n.Key+".", lines)
	case ruleformat.List:
		items := n.Items()
		field.Set(reflect.MakeSlice(field.Type(), len(items), len(items)))
		for i, item := range items {
			item.Key = itemName(k, i)
			lines[item.Key] = item.Line
			readKeys(item, field.Index(i), k, item.Key+".", lines)
		}
	case ruleformat.Flag:
		field.SetBool(n.Bool())
	case ruleformat.Duration:
		field.Set(reflect.ValueOf(metav1.Duration{Duration: n.Duration()}))
	default:
		field.SetString(n.Text())
	}
}
