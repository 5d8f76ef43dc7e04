package manifest_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
)

const (
	yamlA = "apiVersion: v1\nkind: Pod\nspec:\n  count: 9007199254740993\n  ratio: 0.5\n  text: |\n    é\n    ---\n"
	yamlB = "apiVersion: v1\nkind: Pod\n"
	specA = `"spec": {"count": 9007199254740993, "ratio": 0.5, "text": "é\n---\n"}`
	jsonA = `{"apiVersion": "v1", "kind": "Pod", ` + specA + `}`
	jsonB = `{"apiVersion": "v1", "kind": "Pod"}`
)

func TestEveryWayToSaveObjectsReadsTheSame(t *testing.T) {
	want := []*unstructured.Unstructured{
		{Object: map[string]any{"apiVersion": "v1", "kind": "Pod", "spec": map[string]any{"count": int64(9007199254740993), "ratio": 0.5, "text": "é\n---\n"}}},
		{Object: map[string]any{"apiVersion": "v1", "kind": "Pod"}},
	}
	for name, source := range map[string]string{
		"stream":                yamlA + "---\n" + yamlB,
		"as Helm prints it":     "---\n# Source: a.yaml\n" + yamlA + "---\n# Source: empty.yaml\n---\n\n--- # b\n" + yamlB + "---\n",
		"document ends":         yamlA + "...\n---\n" + yamlB + "...\n",
		"YAML List":             "apiVersion: v1\nkind: List\nitems:\n- " + jsonA + "\n- " + jsonB,
		"flow YAML":             "{apiVersion: v1, kind: List, items: [" + jsonA + ", " + jsonB + "]}",
		"JSON stream":           jsonA + "\n" + jsonB,
		"JSON with separators":  jsonA + "\n---\n" + jsonB,
		"JSON, then YAML":       jsonA + "\n---\n" + yamlB,
		"JSON after a comment":  "# saved\n" + jsonA + "\n---\n" + jsonB,
		"JSON array":            "[" + jsonA + ",\n" + jsonB + "]",
		"JSON arrays":           "[" + jsonA + "]\n[" + jsonB + "]",
		"a List with a name":    "{apiVersion: v1, kind: List, metadata: {name: all}, items: [" + jsonA + ", " + jsonB + "]}",
		"as kubectl prints it":  `{"apiVersion": "v1", "items": [` + jsonA + "," + jsonB + `], "kind": "List", "metadata": {}}`,
		"typed list":            `{"kind": "PodList", "apiVersion": "v1", "items": [{` + specA + `}, {}]}`,
		"typed list, keys last": `{"items": [{` + specA + `}, ` + jsonB + `], "kind": "PodList", "apiVersion": "v1"}`,
		"nested and empty":      `{"kind": "List", "items": [{"kind": "List", "items": [` + jsonA + `]}, ` + jsonB + `]} {"kind": "List", "items": null}`,
	} {
		crlf := strings.ReplaceAll(source, "\n", "\r\n")
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
		require.NoError(t, err)
		for form, saved := range map[string]string{"plain": source, "CRLF": crlf, "BOM": "\ufeff" + source, "UTF-16": utf16} {
			got, err := manifest.Parse("in", []byte(saved))
			if assert.NoError(t, err, "%s, %s", name, form) {
				assert.Equal(t, want, got, "%s, %s", name, form)
			}
		}
	}
}

func TestTheLastLineCountsAtAnyLength(t *testing.T) {
	for _, length := range []int{4095, 4096, 8192} {
		got, err := manifest.Parse("in", []byte(yamlB+"a: "+strings.Repeat("x", length-3)))
		require.NoError(t, err)
		assert.Len(t, got[0].Object["a"], length-3)
	}
}

func TestARepeatedLabelIsReadAsKubectlReadsIt(t *testing.T) {
	got, err := manifest.Parse("in", []byte(yamlB+"metadata:\n  labels: {kind: a, kind: b}"))
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"kind": "b"}, got[0].GetLabels())
}

func TestAKindThatOnlyLooksLikeAList(t *testing.T) {
	for _, source := range []string{
		`{"apiVersion": "a.io/v1", "kind": "AccessList", "spec": {}}`,
		`{"apiVersion": "a.io/v1", "kind": "Basket", "items": [` + jsonB + `]}`,
		`{"apiVersion": "a.io/v1", "items": ["apple"], "kind": "Basket"}`,
		`{"apiVersion": "a.io/v1", "items": [` + jsonB + `], "kind": "Basket"}`,
		`{"apiVersion": "a.io/v1", "items": {"apples": 2, "more": [{}]}, "kind": "Basket"}`,
		`{"apiVersion": "a.io/v1", "items": 2, "kind": "Basket"}`,
		`{"apiVersion": "a.io/v1", "items": [], "kind": "AccessList", "metadata": {"name": "a"}}`,
		`{"apiVersion": "a.io/v1", "kind": "AccessList", "items": [` + jsonB + `], "metadata": {"name": "a"}}`,
		`{"apiVersion": "a.io/v1", "kind": "Table"}`,
	} {
		want, err := manifest.DecodeYAML([]byte(source))
		require.NoError(t, err)
		for _, form := range []string{source, "# as YAML\n" + source} {
			got, err := manifest.Parse("in", []byte(form))
			require.NoError(t, err, form)
			require.Len(t, got, 1, form)
			assert.Equal(t, want, got[0].Object)
		}
	}
}

func TestMalformedInput(t *testing.T) {
	bomb := yamlB + "a: &a0 [" + strings.Repeat("x", 1000) + "]\n"
	for i := range 30 {
		bomb += fmt.Sprintf("k%d: &a%d [*a%[1]d, *a%[1]d]\n", i, i+1)
	}
	for _, tt := range []struct{ source, want string }{
		{yamlB + "---\n# none\n---\n" + yamlB + "  oops: 1\n", "in: document 2: line 8: invalid YAML"},
		{yamlB + "---\nkind: Pod\n", "in: document 2: not a Kubernetes object: apiVersion is missing"},
		{"apiVersion: v1\nkind: 1\n", "kind is missing or not a string"},
		{"NAME   READY\nweb    1/1\n", "in: document 1: not a Kubernetes object"},
		{yamlB + "spec:\n\ta: 1", "line 4: invalid YAML: found character that cannot start any token, such as a tab"},
		{"```yaml\n" + yamlB + "```", "which are Markdown"},
		{"// saved\n" + jsonB, "no comment in JSON or YAML"},
		{jsonB + "\n// saved\n", "no comment in JSON or YAML"},
		{"# saved\n" + jsonB + "\n" + jsonB, "JSON lines cannot hold comments"},
		{"apiVersion:\u00a0v1\nkind: Pod", "no-break space"},
		{"{apiVersion: v1, kind: 'ENC[AES256_GCM,data:x]'}", "encrypted with SOPS"},
		{yamlA + yamlB, "put a line with --- between objects"},
		{yamlB + "...\n" + "apiVersion: v1\n'kind': Pod\n", "put a line with --- between objects"},
		{"  apiVersion: v1\n  kind: Pod\n  apiVersion: v1\n  'kind': Pod", "two objects run together"},
		{"apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Pod\n  kind: Node", "two objects run together"},
		{"apiVersion: v1\nkind: PodList\nitems:\n  kind: Pod", "items of a List must be a list"},
		{strings.ReplaceAll(bomb, ": &", ":\u2028  &"), "with its aliases written out"},
		{"  apiVersion: v1\n  kind: Pod\n" + yamlB, "put a line with --- between objects"},
		{strings.ReplaceAll(yamlB+"---\n"+yamlB, "\n", "\r"), "put a line with --- between objects"},
		{"# saved\n" + jsonA + "\n" + jsonB, "put a line with --- between objects"},
		{yamlB + "name: {{ .Values.name }}\n", "is this a template"},
		{"apiVersion: v1\nkind: List\nitems: 3\n", "items of a List must be a list"},
		{jsonB + `{"kind": "List", "items": [` + jsonB + `, {"kind": "Pod"}]}`, "in: document 2: item 2: not a Kubernetes object"},
		{`{"kind": "List", "items": [` + jsonB + `, `, "the input ends inside an object"},
		{`{"kind": "Pod", oops}`, "invalid JSON after byte"},
		{jsonB + "}", "in: document 2"},
		{`{"apiVersion": "v1", "items": [` + jsonB + `], "kind": "Pod"}`, "its kind is not a List"},
		{`{"apiVersion": "v1", "items": [` + jsonB + `], "kind": "PodList", "metadata": {"continue": "x"}}`, "one page of a longer list"},
		{"{apiVersion: v1, kind: List, metadata: {remainingItemCount: 2}, items: []}", "one page of a longer list"},
		{"{apiVersion: meta.k8s.io/v1, kind: Table, rows: []}", "a Table leaves out the status"},
		{"{apiVersion: meta.k8s.io/v1beta1, kind: PartialObjectMetadataList, items: [{metadata: {name: a}}]}", "a PartialObjectMetadata leaves out"},
		{"{apiVersion: v1, kind: Status, reason: Forbidden, message: hunter2}", "reply to a request (Forbidden)"},
		{"{apiVersion: v1, kind: APIResourceList, resources: []}", "describes the API"},
		{`{"type": "ADDED", "object": ` + jsonB + "}", "celhealth replay"},
		{yamlB + "data: {key: *hunter2}", "an alias has no anchor"},
		{yamlB + "data: {key: !!int hunter2}", "does not fit its tag"},
		{yamlB + "--- hunter2\n", "document separator"},
		{bomb, "with its aliases written out"},
		{yamlB + "a: " + strings.Repeat("[", 20_000), "exceeded max depth"},
		{`{"a": ` + strings.Repeat("[", 20_000), "exceeded max depth"},
	} {
		_, err := manifest.Parse("in", []byte(tt.source))
		if assert.ErrorContains(t, err, tt.want, "%.200s", tt.source) {
			assert.NotContains(t, err.Error(), "hunter2")
		}
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func TestAnEndlessDocumentIsRefused(t *testing.T) {
	for _, start := range []string{"a: ", `{"a": "`, `{"kind": "List", "items": [{"a": "`} {
		rest := &endless{text: strings.Repeat("x", 4096)}
		err := manifest.Read("in", io.MultiReader(strings.NewReader(start), rest), manifest.Collect(nil))
		require.ErrorContains(t, err, "larger than the limit of 16 MiB")
		assert.Less(t, rest.read, manifest.MaxDocument+1<<20)
	}
}

func TestLongInputsAreStreamedPastThatLimit(t *testing.T) {
	padded := `{"apiVersion": "v1", "kind": "Pod", "a": "` + strings.Repeat("x", 1<<20) + `"}`
	enough := errors.New("enough")
	for start, item := range map[string]string{`{"apiVersion": "v1", "items": [`: padded + ",", "": "---\n" + padded + "\n"} {
		visited := 0
		err := manifest.Read("in", io.MultiReader(strings.NewReader(start), &endless{text: item}), func(*unstructured.Unstructured) error {
			if visited++; visited == 20 {
				return enough
			}
			return nil
		})
		assert.Same(t, enough, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(yamlA + "---\n" + yamlB + "a: &a [1]\nb: *a"))
	f.Add([]byte(`{"items": [` + jsonA + `, {}], "kind": "PodList", "apiVersion": "v1"}` + jsonB))
	f.Fuzz(func(t *testing.T, data []byte) {
		objects, _ := manifest.Parse("in", data)
		for _, obj := range objects {
			require.NotEmpty(t, obj.GetKind())
			require.Equal(t, obj, obj.DeepCopy()) // panics on a type that JSON lacks
		}
	})
}
