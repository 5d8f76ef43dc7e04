package monitor_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/runtime/cel"
	celtypes "github.com/google/cel-go/common/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/celhealth/celhealth/internal/e2e/harness"
)

// gate evaluates what export prints as Flux does, and gives the parent's verdict.
func (r *release) gate() func() status.Status {
	t := r.t
	out, err := exec.CommandContext(t.Context(), r.command(t).Path, "export", "--gate", strings.ToLower(r.kind), "-o", "json").Output()
	require.NoError(t, err)
	var spec struct {
		DependsOn        []struct{ ReadyExpr string }
		HealthCheckExprs []kustomize.CustomHealthCheck
	}
	require.NoError(t, json.Unmarshal(out, &spec))
	ready, err := cel.NewExpression(spec.DependsOn[0].ReadyExpr, cel.WithCompile(), cel.WithOutputType(celtypes.BoolType), cel.WithStructVariables("self", "dep"))
	require.NoError(t, err)
	parent, err := cel.NewStatusEvaluator(&spec.HealthCheckExprs[0].HealthCheckExpressions)
	require.NoError(t, err)
	return func() status.Status {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(r.get(t))
		require.NoError(t, err)
		passes, err := ready.EvaluateBoolean(t.Context(), map[string]any{"dep": fields, "self": map[string]any{}})
		require.NoError(t, err)
		result, err := parent.Evaluate(t.Context(), &unstructured.Unstructured{Object: fields})
		require.NoError(t, err)
		require.Equal(t, passes, result.Status == status.CurrentStatus, "the two gates differ")
		return result.Status
	}
}

func await(t *testing.T, gate func() status.Status, want status.Status) {
	t.Helper()
	for end := time.Now().Add(patience); gate() != want; time.Sleep(tick) {
		require.True(t, time.Now().Before(end), "the gate never became %s", want)
	}
}

// Invariant 16, and the same of a failure.
func TestNoApplyPassesOrFailsOnAStoppedMonitorsVerdict(t *testing.T) {
	for _, kind := range kinds {
		for hostStatus, verdict := range map[string]status.Status{harness.HostPivoted: status.CurrentStatus, harness.HostBroken: status.FailedStatus} {
			t.Run(kind+" "+verdict.String(), func(t *testing.T) {
				s := newSite(t)
				host := s.host(t, "a", hostStatus)
				r := s.release(t, kind, "app", hostRules(""))
				gate, random := r.gate(), rand.New(rand.NewPCG(16, uint64(len(kind)+len(verdict))))
				require.Equal(t, status.InProgressStatus, gate())
				for round := range 3 {
					r.afterWrite = nil
					m := s.monitor(t)
					// A failure of this apply, and not one that it inherits.
					s.PatchStatus(t, host, harness.HostPivoted)
					r.apply("1", host)
					await(t, gate, status.CurrentStatus)
					s.PatchStatus(t, host, hostStatus)
					await(t, gate, verdict)
					m.stop()

					writes := 0
					r.afterWrite = func() {
						writes++
						require.Equal(t, status.InProgressStatus, gate(), "after write %d of round %d", writes, round)
					}
					for step := range 12 {
						version := fmt.Sprint(1 + random.IntN(2)) // so there are reverts, and the same again
						if step > 0 && random.IntN(4) == 0 {
							r.edit(fmt.Sprintf("{spec: {interval: %dm}}", 11+12*round+step))
							r.afterWrite()
						}
						r.begin(version)
						r.finish(version, random.IntN(4) > 0, host)
					}
					require.Greater(t, writes, 24)
				}
			})
		}
	}
}

func TestAMonitorBetweenFluxsTwoWritesOpensNoGate(t *testing.T) {
	for _, kind := range kinds {
		for _, version := range []string{"2", "1"} {
			t.Run(kind+" at "+version, func(t *testing.T) {
				s := newSite(t)
				s.monitor(t)
				old, added := s.host(t, "old", harness.HostHealthy), s.host(t, "added", harness.HostProvisioning)
				r := s.release(t, kind, "app").apply("1", old)
				gate := r.gate()
				await(t, gate, status.CurrentStatus)

				r.begin(version)
				r.afterWrite = func() {
					for end := time.Now().Add(aWhile); time.Now().Before(end); time.Sleep(tick) {
						require.Equal(t, status.InProgressStatus, gate(), r.state(t))
					}
				}
				r.finish(version, true, old, added)
				r.becomes("Unknown Progressing BareMetalHost/.*/added is InProgress")
				s.PatchStatus(t, added, harness.HostHealthy)
				await(t, gate, status.CurrentStatus)
			})
		}
	}
}

// stalling holds back a watch's events while stalled is set.
type stalling struct {
	http.ResponseWriter
	stalled *atomic.Bool
}

func (w stalling) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w stalling) Write(p []byte) (int, error) {
	for w.stalled.Load() {
		time.Sleep(tick)
	}
	return w.ResponseWriter.Write(p)
}

func TestTheFirstTrueDoesNotRestOnACacheThatLags(t *testing.T) {
	s := newSite(t)
	var stalled atomic.Bool
	defer stalled.Store(false)
	s.via(s.Proxy(t, func(w http.ResponseWriter, req *http.Request, upstream http.Handler) {
		if strings.HasSuffix(req.URL.Path, "/baremetalhosts") && req.URL.Query().Has("watch") {
			w = stalling{w, &stalled}
		}
		upstream.ServeHTTP(w, req)
	})).monitor(t)
	host := s.host(t, "a", harness.HostHealthy)
	r := s.release(t, helmRelease, "app").apply("1", host)
	r.becomes("True Healthy")

	stalled.Store(true)
	s.PatchStatus(t, host, harness.HostProvisioning)
	r.apply("2", host).becomes("Unknown Progressing")
	r.edit("{metadata: {annotations: {look: again}}}")
	r.stays("Unknown Progressing")
	stalled.Store(false)
	s.PatchStatus(t, host, harness.HostHealthy)
	r.becomes("True Healthy")
}

func TestAnOldFailureDoesNotAbortItsFix(t *testing.T) {
	s := newSite(t)
	s.monitor(t)
	host := s.host(t, "a", harness.HostBroken)
	r := s.release(t, helmRelease, "app", hostRules(""), "{spec: {timeout: 10s}}").apply("1", host)
	gate := r.gate()
	await(t, gate, status.FailedStatus)

	r.apply("2", host).becomes("False FailedBeforeApply .*" + harness.HostFault + ".*; applied")
	assert.Equal(t, status.InProgressStatus, gate())
	await(t, gate, status.FailedStatus) // the fix did not work in time
	s.PatchStatus(t, host, harness.HostPivoted)
	await(t, gate, status.CurrentStatus)
}
