package manifest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/manifest"
)

// denseItem has 100,000 marks, in a string that costs little to parse.
var denseItem = "- apiVersion: v1\n  kind: ConfigMap\n# a comment\n\n  data:\n    a: |\n      - " + strings.Repeat(",", 100_000) + "\n"

func TestALongYAMLListIsReadItemByItem(t *testing.T) {
	want, err := manifest.Parse("in", []byte(denseItem))
	require.NoError(t, err)
	items := strings.Repeat(denseItem, 8)
	for name, source := range map[string]string{
		"as kubectl prints it": "apiVersion: v1\nitems:\n" + items + "kind: List\nmetadata:\n  finalizers:\n  - a\n",
		"indented, with CRLF":  strings.ReplaceAll("---\nkind: List\nitems: # all\n\n"+strings.ReplaceAll("\n"+items, "\n", "\n  "), "\n", "\r\n"),
		"typed":                "apiVersion: v1\nkind: ConfigMapList\nitems:\n" + strings.ReplaceAll(items, " apiVersion: v1\n  kind: ConfigMap", ""),
		"bare":                 "# saved\n" + items,
	} {
		got, err := manifest.Parse("in", []byte(source))
		require.NoError(t, err, name)
		require.Len(t, got, 8, name)
		for _, obj := range got {
			assert.True(t, assert.ObjectsAreEqual(want[0], obj), name)
		}
	}
}

func TestDenseYAMLIsRefusedBeforeItIsParsed(t *testing.T) {
	const limit = "too much YAML to parse at once"
	many, items := strings.Repeat("- a: 1\n", 400_000), strings.Repeat(denseItem, 8)
	for _, tt := range []struct{ source, want string }{
		{many, "item 1: not a Kubernetes object"},
		{yamlB + "spec:\n" + many, limit},
		{yamlB + "items:\n" + items, limit},
		{yamlB + "a: [" + strings.Repeat("1,", 700_000) + "]", limit},
		{"kind: List\nitems:\n- spec:\n" + strings.ReplaceAll(many, "- ", "  - "), limit},
		{yamlB + "a: &a [" + strings.Repeat("1,", 1000) + "]\nb: [" + strings.Repeat("*a,", 1000) + "]", "limit of 1000000 values"},
		{"kind: List\nitems:\n" + items + "metadata: {continue: x}", "one page of a longer list"},
		{"kind: List\nitems:\n" + items + "- a: b\n   c: d\n", "item 9 of a List so long that each item must stand alone: line 60"},
		{"kind: List\nitems:\n- &a " + jsonB + "\n" + items + "- *a\n", "item 10 of a List so long"},
		{"kind: List\nitems:\n" + items + "items:\n- " + jsonB, limit},
	} {
		_, err := manifest.Parse("in", []byte(tt.source))
		assert.ErrorContains(t, err, tt.want, "%.60s", tt.source)
	}
}

func TestDenseJSONIsRefusedBeforeItIsParsed(t *testing.T) {
	const head = `{"apiVersion": "a.io/v1", "kind": "Widget", "spec": `
	dense := head + "[" + strings.Repeat(`{"":0},`, 400_000) + "0]}"
	item := head + "[" + strings.Repeat("0,", 300_000) + "0]}"
	for name, tt := range map[string]struct {
		source  string
		objects int
	}{
		"an object":            {dense, 0},
		"an item":              {`{"apiVersion": "v1", "kind": "List", "items": [` + dense + "]}", 0},
		"marks in a string":    {head + `"\"` + strings.Repeat("{,", 1_000_000) + `"}`, 1},
		"items that each pass": {`{"items": [` + strings.Repeat(item+",", 4) + item + `], "kind": "WidgetList"}`, 5},
	} {
		objects, err := manifest.Parse("in", []byte(tt.source))
		if assert.Len(t, objects, tt.objects, name); tt.objects == 0 {
			assert.ErrorContains(t, err, "too much JSON to parse at once", name)
		} else {
			assert.NoError(t, err, name)
		}
	}
}
