package cli_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var appResources = []string{"deployments", "replicasets", "pods", "services", "endpointslices", "ingresses", "configmaps", "secrets"}

// multiplied serves apps copies of the namespace's apps "healthy" and "failing",
// which are the objects whose names begin so. Every nth is failing, or none for 0.
func (p place) multiplied(t testing.TB, apps, nth int) place {
	return p.via(p.Proxy(t, func(w http.ResponseWriter, r *http.Request, upstream http.Handler) {
		if !slices.Contains(appResources, path.Base(r.URL.Path)) || r.URL.Query().Get("labelSelector") == "owner=helm" {
			upstream.ServeHTTP(w, r)
			return
		}
		app, _ := strconv.Atoi(r.URL.Query().Get("continue"))
		r.URL.RawQuery = ""
		r.Header.Set("Accept-Encoding", "identity")
		original := httptest.NewRecorder()
		upstream.ServeHTTP(original, r)
		var list struct {
			APIVersion, Kind string
			Items            []json.RawMessage
		}
		assert.NoError(t, json.Unmarshal(original.Body.Bytes(), &list))

		var copies []string
		for ; app < apps && len(copies) < 500; app++ {
			name := "healthy"
			if nth > 0 && app%nth == 0 {
				name = "failing"
			}
			rename := strings.NewReplacer(name, fmt.Sprint("app-", app), `"uid":"`, fmt.Sprint(`"uid":"`, app, "-"))
			for _, item := range list.Items {
				if strings.Contains(string(item), `"name":"`+name) {
					copies = append(copies, rename.Replace(string(item)))
				}
			}
		}
		next := ""
		if app < apps {
			next = strconv.Itoa(app)
		}
		w.Header().Set("Content-Type", jsonType)
		_, _ = fmt.Fprintf(w, `{"apiVersion":%q,"kind":%q,"metadata":{"continue":%q},"items":[%s]}`, list.APIVersion, list.Kind, next, strings.Join(copies, ","))
	}))
}
