package kstatus_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/kstatus"
)

func ExampleNewStatusReader() {
	rules := []health.Rule{{
		APIVersion: "example.com/v1",
		Kind:       "Database",
		Current:    "status.phase == 'Running'",
		Failed:     "status.phase == 'Error'",
		Message:    "status.reason",
		Grace:      &health.Grace{Period: &metav1.Duration{Duration: 5 * time.Minute}},
	}}
	now := time.Date(2026, 6, 9, 12, 0, 0, 0, time.UTC)
	newReader, err := kstatus.NewStatusReader(rules, kstatus.Options{Now: func() time.Time { return now }})
	if err != nil {
		log.Fatal(err)
	}
	// A poller takes this in polling.Options.CustomStatusReaders, with its own mapper.
	reader := newReader(meta.NewDefaultRESTMapper(nil))

	database := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.com/v1",
		"kind":       "Database",
		"status":     map[string]any{"phase": "Error", "reason": "disk full"},
	}}
	for range 2 {
		rs, err := reader.ReadStatusForObject(context.Background(), nil, database)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %s\n", rs.Status, rs.Message)
		now = now.Add(5 * time.Minute)
	}
	// Output:
	// InProgress: disk full; failing since 2026-06-09T12:00:00Z, grace ends at 2026-06-09T12:05:00Z
	// Failed: disk full; failing since 2026-06-09T12:00:00Z, grace ended at 2026-06-09T12:05:00Z
}
