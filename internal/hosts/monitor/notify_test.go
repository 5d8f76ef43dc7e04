package monitor

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/model/release"
)

// notification-controller takes two Events with the same message and token for one.
func TestAFailureThatComesBackHasANewToken(t *testing.T) {
	for name, tt := range map[string]struct {
		group             string
		annotations, want map[string]string
	}{
		"no annotations": {"helm.toolkit.fluxcd.io", nil, map[string]string{}},
		"annotations": {
			"kustomize.toolkit.fluxcd.io",
			map[string]string{"event.toolkit.fluxcd.io/team": "shop", "note": "private"},
			map[string]string{"event.toolkit.fluxcd.io/team": "shop"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			n, err := newNotifier("http://127.0.0.1/")
			require.NoError(t, err)
			rel := &release.Release{Object: &unstructured.Unstructured{}}
			rel.Object.SetAPIVersion(tt.group + "/v1")
			rel.Object.SetAnnotations(tt.annotations)

			token := func(since int64) string {
				n.send(t.Context(), rel, time.Unix(since, 0), corev1.EventTypeWarning, "ReleaseFailed", "the same fault")
				metadata, key := (<-n.queue).Metadata, tt.group+"/token"
				token := metadata[key]
				delete(metadata, key)
				assert.Equal(t, tt.want, metadata)
				return token
			}
			first := token(1)
			assert.Equal(t, first, token(1), "within one failure")
			assert.NotEqual(t, first, token(2), "in the next")
		})
	}
}
