package fleet

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/runtime/schema"
	sigsyaml "sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// ParseOptions reads ignore.conditions and diff.comparePatches from a
// fleet.yaml, or from the JSON of a BundleDeployment's spec.options. Other keys
// are passed over, targetCustomizations among them. As in Fleet, keys match in
// any letter case. name is for errors.
//
// It accepts what Fleet accepts, except a manifest of another kind than Bundle.
// A mistake that Fleet passes over has no effect: see [CheckOptions].
//
// It sets the functions of the Options, and leaves the other fields to the caller.
func ParseOptions(name string, data []byte) (bundle.Options, error) {
	opts, faults := readOptions(yamlfile.Parse(name, data))
	if faults == nil {
		return opts, nil
	}
	accepted, err := asFleetReads(data)
	if err != nil {
		return bundle.Options{}, faults
	}
	opts, _ = readOptions(yamlfile.Parse(name, accepted)) // each faulty part is left out
	return opts, nil
}

// CheckOptions returns the mistakes in a fleet.yaml that Fleet and [ParseOptions]
// accept, each with its line, or nil. Rules are one of them: Fleet drops them.
func CheckOptions(name string, data []byte) error {
	file := yamlfile.Parse(name, data)
	file.AnyCase = true
	for _, root := range file.Documents {
		places := []yamlfile.Node{root}
		if targets := root.Get("targetCustomizations"); targets.IsList() {
			places = append(places, targets.Items()...)
		}
		for _, place := range places {
			for _, rules := range []yamlfile.Node{place.Get(ruleformat.FluxKey), place.Get("helm", ruleformat.FluxKey)} {
				if !rules.IsNull() {
					rules.Faultf("Fleet drops these rules: put them in a ConfigMap of the bundle, with the label %s", ruleformat.Annotation)
				}
			}
		}
	}
	_, faults := readOptions(file)
	return faults
}

// asFleetReads decodes as Fleet does, and returns the JSON of what that keeps.
func asFleetReads(data []byte) ([]byte, error) {
	var kept struct {
		Kind   any `json:"kind,omitempty"`
		Ignore struct {
			Conditions []map[string]string `json:"conditions"`
		} `json:"ignore"`
		Diff struct {
			ComparePatches []struct {
				ResourceKey
				JSONPointers []string    `json:"jsonPointers"`
				Operations   []operation `json:"operations"`
			} `json:"comparePatches"`
		} `json:"diff"`
	}
	if err := sigsyaml.Unmarshal(data, &kept); err != nil {
		return nil, err
	}
	if kept.Kind != nil && kept.Kind != "Bundle" {
		return nil, errors.New("a manifest")
	}
	kept.Kind = nil
	return json.Marshal(kept)
}

// readOptions returns the faults, and the options without the faulty parts.
func readOptions(file *yamlfile.File) (bundle.Options, error) {
	file.AnyCase = true
	var conditions ignoredConditions
	var patches comparePatches
	for i, root := range file.Documents {
		if kind := root.Get("kind"); i > 0 || !root.IsMap() || (!kind.IsNull() && !kind.Is("Bundle")) {
			root.Faultf("expected a fleet.yaml: one mapping, with keys such as ignore and diff")
			break
		}
		readSection(root.Get("ignore"), "conditions", func(n yamlfile.Node) { conditions = append(conditions, readCondition(n)) })
		readSection(root.Get("diff"), "comparePatches", func(n yamlfile.Node) { patches = append(patches, readComparePatch(n)) })
	}
	var opts bundle.Options
	if len(conditions) > 0 {
		opts.BeforeJudge = conditions.drop
	}
	if len(patches) > 0 {
		opts.BeforeCompare, opts.MayBeMissing = patches.apply, patches.allowMissing
	}
	return opts, file.Err()
}

func readSection(section yamlfile.Node, key string, read func(yamlfile.Node)) {
	if !section.IsNull() {
		section.Read(yamlfile.Fields{key: eachItem(read)})
	}
}

func eachItem(read func(yamlfile.Node)) func(yamlfile.Node) {
	return func(list yamlfile.Node) {
		for _, item := range list.Items() {
			read(item)
		}
	}
}

func into(s *string) func(yamlfile.Node) { return func(n yamlfile.Node) { *s = n.Text() } }

// readCondition keeps scalars as they were written, so that False means "False".
func readCondition(n yamlfile.Node) (fields map[string]string) {
	data, err := n.YAML()
	if err != nil || !n.IsMap() || yaml.Unmarshal(data, &fields) != nil {
		n.Faultf(`expected the fields of a condition, such as {type: Ready, status: "False"}`)
	}
	return fields
}

func readComparePatch(n yamlfile.Node) comparePatch {
	var p comparePatch
	n.Read(yamlfile.Fields{
		"apiVersion": into(&p.target.APIVersion), "kind": into(&p.target.Kind),
		"namespace": into(&p.target.Namespace), "name": into(&p.target.Name),
		"jsonPointers": eachItem(func(n yamlfile.Node) {
			if isPointer(n, n.Text()) {
				p.pointers = append(p.pointers, operation{Op: "remove", Path: n.Text()})
			}
		}),
		"operations": eachItem(func(n yamlfile.Node) {
			if op, ok := readOperation(n); op.Op == "ignore" {
				p.mayBeMissing = true
			} else if ok {
				p.operations = append(p.operations, op)
			}
		}),
	})
	if _, err := schema.ParseGroupVersion(p.target.APIVersion); err != nil {
		n.Faultf("apiVersion must be a version, or a group and a version")
	}
	if p.mayBeMissing {
		var err error
		if p.namePattern, err = regexp.Compile(p.target.Name); err != nil {
			n.Faultf("with op: ignore, name is a regular expression: %v", err)
			p.mayBeMissing = false
		}
	}
	return p
}

func readOperation(n yamlfile.Node) (op operation, ok bool) {
	n.Read(yamlfile.Fields{"op": into(&op.Op), "path": into(&op.Path), "value": into(&op.Value)})
	switch op.Op {
	case "ignore":
		return op, true
	case "add", "remove", "replace", "test":
		return op, isPointer(n, op.Path)
	}
	n.Faultf("op must be add, remove, replace, test or ignore")
	return op, false
}

func isPointer(n yamlfile.Node, pointer string) bool {
	ok := strings.HasPrefix(pointer, "/")
	if !ok {
		n.Faultf("expected a JSON pointer, such as /spec/replicas")
	}
	return ok
}
