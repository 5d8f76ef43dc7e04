package bundle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/base/identity"
	"github.com/celhealth/celhealth/pkg/bundle"
)

func TestAnEditByHandIsDriftOnlyFromAManifest(t *testing.T) {
	live := parse(t, doc("example.com/v1", "Widget", "shop/a", "managedFields: [{manager: kubectl-edit, fieldsV1: {f:spec: {f:size: {}}}}]",
		"spec: {replicas: 1, size: 2}\nstatus: {phase: Up}"))
	named := func(namespace string) objects {
		return objects{identity.Stub(bundle.Ref{APIVersion: "example.com/v1", Kind: "Widget", Namespace: namespace, Name: "a"})}
	}
	for name, tt := range map[string]struct {
		desired objects
		want    string
	}{
		"a manifest":             {parse(t, widget("shop/a", "Up", 1)), "InProgress Modified"},
		"a name":                 {named(""), "Current Matched"},
		"a name and a namespace": {named("shop"), "Current Matched"},
	} {
		t.Run(name, func(t *testing.T) {
			v := assess(t, bundle.Set{Desired: tt.desired, Live: live, Namespace: "shop"}, bundle.Options{})
			assert.Equal(t, "Widget/shop/a "+tt.want, outline(v))
		})
	}
}
