package ruleformat

import (
	"regexp"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

const (
	// Annotation holds rules on a HelmRelease or Kustomization.
	Annotation = "celhealth/rules"
	// IgnoreAnnotation keeps an object out of a scan's findings, when it is true.
	IgnoreAnnotation = "celhealth/ignore"
	// FluxKey is the key of Flux's own list of rules.
	FluxKey = "healthCheckExprs"
)

// Set is rules that are loaded together. A later Set lies above an earlier one.
type Set struct {
	// Owner is the HelmRelease or Kustomization that carries the rules. It is
	// null for those of a rule file.
	Owner yamlfile.Node
	// Layers holds the rules, lowest layer first. An owner's first layer is
	// spec.healthCheckExprs, and the others are from its annotation.
	Layers [][]yamlfile.Node
	// Evident is set when the YAML by itself shows that it is meant as rules,
	// unlike a JSON patch, a list of references or a chart's values.
	Evident bool
}

// Find returns the rules in a file's documents: lists of rules, mappings with
// healthCheckExprs, HelmRelease and Kustomization manifests, with or without rules,
// and ConfigMaps that have the annotation's name as a label. Other Kubernetes objects are passed over, and anything else is
// recorded as a fault of the file.
func Find(documents []yamlfile.Node) []Set {
	var f finder
	for _, document := range documents {
		f.document(document)
	}
	return f.sets
}

type finder struct {
	sets []Set
	// embedded is true within an annotation, which may not hold another.
	embedded bool
}

func (f *finder) document(n yamlfile.Node) {
	kind := n.Get("kind")
	switch {
	case n.IsList():
		f.list(n, slices.ContainsFunc(n.Items(), isEvidentRule))
	case (kind.Is("HelmRelease") || kind.Is("Kustomization")) && n.Get("current").IsNull():
		f.owner(n)
	case kind.Is("ConfigMap") && !n.Get("metadata", "labels", Annotation).IsNull() && !f.embedded:
		for _, key := range slices.Sorted(slices.Values(n.Get("data").Keys())) {
			for _, layer := range embeddedLayers(n.Get("data", key)) {
				f.sets = append(f.sets, Set{Layers: [][]yamlfile.Node{layer}, Evident: true})
			}
		}
	case !n.Get(FluxKey).IsNull():
		n.Read(yamlfile.Fields{FluxKey: func(list yamlfile.Node) { f.list(list, len(n.Keys()) == 1) }})
	case kind.Is("List") && !n.Get("items").IsNull():
		for _, item := range n.Get("items").Items() {
			f.document(item)
		}
	case !n.Get("apiVersion").IsNull() && n.Get("metadata").IsNull() && n.Get("spec").IsNull():
		n.Faultf("a rule must be an item of a list: put \"- \" before apiVersion, and indent the other keys")
	case kind.IsNull():
		n.Faultf("expected a list of rules, healthCheckExprs, or a HelmRelease or Kustomization")
	}
}

// list joins lists that follow each other into one layer.
func (f *finder) list(n yamlfile.Node, evident bool) {
	if len(f.sets) == 0 || !f.sets[len(f.sets)-1].Owner.IsNull() {
		f.sets = append(f.sets, Set{Layers: make([][]yamlfile.Node, 1)})
	}
	set := &f.sets[len(f.sets)-1]
	set.Layers[0], set.Evident = append(set.Layers[0], n.Items()...), set.Evident || evident
}

func (f *finder) owner(n yamlfile.Node) {
	if misplaced := n.Get(FluxKey); !misplaced.IsNull() {
		misplaced.Faultf("Flux reads it only under spec")
	}
	set := Set{Owner: n, Layers: [][]yamlfile.Node{n.Get("spec", FluxKey).Items()}, Evident: true}
	if annotation := n.Get("metadata", "annotations", Annotation); !annotation.IsNull() && !f.embedded {
		set.Layers = append(set.Layers, embeddedLayers(annotation)...)
	}
	f.sets = append(f.sets, set)
}

// embeddedLayers reads a string that is a rule file.
func embeddedLayers(file yamlfile.Node) (layers [][]yamlfile.Node) {
	inner := finder{embedded: true}
	for _, document := range file.Embedded() {
		inner.document(document)
	}
	for _, set := range inner.sets {
		layers = append(layers, set.Layers...)
	}
	return layers
}

// tellingKeys are those that a reference to an object does not have.
func tellingKeys() []string {
	var names []string
	for _, k := range Root.Keys() {
		if k != APIVersion && k != Kind {
			names = append(names, k.String())
		}
	}
	return names
}

func isEvidentRule(n yamlfile.Node) bool {
	return n.Get("metadata").IsNull() && !n.Get("apiVersion").IsNull() && slices.ContainsFunc(n.Keys(), IsTellingKey)
}

// IsTellingKey reports whether a key, in any letter case, shows that a mapping is a rule.
func IsTellingKey(key string) bool {
	return slices.ContainsFunc(tellingKeys(), func(known string) bool { return strings.EqualFold(key, known) })
}

var (
	ownersKey  = regexp.MustCompile(`(?m)^[^#\n]*((?i:healthCheckExpr\w*)|` + Annotation + `)["']?\s*:`)
	startsList = regexp.MustCompile(`\A(\s*(#.*|---.*)?\n)*\s*(-\s|\[)`)
)

// MayHoldRules is Find's stand-in for a document that is not YAML, such as a template.
func MayHoldRules(document string) bool {
	itemHas := func(keys ...string) bool {
		return regexp.MustCompile(`(?m)(^[- ]{1,4}|[{,]\s*)["']?(` + strings.Join(keys, "|") + `)["']?\s*:`).MatchString(document)
	}
	return ownersKey.MatchString(document) || (startsList.MatchString(document) && itemHas("apiVersion") && itemHas(tellingKeys()...))
}
