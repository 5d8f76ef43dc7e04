package statefile_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/command/statefile"
	"github.com/celhealth/celhealth/pkg/health"
)

// observe starts a timer for the named object.
func observe(t *testing.T, name string) func(*health.History) error {
	return func(history *health.History) error {
		evaluator, err := health.New([]health.Rule{{APIVersion: "v1", Current: "true", Failed: "true", Suppress: &health.Suppress{When: "false"}}}, health.Options{})
		if err != nil {
			return err
		}
		obj := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Pod", "metadata": map[string]any{"name": name}}}
		_, err = evaluator.Observe(t.Context(), history, obj)
		return err
	}
}

func quiet(string) {}

func entries(t *testing.T, path string) (n int) {
	t.Helper()
	require.NoError(t, statefile.Update(t.Context(), path, quiet, func(h *health.History) error { n = h.Len(); return nil }))
	return n
}

func TestConcurrentUpdatesLoseNothing(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "state.json"), filepath.Join(dir, "link.json")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	require.NoError(t, os.Symlink(path, link))
	var wg sync.WaitGroup
	for i := range 20 {
		wg.Go(func() {
			assert.NoError(t, statefile.Update(t.Context(), []string{path, link}[i%2], quiet, observe(t, fmt.Sprint(i))))
		})
	}
	wg.Wait()
	assert.Equal(t, 20, entries(t, path))
}

// Since the old file is never written to, no kill can leave it half written.
func TestTheOldFileIsReplacedNotRewritten(t *testing.T) {
	dir := t.TempDir()
	path, old := filepath.Join(dir, "state.json"), filepath.Join(dir, "old.json")
	require.NoError(t, statefile.Update(t.Context(), path, quiet, observe(t, "a")))
	require.NoError(t, os.Link(path, old))
	require.NoError(t, statefile.Update(t.Context(), path, quiet, observe(t, "b")))
	assert.Equal(t, 1, entries(t, old))
	assert.Equal(t, 2, entries(t, path))
}

func TestAFailedRunSavesNothing(t *testing.T) {
	path, failure := filepath.Join(t.TempDir(), "state.json"), errors.New("bad input")
	err := statefile.Update(t.Context(), path, quiet, func(h *health.History) error { return errors.Join(observe(t, "a")(h), failure) })
	require.ErrorIs(t, err, failure)
	assert.NoFileExists(t, path)
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for content, want := range map[string]string{`{"version": 1, "entr`: "corrupt", `{"version": 99}`: "newer celhealth", "kind: Pod": "corrupt"} {
		path := filepath.Join(t.TempDir(), "state.json")
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		err := statefile.Update(t.Context(), path, quiet, observe(t, "a"))
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, path)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, content, string(after))
	}
}

func TestALinkStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("volume/work", 0o700))
	require.NoError(t, os.Symlink("volume/work", "work"))
	require.NoError(t, os.Symlink("../state.json", "work/link.json"))
	for i, name := range []string{"before the file exists", "and after"} {
		require.NoError(t, statefile.Update(t.Context(), "work/link.json", quiet, observe(t, name)))
		assert.Equal(t, i+1, entries(t, "volume/state.json"))
	}
	require.NoError(t, os.Symlink("loop", "loop"))
	assert.ErrorContains(t, statefile.Update(t.Context(), "loop", quiet, observe(t, "a")), "too many links")
}

func TestARunThatWaitsForTheLockSaysSo(t *testing.T) {
	path, warnings := filepath.Join(t.TempDir(), "state.json"), make(chan string)
	var second sync.WaitGroup
	require.NoError(t, statefile.Update(t.Context(), path, quiet, func(h *health.History) error {
		second.Go(func() {
			assert.NoError(t, statefile.Update(t.Context(), path, func(s string) { warnings <- s }, observe(t, "b")))
		})
		assert.Regexp(t, "another run holds .*state.json.lock", <-warnings)
		return observe(t, "a")(h)
	}))
	second.Wait()
	assert.Equal(t, 2, entries(t, path))
}
