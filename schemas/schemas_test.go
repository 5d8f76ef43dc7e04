// The JSON Schemas in this folder are written by hand, for editors. These tests
// hold them to the Go types and the real parsers.
package schemas_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/authoring/ruletest"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/pkg/health"
)

const (
	rulesSchema = "rules.schema.json"
	testSchema  = "rules-test.schema.json"
	recording   = "recording: ../testdata/tutorial/outage.jsonl, "
)

func validator(t *testing.T, name string) func(document []byte) error {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(name)
	require.NoError(t, err)
	return func(document []byte) error {
		data, err := yaml.YAMLToJSON(document)
		require.NoError(t, err)
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		require.NoError(t, err)
		return schema.Validate(value)
	}
}

// at returns the part of a schema at a path such as definitions/rule.
func at(t *testing.T, name, path string) map[string]any {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	var schema map[string]any
	require.NoError(t, json.Unmarshal(data, &schema))
	part, found, err := unstructured.NestedMap(schema, strings.Split(path, "/")...)
	require.NoError(t, err)
	require.True(t, found, path)
	return part
}

func loadRules(document string) error {
	rules, err := health.ParseRules("rules.yaml", []byte(document))
	if err == nil {
		below := health.Rule{APIVersion: "a.io/v1", Current: "true", Suspended: &health.Suspended{When: "false"}}
		_, err = health.New(rules, health.Options{Defaults: []health.Rule{below}})
	}
	return err
}

func loadTests(document string) error {
	_, err := ruletest.Parse("rules_test.yaml", []byte(document))
	return err
}

func TestRuleKeysAreThoseOfTheTable(t *testing.T) {
	var compare func(parent ruleformat.Key, path string)
	compare = func(parent ruleformat.Key, path string) {
		var keys []string
		for _, key := range parent.Keys() {
			keys = append(keys, key.Leaf())
			inner := path + "/properties/" + key.Leaf()
			property := at(t, rulesSchema, inner)
			assert.NotEmpty(t, property["description"], key)
			encoded, err := json.Marshal(property)
			require.NoError(t, err)
			switch key.Facts().Type {
			case ruleformat.Section:
				compare(key, inner)
			case ruleformat.List:
				compare(key, inner+"/items")
			case ruleformat.Flag:
				assert.Equal(t, "boolean", property["type"], key)
			case ruleformat.Duration:
				assert.Contains(t, string(encoded), "#/definitions/duration", key)
			default:
				assert.Regexp(t, `"string"|"enum"`, string(encoded), key)
			}
			if key.Facts().Extends {
				assert.Contains(t, at(t, rulesSchema, path+"/else")["anyOf"], map[string]any{"required": []any{key.Leaf()}})
			}
		}
		assert.ElementsMatch(t, keys, slices.Collect(maps.Keys(at(t, rulesSchema, path+"/properties"))), path)
	}
	compare(ruleformat.Root, "definitions/rule")
}

// Given an unknown key, a parser lists those that it knows there.
func TestKeysAreThoseOfTheParsers(t *testing.T) {
	for _, tc := range []struct {
		schema, path string
		err          error
	}{
		{testSchema, "properties", loadTests("{zzz: 1}")},
		{testSchema, "definitions/test/properties", loadTests("tests: [{zzz: 1}]")},
		{testSchema, "definitions/step/properties", loadTests("tests: [{steps: [{zzz: 1}]}]")},
		{testSchema, "definitions/recordedTest/properties", loadTests("tests: [{recording: a, zzz: 1}]")},
		{testSchema, "definitions/span/properties", loadTests("tests: [{" + recording + "spans: [{zzz: 1}]}]")},
		{testSchema, "definitions/expect/properties", loadTests("tests: [{expect: {zzz: 1}}]")},
	} {
		require.Error(t, tc.err)
		known := regexp.MustCompile(`the keys here are (.*)`).FindStringSubmatch(tc.err.Error())
		require.NotNil(t, known, tc.err)
		assert.Equal(t, strings.Split(known[1], ", "), slices.Sorted(maps.Keys(at(t, tc.schema, tc.path))), tc.path)
	}
}

func TestStatusesAndReasonsAreTheGoConstants(t *testing.T) {
	source, err := os.ReadFile("../pkg/health/result.go")
	require.NoError(t, err)
	for goType, listed := range map[string]any{
		"Status": at(t, testSchema, "definitions/expect/properties/status")["enum"],
		"Reason": at(t, testSchema, "definitions/expect/properties/reason")["examples"],
	} {
		var constants []string
		for _, m := range regexp.MustCompile(` `+goType+` += "(\w+)"`).FindAllSubmatch(source, -1) {
			constants = append(constants, string(m[1]))
		}
		assert.ElementsMatch(t, constants, listed)
	}
}

func TestSchemasAndParsersAgree(t *testing.T) {
	rule := func(keys string) string { return "- {apiVersion: a.io/v1, " + keys + "}" }
	test := func(keys string) string { return "tests: [{name: a, " + keys + "}]" }
	const object, expect = "object: {apiVersion: v1, kind: A}, ", "expect: {status: Current}"
	for name, tc := range map[string]struct {
		load      func(string) error
		good, bad []string
	}{
		rulesSchema: {
			load: loadRules,
			good: []string{
				rule("current: true"), "healthCheckExprs:\n" + rule("current: a"), rule("grace: {period: 0}"), rule("suspended: {status: Current}"),
				rule("current: a, grace: {period: 1.5h, resetAfter: 1h30m}, suppress: {when: b, counter: c, settle: 500ms}"),
				rule("current: a, expires: b, suppress: {when: b, since: c, hiddenRetry: {when: d, settle: 4m}}"), rule("causes: []"),
				rule("variables: [{name: v, expression: 1}], current: a, causes: [{refs: b}, {apiVersion: v1, kind: Pod, owned: true, effect: Fail}]"),
			},
			bad: []string{
				"apiVersion: a.io/v1\ncurrent: a", "- {current: a}", rule("kind: A"), rule("failed: a, message: b"), rule("current: [a]"),
				rule("current: a, Failed: b"), rule("current: a, lifecycle: maybe"), rule("current: a, grace: 5m"),
				rule("current: a, grace: {period: 15}"), rule("current: a, grace: {period: 1d}"), rule("current: a, grace: {period: -1m}"),
				rule("current: a, grace: {unless: b}"), rule("current: a, suppress: {settle: 1m}"), rule("current: a, deadline: {since: b}"),
				rule("current: a, suspended: {when: b, status: Failed}"), "{healthCheckExprs: [], other: 1}",
				rule("current: a, variables: [{name: v}]"), rule("current: a, variables: {v: 1}"), rule("current: a, causes: [{owned: true}]"),
				rule("current: a, causes: [{kind: Pod}]"), rule("current: a, causes: [{refs: a, effect: fail}]"),
				rule("current: a, suppress: {when: b, hiddenRetry: {when: c}}"),
			},
		},
		testSchema: {
			load: loadTests,
			good: []string{
				test(object + expect), "packs: [none]\n" + test("file: ../testdata/pivot/host.yaml, patch: {spec: null}, "+expect),
				test(object + "start: '2026-06-01T00:00:00Z', steps: [{at: 1m, restart: true, recreate: true, expect: {status: Failed, requeueAfter: 0s}}]"),
				test(recording + "spans: [{never: Failed}, {from: 0, before: event 2, object: Database/orders, always: [Current, {reason: Grace}]}]"),
				test(recording + "spans: [{from: '2026-01-01T09:01:00Z', eventually: {status: Current, messageContains: a}}]"),
			},
			bad: []string{
				"tests: []", "tests: [{" + object + expect + "}]", test(expect), test(object + "file: a.yaml, " + expect), test(object + "patch: {}"),
				test(object + "steps: [{" + expect + "}], " + expect), test(object + "steps: [{at: 1m}]"), test(object + "expect: {status: Ready}"),
				test(object + "expect: {reason: Grace}"), test("object: {kind: A}, " + expect), test(object + "start: today, " + expect),
				"rules: a.yaml\n" + test(object+expect),
				test(recording + expect), test(object + "spans: [{never: Failed}]"), test(recording + object + "spans: [{never: Failed}]"),
				test(recording + "spans: [{from: 1m}]"), test(recording + "spans: [{never: Ready}]"), test(recording + "spans: [{never: {}}]"),
				test(recording + "spans: [{never: []}]"), test(recording + "spans: [{from: event 0, never: Failed}]"),
			},
		},
	} {
		validate := validator(t, name)
		for _, document := range tc.good {
			assert.NoError(t, tc.load(document), document)
			assert.NoError(t, validate([]byte(document)), document)
		}
		for _, document := range tc.bad {
			assert.Error(t, tc.load(document), document)
			assert.Error(t, validate([]byte(document)), document)
		}
	}
}

func TestEveryPackFitsTheSchemas(t *testing.T) {
	for name, pattern := range map[string]string{rulesSchema: "rules.yaml", testSchema: "rules_test.yaml"} {
		validate := validator(t, name)
		paths, err := filepath.Glob("../pkg/packs/*/" + pattern)
		require.NoError(t, err)
		require.NotEmpty(t, paths)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.NoError(t, validate(data), path)
		}
	}
}
