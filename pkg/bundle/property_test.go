package bundle_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/command/report"
	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/fleet"
	"github.com/celhealth/celhealth/pkg/health"
)

func forSeeds(t *testing.T, n uint64, property func(r *rand.Rand, seed string)) {
	t.Helper()
	for seed := range n {
		property(rand.New(rand.NewPCG(seed, 0)), fmt.Sprint("seed ", seed))
	}
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func shuffled[T any](r *rand.Rand, list []T) []T {
	list = slices.Clone(list)
	r.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// randomSet draws from few names, so that objects, hooks and revisions collide.
func randomSet(t *testing.T, r *rand.Rand) bundle.Set {
	t.Helper()
	object := func() string {
		id := "a/" + pick(r, "w", "x")
		return pick(r,
			widget(id, pick(r, "Up", "Up", "Up", "Up", "Busy", "Broken", "Flaky", "null"), r.IntN(3)),
			config(id, pick(r, "x", "z"), pick(r, "", "", "helm.sh/hook: post-install", "helm.sh/hook: test", `helm.sh/hook: post-upgrade, helm.sh/hook-weight: "1"`)),
			record(id, 8+r.IntN(4), pick(r, "deployed", "deployed", "failed", "superseded", "pending-upgrade")),
			hpa(id, "", fmt.Sprint("maxReplicas: ", 1+r.IntN(2))),
		)
	}
	set := bundle.Set{Namespace: "a", Unreadable: map[bundle.Ref]error{}}
	for range r.IntN(7) {
		obj := parse(t, object())[0]
		if r.IntN(4) > 0 {
			set.Live = append(set.Live, obj)
		}
		if r.IntN(2) > 0 {
			set.Desired = append(set.Desired, obj)
		}
		if r.IntN(20) == 0 {
			set.Unreadable[bundle.RefOf(obj)] = errors.New("forbidden")
		}
	}
	for r.IntN(5) == 0 {
		set.Problems = append(set.Problems, bundle.Problem{Message: pick(r, "a", "b"), Terminal: r.IntN(2) == 0})
	}
	return set
}

func TestOrderDoesNotMatter(t *testing.T) {
	statuses := map[health.Status]bool{}
	forSeeds(t, 300, func(r *rand.Rand, seed string) {
		set := randomSet(t, r)
		want := assess(t, set, bundle.Options{History: new(health.History)})
		set.Desired, set.Live, set.Problems = shuffled(r, set.Desired), shuffled(r, set.Live), shuffled(r, set.Problems)
		got := assess(t, set, bundle.Options{History: new(health.History)})
		require.ElementsMatch(t, want.Items, got.Items, seed)
		require.Equal(t, fleet.StatusOf(want), fleet.StatusOf(got), seed)
		require.Equal(t, want.Status == health.Current, fleet.StatusOf(got).Display.State == fleet.Ready, seed)
		want.Items, got.Items = nil, nil
		require.Equal(t, want, got, seed)
		statuses[got.Status] = true
	})
	require.Len(t, statuses, 4)
}

func TestAddingNeverImproves(t *testing.T) {
	rank := func(v bundle.Verdict) int {
		return slices.Index([]health.Status{health.Current, health.InProgress, health.Unknown, health.Failed}, v.Status)
	}
	forSeeds(t, 300, func(r *rand.Rand, seed string) {
		v := assess(t, randomSet(t, r), bundle.Options{})
		status := pick(r, health.Current, health.InProgress, health.NotFound, health.Terminating, health.Unknown, health.Failed, "Novel")
		withItem := bundle.Summarize(append(slices.Clip(v.Items), bundle.Item{Result: health.Result{Status: status}}), v.Problems...)
		require.GreaterOrEqual(t, rank(withItem), rank(v), seed)
		require.Equal(t, v.Status == health.Current && status == health.Current, withItem.Status == health.Current, seed)

		withProblem := bundle.Summarize(v.Items, append(v.Problems, bundle.Problem{Message: "reported", Terminal: r.IntN(2) == 0})...)
		require.GreaterOrEqual(t, rank(withProblem), max(rank(v), 1), seed)
		require.Contains(t, withProblem.Message, "reported", seed)
	})
}

// fieldNames are those that the comparison treats specially, put in any place and with any type.
var fieldNames = []string{
	"spec", "template", "containers", "ports", "port", "containerPort", "name", "env", "value", "resources", "limits", "cpu",
	"tolerations", "args", "data", "stringData", "replicas", "webhooks", "clientConfig", "caBundle", "rules", "metadata", "labels", "finalizers",
}

func randomValue(r *rand.Rand, depth int) any {
	switch kind := r.IntN(5); {
	case depth == 0 || kind == 0:
		return pick[any](r, nil, "", "a", "b", "1000m", "1h", "eA==", int64(0), int64(80), 0.5, true, false)
	case kind == 1:
		list := make([]any, r.IntN(4))
		for i := range list {
			list[i] = randomValue(r, depth-1)
		}
		return list
	default:
		fields := map[string]any{}
		for range r.IntN(5) {
			fields[pick(r, fieldNames...)] = randomValue(r, depth-1)
		}
		return fields
	}
}

func withExtraFields(r *rand.Rand, value any) any {
	switch value := value.(type) {
	case []any:
		list := make([]any, len(value))
		for i := range value {
			list[i] = withExtraFields(r, value[i])
		}
		return list
	case map[string]any:
		fields := map[string]any{}
		// The server never stores stringData, which would overwrite data.
		if key := pick(r, fieldNames...); key != "stringData" {
			fields[key] = randomValue(r, 2)
		}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if fields[key] = value[key]; key != "stringData" {
				fields[key] = withExtraFields(r, value[key])
			}
		}
		return fields
	default:
		return value
	}
}

func TestExtraLiveFieldsAreNotDrift(t *testing.T) {
	ev := evaluator(t)
	forSeeds(t, 2000, func(r *rand.Rand, seed string) {
		body := map[string]any{"spec": map[string]any{
			"containers": []any{randomValue(r, 3), randomValue(r, 3)}, "ports": []any{randomValue(r, 1), randomValue(r, 1), randomValue(r, 1)},
		}}
		body[pick(r, fieldNames...)] = randomValue(r, 5)
		desired := &unstructured.Unstructured{Object: body}
		live := &unstructured.Unstructured{Object: withExtraFields(r, body).(map[string]any)}
		kind := pick(r, [2]string{"v1", "Pod"}, [2]string{"v1", "Service"}, [2]string{"v1", "Secret"}, [2]string{"apps/v1", "Deployment"},
			[2]string{"admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration"}, [2]string{"example.com/v1", "Widget"})
		for _, obj := range (objects{desired, live}) {
			obj.Object["apiVersion"], obj.Object["kind"], obj.Object["metadata"] = kind[0], kind[1], map[string]any{"name": "a"}
		}
		set := bundle.Set{Desired: objects{desired}, Live: objects{live}}
		before := bundle.Set{Desired: objects{desired.DeepCopy()}, Live: objects{live.DeepCopy()}}
		v, err := bundle.Assess(t.Context(), ev, set, bundle.Options{})
		require.NoError(t, err, seed)
		require.Len(t, v.Items, 1, seed)
		require.Nil(t, v.Items[0].Drift, seed)
		require.Equal(t, before, set, seed)
	})
}

func TestNoSecretValueIsShown(t *testing.T) {
	const password, pin = "hunter2hunter2", "90817263"
	encode := func(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }
	rules, err := health.ParseRules("rules", []byte(`[{apiVersion: v1, kind: Secret, current: "int(data.a) > 0", message: "string(data.a)"}]`))
	require.NoError(t, err)
	prying, err := health.New(rules, health.Options{})
	require.NoError(t, err)
	// Removing the kind before the comparison must not make a Secret an ordinary object.
	noKind, err := fleet.ParseOptions("fleet.yaml", []byte(`diff: {comparePatches: [{apiVersion: v1, kind: Secret, jsonPointers: [/kind]}]}`))
	require.NoError(t, err)
	drifted := 0
	forSeeds(t, 300, func(r *rand.Rand, seed string) {
		secret := func() objects {
			value := func() string {
				return pick(r, password, password+"x", encode(password), pin, pin+"1", "["+password+"]", "{"+password+": b}", "[{name: "+password+"}]")
			}
			annotation := pick(r, "kubectl.kubernetes.io/last-applied-configuration", "example.com/copy")
			return parse(t, doc("v1", "Secret", "a/s", fmt.Sprintf(`annotations: {%s: '{"data":"%s"}'}`, annotation, value()),
				fmt.Sprintf(pick(r, "data: {a: %s}", "stringData: {a: %s}", "data: {b: x}\nstringData: {a: %s}", "data: [%s]"), value())))
		}
		opts := pick(r, bundle.Options{}, noKind)
		opts.Explain = true
		v, err := bundle.Assess(t.Context(), pick(r, prying, evaluator(t)), bundle.Set{Desired: secret(), Live: secret()}, opts)
		require.NoError(t, err, seed)
		var out bytes.Buffer
		for _, write := range []func(io.Writer, bundle.Verdict) error{report.Table, report.JSON, report.YAML, report.Fleet} {
			require.NoError(t, write(&out, v))
		}
		if drift := v.Items[0].Drift; drift != nil {
			drifted++
			fmt.Fprintf(&out, "%+v", *drift)
		}
		for _, value := range []string{password, encode(password)[:12], pin} {
			require.NotContains(t, out.String(), value, seed)
		}
	})
	require.Greater(t, drifted, 100)
}
