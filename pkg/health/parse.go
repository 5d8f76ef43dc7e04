package health

import (
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/celhealth/celhealth/internal/input/yamlfile"
)

// RulesAnnotation holds rules on a HelmRelease or Kustomization, whose CRDs
// prune extension keys from spec.healthCheckExprs.
const RulesAnnotation = "celhealth/rules"

// ParseRules reads rules from YAML or JSON: a list of rules, a mapping with
// healthCheckExprs, or HelmRelease and Kustomization manifests. Other
// Kubernetes objects are passed over. name labels the rules' Source.
//
// A manifest's annotation is layered above its spec, and each manifest above
// what comes before it. The error joins one *RuleError for each fault. A file that
// is well formed is left for [New] to check.
func ParseRules(name string, data []byte) ([]Rule, error) {
	p := &ruleParser{file: yamlfile.Parse(name, data)}
	for _, document := range p.file.Documents {
		p.document(document)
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
	layer int
	// embedded is true within an annotation, which may not hold another.
	embedded bool
}

func (p *ruleParser) document(n yamlfile.Node) {
	switch {
	case len(p.rules) > maxRules:
	case n.IsList():
		p.list(n)
	case !n.Get("healthCheckExprs").IsNull():
		n.Read(yamlfile.Fields{"healthCheckExprs": p.list})
	case n.Get("kind").Is("List") && !n.Get("items").IsNull():
		for _, item := range n.Get("items").Items() {
			p.document(item)
		}
	case (n.Get("kind").Is("HelmRelease") || n.Get("kind").Is("Kustomization")) && n.Get("current").IsNull():
		p.manifest(n)
	case !n.Get("apiVersion").IsNull() && n.Get("metadata").IsNull() && n.Get("spec").IsNull():
		n.Faultf("a rule must be an item of a list: put \"- \" before apiVersion, and indent the other keys")
	case n.Get("kind").IsNull():
		n.Faultf("expected a list of rules, healthCheckExprs, or a HelmRelease or Kustomization")
	}
}

func (p *ruleParser) manifest(n yamlfile.Node) {
	p.nextLayer()
	p.list(n.Get("spec", "healthCheckExprs"))
	p.nextLayer()
	if annotation := n.Get("metadata", "annotations", RulesAnnotation); !annotation.IsNull() && !p.embedded {
		p.annotation(annotation)
	}
	p.nextLayer()
}

func (p *ruleParser) nextLayer() {
	if len(p.rules) > 0 {
		p.layer = p.rules[len(p.rules)-1].Layer + 1
	}
}

func (p *ruleParser) annotation(n yamlfile.Node) {
	p.embedded = true
	for _, document := range n.Embedded() {
		p.document(document)
	}
	p.embedded = false
}

func (p *ruleParser) list(n yamlfile.Node) {
	for _, item := range n.Items() {
		if len(p.rules) == maxRules {
			item.Faultf("%v", errTooManyRules)
		}
		if len(p.rules) > maxRules {
			return
		}
		p.rule(item)
	}
}

func (p *ruleParser) rule(n yamlfile.Node) {
	lines := map[string]int{}
	r := Rule{Layer: p.layer, Source: Source{File: p.file.Name, Line: n.Line, keys: &keyLines{lines}}}
	at := func(read func(yamlfile.Node)) func(yamlfile.Node) {
		return func(n yamlfile.Node) {
			lines[n.Key] = n.Line
			read(n)
		}
	}
	str := func(to *string) func(yamlfile.Node) { return at(func(n yamlfile.Node) { *to = n.Text() }) }
	flag := func(to **bool) func(yamlfile.Node) { return at(func(n yamlfile.Node) { *to = new(n.Bool()) }) }
	duration := func(to **metav1.Duration) func(yamlfile.Node) {
		return at(func(n yamlfile.Node) { *to = &metav1.Duration{Duration: n.Duration()} })
	}
	isMap := n.Read(yamlfile.Fields{
		"apiVersion": str(&r.APIVersion), "kind": str(&r.Kind), "match": str(&r.Match),
		"inProgress": str(&r.InProgress), "failed": str(&r.Failed), "current": str(&r.Current), "message": str(&r.Message),
		"lifecycle": flag(&r.Lifecycle), "ignoreObservedGeneration": flag(&r.IgnoreObservedGeneration),
		"suspended": at(func(n yamlfile.Node) {
			s := new(Suspended)
			n.Read(yamlfile.Fields{"when": str(&s.When), "status": str((*string)(&s.Status))})
			r.Suspended = s
		}),
		"suppress": at(func(n yamlfile.Node) {
			s := new(Suppress)
			n.Read(yamlfile.Fields{"when": str(&s.When), "counter": str(&s.Counter), "settle": duration(&s.Settle)})
			r.Suppress = s
		}),
		"grace": at(func(n yamlfile.Node) {
			g := new(Grace)
			n.Read(yamlfile.Fields{"period": duration(&g.Period), "since": str(&g.Since), "unless": str(&g.Unless), "resetAfter": duration(&g.ResetAfter)})
			r.Grace = g
		}),
		"deadline": at(func(n yamlfile.Node) {
			d := new(Deadline)
			n.Read(yamlfile.Fields{"after": duration(&d.After), "since": str(&d.Since)})
			r.Deadline = d
		}),
	})
	if !isMap {
		return
	}
	if n.Get("apiVersion").IsNull() {
		n.Faultf("the rule has no apiVersion")
	}
	p.rules = append(p.rules, r)
}
