package helm_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"log"
	"os"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/pkg/bundle"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/helm"
)

// Helm installed everything, but could not update its record afterwards.
func Example() {
	// A controller would list the Secrets that match helm.Selector("shop").
	data, err := os.ReadFile("../../testdata/pending-install/record.yaml")
	if err != nil {
		log.Fatal(err)
	}
	records := []*unstructured.Unstructured{{}}
	if err := yaml.Unmarshal(data, records[0]); err != nil {
		log.Fatal(err)
	}
	now := time.Date(2026, 3, 1, 9, 1, 0, 0, time.UTC)
	ev, err := health.New(nil, health.Options{Now: func() time.Time { return now }})
	if err != nil {
		log.Fatal(err)
	}

	release, err := helm.Decode(helm.Newest("shop", records))
	if err != nil {
		log.Fatal(err)
	}
	set := release.Set()
	set.Live = set.Desired // a controller would fetch each of set.Refs()
	for range 2 {
		verdict, err := release.Assess(context.Background(), ev, set, bundle.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(now.Format(time.Kitchen), release.Status, verdict.Status)
		now = now.Add(verdict.RequeueAfter)
	}
	// Output:
	// 9:01AM pending-install InProgress
	// 9:15AM pending-install Failed
}

// The chart has a Job with only a generateName, so the caller has to list Jobs.
func ExampleRelease_Unnamed() {
	stored := `{"name": "shop", "manifest": "{apiVersion: batch/v1, kind: Job, metadata: {generateName: migrate-}}"}`
	release, err := helm.Decode(&unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "ConfigMap",
		"metadata": map[string]any{
			"namespace": "prod", "name": "sh.helm.release.v1.shop.v1",
			"labels": map[string]any{"owner": "helm", "name": "shop", "version": "1", "status": "deployed"},
		},
		"data": map[string]any{"release": base64.StdEncoding.EncodeToString([]byte(stored))},
	}})
	if err != nil {
		log.Fatal(err)
	}
	for _, ref := range release.Unnamed() {
		fmt.Println("list each", ref.Kind, "in", ref.Namespace)
	}
	// Output: list each Job in prod
}
