package fleet

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/pkg/bundle"
)

// ParseOptions reads ignore.conditions and diff.comparePatches from a
// fleet.yaml, or from the JSON of a BundleDeployment's spec.options. Other keys
// are passed over, targetCustomizations among them. As in Fleet, keys match in
// any letter case. name is for errors.
//
// It sets the functions of the Options, and leaves the other fields to the caller.
func ParseOptions(name string, data []byte) (bundle.Options, error) {
	file := yamlfile.Parse(name, data)
	file.AnyCase = true
	var conditions ignoredConditions
	var patches comparePatches
	for i, root := range file.Documents {
		if i > 0 || !root.IsMap() || !root.Get("kind").IsNull() {
			root.Faultf("expected a fleet.yaml: one mapping, with keys such as ignore and diff")
			break
		}
		readSection(root.Get("ignore"), "conditions", func(n yamlfile.Node) { conditions = append(conditions, readCondition(n)) })
		readSection(root.Get("diff"), "comparePatches", func(n yamlfile.Node) { patches = append(patches, readComparePatch(n)) })
	}
	if err := file.Err(); err != nil {
		return bundle.Options{}, err
	}
	var opts bundle.Options
	if len(conditions) > 0 {
		opts.BeforeJudge = conditions.drop
	}
	if len(patches) > 0 {
		opts.BeforeCompare, opts.MayBeMissing = patches.apply, patches.allowMissing
	}
	return opts, nil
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
			p.pointers = append(p.pointers, operation{Op: "remove", Path: readPointer(n, n.Text())})
		}),
		"operations": eachItem(func(n yamlfile.Node) {
			if op := readOperation(n); op.Op == "ignore" {
				p.mayBeMissing = true
			} else {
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
		}
	}
	return p
}

func readOperation(n yamlfile.Node) operation {
	var op operation
	n.Read(yamlfile.Fields{"op": into(&op.Op), "path": into(&op.Path), "value": into(&op.Value)})
	switch op.Op {
	case "ignore":
	case "add", "remove", "replace", "test":
		readPointer(n, op.Path)
	default:
		n.Faultf("op must be add, remove, replace, test or ignore")
	}
	return op
}

func readPointer(n yamlfile.Node, pointer string) string {
	if !strings.HasPrefix(pointer, "/") {
		n.Faultf("expected a JSON pointer, such as /spec/replicas")
	}
	return pointer
}
