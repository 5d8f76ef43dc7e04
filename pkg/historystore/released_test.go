package historystore_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/kubernetes/typed/core/v1/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/historystore"
)

// Each release's configmap.yaml is what its store wrote for its history.json.
func TestAReleasedConfigMapLoadsWhole(t *testing.T) {
	paths, err := filepath.Glob("../../internal/acceptance/testdata/release-*/configmap.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		var stored corev1.ConfigMap
		require.NoError(t, yaml.UnmarshalStrict(data, &stored))
		tracker := clienttesting.NewObjectTracker(scheme.Scheme, scheme.Codecs.UniversalDecoder())
		require.NoError(t, tracker.Add(&stored))
		core := &fake.FakeCoreV1{Fake: new(clienttesting.Fake)}
		core.AddReactor("*", "*", clienttesting.ObjectReaction(tracker))

		var got, want health.History
		store := historystore.New(core.ConfigMaps(stored.Namespace), stored.Name, &got)
		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- store.Start(ctx) }()
		require.NoError(t, store.Wait(ctx))
		stop()
		require.NoError(t, <-stopped)

		data, err = os.ReadFile(strings.Replace(path, "configmap.yaml", "history.json", 1))
		require.NoError(t, err)
		require.NoError(t, want.UnmarshalJSON(data))
		require.Positive(t, want.Len())
		wantJSON, err := want.MarshalJSON()
		require.NoError(t, err)
		gotJSON, err := got.MarshalJSON()
		require.NoError(t, err)
		assert.JSONEq(t, string(wantJSON), string(gotJSON), path)
	}
}
