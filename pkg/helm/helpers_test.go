package helm_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const password = "hunter2hunter2"

func compress(t testing.TB, data string) []byte {
	t.Helper()
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	require.NoError(t, err)
	_, err = w.Write([]byte(data))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return out.Bytes()
}

// record stores a payload as Helm does, for the release "shop".
func record(kind string, revision int, status string, payload []byte) *unstructured.Unstructured {
	stored := base64.StdEncoding.EncodeToString(payload)
	if kind == "Secret" {
		stored = base64.StdEncoding.EncodeToString([]byte(stored))
	}
	obj := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": kind, "data": map[string]any{"release": stored}}}
	obj.SetNamespace("prod")
	obj.SetName(fmt.Sprint("sh.helm.release.v1.shop.v", revision))
	obj.SetLabels(map[string]string{"owner": "helm", "name": "shop", "version": fmt.Sprint(revision), "status": status})
	return obj
}

type hook struct {
	Manifest string            `json:"manifest"`
	LastRun  map[string]string `json:"last_run"`
}

// payload is Helm 3's JSON for a revision that was deployed at 12:00.
func payload(t testing.TB, manifest string, hooks ...hook) string {
	t.Helper()
	data, err := json.Marshal(map[string]any{
		"name": "shop", "manifest": manifest, "hooks": hooks, "config": map[string]string{"password": password},
		"info": map[string]string{"last_deployed": "2026-01-01T13:00:00.5+01:00", "deleted": "", "description": "cannot patch " + password},
	})
	require.NoError(t, err)
	return string(data)
}

func config(value, annotations string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings, namespace: prod, annotations: {" + annotations + "}}\ndata: {key: " + value + "}\n"
}
