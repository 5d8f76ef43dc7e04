package snapshot_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/model/snapshot"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// judge returns the items by name, and requires that a stream and a whole set agree on their statuses.
func judge(t *testing.T, objects []*unstructured.Unstructured) map[string]bundle.Item {
	t.Helper()
	now := func() time.Time { return time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC) }
	ev, err := health.New(nil, health.Options{DefaultsFor: packs.AllFor, Now: now})
	require.NoError(t, err)
	var stream snapshot.Stream
	for _, obj := range objects {
		require.NoError(t, stream.Add(t.Context(), ev, obj, bundle.Options{}))
	}
	items, err := stream.Items(t.Context(), ev, bundle.Options{})
	require.NoError(t, err)
	whole, err := snapshot.Assess(t.Context(), ev, bundle.Set{Live: objects}, bundle.Options{})
	require.NoError(t, err)
	byName := map[string]bundle.Item{}
	for i, item := range items {
		require.Equal(t, objects[i].GetName(), item.Name)
		require.Equal(t, whole.Items[i].Status, item.Status, item.Name)
		byName[item.Name] = item
	}
	return byName
}

func TestACauseCanComeBeforeOrAfter(t *testing.T) {
	data, err := os.ReadFile("../../../testdata/rollout/stuck.yaml")
	require.NoError(t, err)
	objects, err := manifest.Parse("stuck.yaml", data)
	require.NoError(t, err)
	forwards := judge(t, objects)["web"]
	assert.Equal(t, health.ReasonCauseFailed, forwards.Reason)
	assert.Contains(t, forwards.CauseMessage, "ImagePullBackOff")

	slices.Reverse(objects)
	assert.Equal(t, forwards, judge(t, objects)["web"])
}

func TestOnlyAKindThatWasReadWholeHasMissingObjects(t *testing.T) {
	for classes, want := range map[int]string{0: "", 1: "caused by StorageClass/last: not found", 5000: "caused by StorageClass/last: not found"} {
		documents := []string{"{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: ns, name: claim}, spec: {storageClassName: last}, status: {phase: Pending}}"}
		for i := range classes {
			documents = append(documents, fmt.Sprintf("{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: c%d}}", i))
		}
		objects, err := manifest.Parse("test", []byte(strings.Join(documents, "\n---\n")))
		require.NoError(t, err)
		assert.Equal(t, want, judge(t, objects)["claim"].CauseMessage, classes)
	}
}
