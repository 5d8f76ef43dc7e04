package diff_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/base/diff"
)

func TestWhatWasAddedByHand(t *testing.T) {
	const (
		edit     = "manager: kubectl-edit"
		ownsSize = `f:spec: {f:size: {}}`
		replicas = `f:spec: {f:replicas: {}}`
		ownsEnv  = `f:spec: {f:containers: {'k:{"name":"a"}': {f:env: {'k:{"name":"X"}': {.: {}, f:name: {}, f:value: {}}}}}}`
	)
	for _, tc := range []struct {
		name, kind, desired, live, entry, owned string
		opts                                    diff.Options
		want, patch                             string
	}{
		{"a field", custom, `spec: {a: 1}`, `spec: {a: 1, size: 2}`, edit, ownsSize, diff.Options{}, "spec.size", `{"spec":{"size":null}}`},
		{"beside a change", custom, `spec: {a: 0}`, `spec: {a: 1, size: 2}`, edit, ownsSize, diff.Options{}, "spec.a spec.size", `{"spec":{"a":0,"size":null}}`},
		{"by a controller", custom, ``, `spec: {size: 2}`, "manager: operator", ownsSize, diff.Options{}, "", ""},
		{"by kubectl apply", custom, ``, `spec: {size: 2}`, "manager: kubectl-client-side-apply", ownsSize, diff.Options{}, "", ""},
		{"since put in the manifest", custom, `spec: {size: 2}`, `spec: {size: 2}`, edit, ownsSize, diff.Options{}, "", ""},
		{"ignored, so not there", custom, ``, `spec: {}`, edit, ownsSize, diff.Options{}, "", ""},
		{"set back to zero", custom, ``, `spec: {size: 0}`, edit, ownsSize, diff.Options{}, "", ""},
		{"in another manifest", custom, ``, `spec: {size: 2}`, edit, ownsSize, diff.Options{SkipAdded: true}, "", ""},
		{"the status", custom, ``, `status: {a: 1}`, edit, `f:status: {f:a: {}}`, diff.Options{}, "", ""},
		{"scaled to zero", deploy, ``, `spec: {replicas: 0}`, "manager: kubectl, subresource: scale", replicas, diff.Options{}, "spec.replicas", `{"spec":{"replicas":null}}`},
		{"and back to the default", deploy, ``, `spec: {replicas: 1}`, edit, replicas, diff.Options{}, "", ""},
		{
			"the defaults of what the manifest has since gained", deploy, `spec: {strategy: {rollingUpdate: {maxSurge: 2}}}`,
			`spec: {strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 25%}}}`, edit,
			`f:spec: {f:strategy: {f:rollingUpdate: {.: {}, f:maxSurge: {}, f:maxUnavailable: {}}}}`, diff.Options{}, "", "",
		},
		{"and autoscaled", deploy, ``, `spec: {replicas: 3}`, edit, replicas, diff.Options{SkipReplicas: true}, "", ""},
		{"a Secret's key", secret, `stringData: {a: x}`, `data: {a: eA==, b: eQ==}`, edit, `f:data: {f:a: {}, f:b: {}}`, diff.Options{}, "data.b", `{"data":{"b":null}}`},
		{
			"an item", pod, container(`env: [{name: A}]`), container(`env: [{name: A}, {name: X, value: v}, {name: INJECTED}]`), edit, ownsEnv,
			diff.Options{HideValues: true}, "spec.containers[name=a].env[name=X]", `{"spec":{"containers":"[redacted]"}}`,
		},
		{
			"an item of a list that is owned whole", custom, `spec: {l: [{name: a}]}`, `spec: {l: [{name: a}, {name: b}]}`, edit, `f:spec: {f:l: {}}`,
			diff.Options{}, "spec.l", `{"spec":{"l":[{"name":"a"}]}}`,
		},
		{"a map that others filled", pod, ``, `spec: {overhead: {cpu: 1}}`, edit, `f:spec: {f:overhead: {}}`, diff.Options{}, "", ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			desired := object(t, tc.kind, tc.desired)
			live := object(t, tc.kind, tc.live+", metadata: {managedFields: [{"+tc.entry+", fieldsV1: {"+tc.owned+"}}]}")
			desiredBefore, liveBefore := runtime.DeepCopyJSON(desired), runtime.DeepCopyJSON(live)
			found, patch := diff.Compare(desired, live, tc.opts)
			var paths []string
			for _, d := range found {
				paths = append(paths, d.Path)
			}
			assert.Equal(t, tc.want, strings.Join(paths, " "))
			encoded, err := json.Marshal(patch)
			require.NoError(t, err)
			assert.Equal(t, tc.patch, strings.TrimPrefix(string(encoded), "null"))
			assert.Equal(t, desiredBefore, desired)
			assert.Equal(t, liveBefore, live)
		})
	}
}
