package cli_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/command/cli"
	"github.com/celhealth/celhealth/internal/e2e/harness"
)

type fault func(w http.ResponseWriter, r *http.Request, upstream http.Handler)

func answer(code int, contentType, body string) fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", contentType)
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body)
	}
}

// answerAs has the real server send another form of the right answer.
func answerAs(kinds ...string) fault {
	return func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		r.Header.Set("Accept", "application/json;g=meta.k8s.io;v=v1;as="+strings.Join(kinds, ",application/json;g=meta.k8s.io;v=v1;as="))
		upstream.ServeHTTP(w, r)
	}
}

const jsonType = "application/json"

var faults = map[string]fault{
	"401":               answer(401, "text/plain", "Unauthorized"),
	"403":               answer(403, jsonType, `{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"Forbidden","code":403}`),
	"a plain 404":       answer(404, "text/plain", "404 page not found"),
	"a 404 Status":      answer(404, jsonType, `{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"NotFound","details":{},"code":404}`),
	"410":               answer(410, jsonType, `{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"Expired","code":410}`),
	"503":               answer(503, "text/plain", "no upstream"),
	"no body":           answer(200, jsonType, ""),
	"an empty object":   answer(200, jsonType, "{}"),
	"empty discovery":   answer(200, jsonType+";g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList", `{"apiVersion":"apidiscovery.k8s.io/v2","kind":"APIGroupDiscoveryList","items":[]}`),
	"a Status, success": answer(200, jsonType, `{"apiVersion":"v1","kind":"Status","status":"Success"}`),
	"a login page":      answer(200, "text/html", "<html>Sign in</html>"),
	"a Table":           answerAs("Table"),
	"only metadata": func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if r.URL.Query().Has("limit") {
			answerAs("PartialObjectMetadataList")(w, r, upstream)
		} else {
			answerAs("PartialObjectMetadata")(w, r, upstream)
		}
	},
	"half an answer": func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		whole := httptest.NewRecorder()
		r.Header.Set("Accept-Encoding", "identity")
		upstream.ServeHTTP(whole, r)
		answer(whole.Code, whole.Header().Get("Content-Type"), whole.Body.String()[:whole.Body.Len()/2])(w, r, nil)
	},
}

// faultyProxy pages lists one object at a time, and fails one request.
type faultyProxy struct {
	// oldDiscovery makes the client ask each API group by itself.
	oldDiscovery bool

	mu     sync.Mutex
	seen   map[string]bool
	target string
	fault  fault
}

func (f *faultyProxy) serve(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
	query, request := r.URL.Query(), r.URL.Path
	if query.Has("limit") {
		query.Set("limit", "1")
		r.URL.RawQuery = query.Encode()
	}
	if query.Has("continue") {
		request += " after the first page"
	}
	if f.oldDiscovery && (request == "/api" || request == "/apis") {
		r.Header.Set("Accept", jsonType)
	}
	f.mu.Lock()
	f.seen[request] = true
	target, fault := f.target, f.fault
	f.mu.Unlock()
	if request == target && !isWatch(r) {
		fault(w, r, upstream)
	} else {
		upstream.ServeHTTP(w, r)
	}
}

// stopOnWrite ends a wait at its first line of progress.
type stopOnWrite context.CancelFunc

func (stop stopOnWrite) Write(p []byte) (int, error) {
	stop()
	return len(p), nil
}

// runInProcess is for a test that runs the command hundreds of times.
func (p place) runInProcess(t *testing.T, args []string) (int, verdict) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var out bytes.Buffer
	code := cli.Run(ctx, append(args, "--kubeconfig", p.Kubeconfig, "-n", p.namespace, "-o", "json"), nil, &out, stopOnWrite(stop))
	var v verdict
	require.NoError(t, json.Unmarshal(out.Bytes(), &v), "exit %d", code)
	return code, v
}

// worthFailing leaves out most of the many API groups and kinds that hold nothing here.
var worthFailing = regexp.MustCompile(`^/api(s|/v1)?$|/(batch|policy)/v1$|/(jobs|pods)\b|/namespaces/[^/]+$`)

// Each command has one unhealthy object among healthy ones, so that losing sight
// of it would give exit code 0.
func TestNoFailedRequestImprovesAVerdict(t *testing.T) {
	t.Parallel()
	p := newPlace(t)
	job := func(name string) string {
		return `{apiVersion: batch/v1, kind: Job, metadata: {name: ` + name + `}, spec: {ttlSecondsAfterFinished: 3600,
  template: {spec: {restartPolicy: Never, containers: [{name: once, image: once}]}}}}`
	}
	const service = "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {clusterIP: None}}"
	p.install(t, p.Helm(t, p.namespace), service, job("done"), job("failed"))
	p.PatchStatus(t, p.object("batch/v1", "Job", "done"), jobComplete)
	p.PatchStatus(t, p.object("batch/v1", "Job", "failed"), `{startTime: "2026-01-01T00:00:00Z", failed: 1,
  conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True"}]}`)
	p.Create(t, p.namespace, deployment("web"))
	p.scaleWeb(t, 5)
	manifest := file(t, service, job("done"), job("failed"))
	getOnly := p.cluster.User(t, p.namespace, allow("*", "get"))

	for _, tc := range []struct {
		name, args   string
		code         int
		access       *harness.Access
		oldDiscovery bool
	}{
		{"a category", "status all", exitFailed, p.Access, false},
		{"a category, group by group", "status all", exitFailed, p.Access, true},
		{"types", "status svc,jobs", exitFailed, p.Access, false},
		{"a file", "status -f " + manifest, exitFailed, p.Access, false},
		{"a file, group by group", "status -f " + manifest, exitFailed, p.Access, true},
		{"a file, with only get", "status -f " + manifest, exitFailed, getOnly, false},
		{"drift", "status -f " + file(t, deployment("web")), exitNotYet, p.Access, false},
		{"a release", "release web", exitFailed, p.Access, false},
		{"a wait", "wait -f " + manifest, exitFailed, p.Access, false},
		{"a deletion", "wait --for delete -f " + file(t, job("failed")), exitNotYet, p.Access, false},
		{"a deletion, with only get", "wait --for delete jobs.batch/failed", exitNotYet, getOnly, false},
		{"a scan", "scan", exitFailed, p.Access, false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			proxy := &faultyProxy{oldDiscovery: tc.oldDiscovery, seen: map[string]bool{}}
			p, args := p.via(tc.access.Proxy(t, proxy.serve)), slices.Clip(strings.Fields(tc.args))
			code, truth := p.runInProcess(t, args)
			require.Equal(t, tc.code, code, truth.Message)

			proxy.mu.Lock()
			requests := slices.Sorted(maps.Keys(proxy.seen))
			proxy.mu.Unlock()
			if len(requests) > 15 {
				requests = slices.DeleteFunc(requests, func(r string) bool { return !worthFailing.MatchString(r) })
			}
			require.GreaterOrEqual(t, len(requests), 3)
			for _, request := range requests {
				for name, fault := range faults {
					proxy.mu.Lock()
					proxy.target, proxy.fault = request, fault
					proxy.mu.Unlock()
					code, v := p.runInProcess(t, args)
					assert.Contains(t, []int{tc.code, exitNotYet}, code, "%s for %s: %s", name, request, v.Message)
					for _, row := range v.rows() {
						if strings.HasSuffix(row, " Current") {
							assert.Contains(t, truth.rows(), row, "%s for %s", name, request)
						}
					}
				}
			}
			t.Log(len(requests), "requests, each failed in", len(faults), "ways")
		})
	}
}
