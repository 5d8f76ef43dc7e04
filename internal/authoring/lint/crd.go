package lint

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	apiextensions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/internal/base/cel/syntax"
	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// CRDs are the definitions that rules are checked against.
type CRDs []apiextensions.CustomResourceDefinition

// ReadCRDs reads the CustomResourceDefinitions in files and folders, and passes
// over other objects. A path with none is an error.
func ReadCRDs(paths []string, stdin io.Reader) (CRDs, error) {
	var crds CRDs
	for _, path := range paths {
		before := len(crds)
		var skipped []error
		input := manifest.Input{Stdin: stdin, BestEffort: true, Skipped: func(why error) { skipped = append(skipped, why) }}
		err := input.Read([]string{path}, func(obj *unstructured.Unstructured) error {
			if obj.GroupVersionKind() != apiextensions.SchemeGroupVersion.WithKind("CustomResourceDefinition") {
				return nil
			}
			var crd apiextensions.CustomResourceDefinition
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, &crd); err != nil {
				return fmt.Errorf("%s: CustomResourceDefinition %s: %w", path, obj.GetName(), err)
			}
			crds = append(crds, crd)
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(crds) == before {
			return nil, errors.Join(append([]error{fmt.Errorf("%s holds no CustomResourceDefinition of apiextensions.k8s.io/v1", path)}, skipped...)...)
		}
	}
	return crds, nil
}

func (crds CRDs) kinds() []schema.GroupVersionKind {
	var kinds []schema.GroupVersionKind
	for _, crd := range crds {
		for _, v := range crd.Spec.Versions {
			kinds = append(kinds, schema.GroupVersionKind{Group: crd.Spec.Group, Version: v.Name, Kind: crd.Spec.Names.Kind})
		}
	}
	return kinds
}

// schemasFor returns the schema of every version of every kind that a rule
// covers, since a rule's version is ignored.
func (crds CRDs) schemasFor(rule schema.GroupKind) schemas {
	var all schemas
	for _, crd := range crds {
		for _, v := range crd.Spec.Versions {
			if ruleformat.Selector(rule).Covers(schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}) {
				root := anything
				if v.Schema != nil && v.Schema.OpenAPIV3Schema != nil {
					root = v.Schema.OpenAPIV3Schema
				}
				all = append(all, root)
			}
		}
	}
	return all
}

// schemas are the alternatives for one place in an object. None means that the
// place does not exist.
type schemas []*apiextensions.JSONSchemaProps

var anything = &apiextensions.JSONSchemaProps{XPreserveUnknownFields: new(true)}

// at follows a path from the root. A CRD does not describe metadata.
func (all schemas) at(p path) schemas {
	if len(p) == 0 || slices.Contains([]string{"apiVersion", "kind", "metadata"}, p[0]) {
		return schemas{anything}
	}
	for _, step := range p {
		var below schemas
		for _, s := range all {
			if child := childOf(s, step); child != nil {
				below = append(below, child)
			}
		}
		all = below
	}
	return all
}

func childOf(s *apiextensions.JSONSchemaProps, step string) *apiextensions.JSONSchemaProps {
	isIndex := step == anyIndex || step == loopItem
	if child, ok := s.Properties[step]; ok && (!s.XEmbeddedResource || step != "metadata") {
		return &child
	}
	switch {
	case isIndex && s.Items != nil && s.Items.Schema != nil:
		return s.Items.Schema
	case step != loopItem && s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil:
		return s.AdditionalProperties.Schema
	case isIndex || isOpen(s):
		return anything
	}
	return nil
}

func isOpen(s *apiextensions.JSONSchemaProps) bool {
	return (s.XPreserveUnknownFields != nil && *s.XPreserveUnknownFields) || s.XEmbeddedResource || s.AdditionalProperties != nil
}

func (all schemas) open() bool { return slices.ContainsFunc(all, isOpen) }

func (all schemas) fields() []string {
	var names []string
	for _, s := range all {
		names = slices.AppendSeq(names, maps.Keys(s.Properties))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// enum returns the strings allowed, or nil if any alternative allows others.
func (all schemas) enum() []string {
	var values []string
	for _, s := range all {
		if len(s.Enum) == 0 {
			return nil
		}
		for _, raw := range s.Enum {
			var value string
			if utiljson.Unmarshal(raw.Raw, &value) == nil && value != "" && !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
	}
	return values
}

// valueType is empty unless the alternatives agree.
func (all schemas) valueType() syntax.Type {
	types := map[string]syntax.Type{
		"boolean": syntax.BoolType, "string": syntax.StringType, "integer": syntax.NumberType, "number": syntax.NumberType,
		"array": syntax.ListType, "object": syntax.MapType,
	}
	if len(all) == 0 || slices.ContainsFunc(all, func(s *apiextensions.JSONSchemaProps) bool { return types[s.Type] != types[all[0].Type] }) {
		return ""
	}
	return types[all[0].Type]
}
