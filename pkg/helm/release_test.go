package helm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/helm"
)

func TestNewest(t *testing.T) {
	other, lookalike := record("Secret", 50, "deployed", nil), record("Secret", 60, "deployed", nil)
	other.SetLabels(map[string]string{"owner": "helm", "name": "blog", "version": "50"})
	lookalike.SetName("backup")
	records := []*unstructured.Unstructured{record("Secret", 9, "failed", nil), other, nil, record("ConfigMap", 10, "deployed", nil), lookalike, record("Secret", 2, "superseded", nil)}
	assert.Same(t, records[3], helm.Newest("shop", records))
	assert.Nil(t, helm.Newest("mail", records))

	selector, err := labels.Parse(helm.Selector("shop"))
	require.NoError(t, err)
	assert.True(t, selector.Matches(labels.Set(records[0].GetLabels())))
	assert.False(t, selector.Matches(labels.Set(other.GetLabels())))
}

func TestDecode(t *testing.T) {
	ran := func(value, at, phase string) hook {
		return hook{config(value, "helm.sh/hook: post-upgrade"), map[string]string{"started_at": at, "phase": phase}}
	}
	data := payload(t, "---\n# Source: empty.yaml\n---\n"+config("x", ""),
		ran("ran", "2026-01-01T12:00:01Z", "Succeeded"), ran("never", "", ""), ran("earlier", "2026-01-01T11:00:00Z", "Succeeded"), hook{Manifest: config("z", "")},
		hook{Manifest: "kind: Pod # has no apiVersion, and has not run"})
	for name, stored := range map[string]*unstructured.Unstructured{
		"a Secret":     record("Secret", 3, "deployed", compress(t, data)),
		"a ConfigMap":  record("ConfigMap", 3, "deployed", compress(t, data)),
		"without gzip": record("Secret", 3, "deployed", []byte(data)),
	} {
		t.Run(name, func(t *testing.T) {
			before := stored.DeepCopy()
			r, err := helm.Decode(stored)
			require.NoError(t, err)
			assert.Equal(t, []any{"shop", "prod", 3, "deployed"}, []any{r.Name, r.Namespace, r.Revision, r.Status})
			var desired []string
			for _, obj := range r.Set().Desired {
				desired = append(desired, fmt.Sprint(obj.GetName(), " ", obj.Object["data"]))
			}
			assert.Equal(t, []string{"settings map[key:x]", "settings map[key:ran]"}, desired, "of the hooks, only the one that ran in this revision")
			assert.Empty(t, r.Set().Problems)
			assert.Equal(t, before, stored)
		})
	}
}

func TestDecodeRefuses(t *testing.T) {
	holding := func(data string) *unstructured.Unstructured {
		return record("Secret", 1, "deployed", compress(t, data))
	}
	notBase64 := holding("")
	notBase64.Object["data"] = map[string]any{"release": "!" + password}
	// 10 MB a document, which is within the limit on one.
	aliases := "---\napiVersion: v1\nkind: A\na: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a,", 100) + "]\n"
	for _, tc := range []struct {
		name   string
		record *unstructured.Unstructured
		want   string
	}{
		{"nil", nil, "not a record"},
		{"no data", record("Secret", 1, "deployed", nil), "Secret/prod/sh.helm.release.v1.shop.v1: it has no data.release"},
		{"not base64", notBase64, "not base64"},
		{"cut short", record("Secret", 1, "deployed", compress(t, payload(t, ""))[:30]), "cannot be decompressed"},
		{"not JSON", holding(password), "not the JSON of"},
		{"other JSON", holding("{}"), "not the JSON of"},
		{"a bad time", holding(`{"name":"shop","info":{"last_deployed":"` + password + `"}}`), "not the JSON of"},
		{"hooks that are no list", holding(`{"name":"shop","hooks":{}}`), "not the JSON of"},
		{"a bad manifest", holding(payload(t, "a: *"+password)), "manifest: document 1"},
		{"a bad hook", holding(payload(t, "", hook{password, map[string]string{"phase": "Failed"}})), "hook 1: document 1"},
		{"a gzip bomb", holding(strings.Repeat(" ", 33<<20)), "limit of 32 MiB"},
		{"an alias bomb", holding(payload(t, strings.Repeat(aliases, 5))), "limit of 32 MiB"},
		{"an alias bomb in a hook that has not run", holding(payload(t, "", hook{Manifest: strings.Repeat(aliases, 5)})), "limit of 32 MiB"},
		{"too many hooks", holding(`{"name":"shop","hooks":[` + strings.Repeat("{},", 20_000) + `{}]}`), "limit of 20000"},
		{"too many objects", holding(payload(t, strings.Repeat(`{"apiVersion":"v1","kind":"A"}`, 20_001))), "limit of 20000"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			_, err := helm.Decode(tc.record)
			require.ErrorContains(t, err, tc.want)
			assert.NotContains(t, err.Error(), password)
		})
	}
}

func FuzzDecode(f *testing.F) {
	data := payload(f, config("x", ""), hook{config("z", "helm.sh/hook: post-install"), map[string]string{"phase": "Failed"}})
	f.Add([]byte(data))
	f.Add(compress(f, data))
	f.Add([]byte(payload(f, "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, resources: {limits: {cpu: 1e3}}}]}}")))
	ev, err := health.New(nil, health.Options{})
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := helm.Decode(record("Secret", 1, "failed", data))
		if err != nil {
			return
		}
		set := r.Set()
		set.Live = set.Desired
		if v, err := r.Assess(t.Context(), ev, set, bundle.Options{}); err == nil {
			require.Equal(t, health.Failed, v.Status)
		}
	})
}
