package bundle_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/pkg/bundle"
)

func TestObjectsThatAreGone(t *testing.T) {
	type docs = []string
	state := func(metadata, phase string) string {
		return doc("example.com/v1", "Widget", "a/w", metadata, "status: {phase: "+phase+"}")
	}
	job := func(metadata, status string) string {
		return doc("batch/v1", "Job", "a/j", metadata, "spec: {ttlSecondsAfterFinished: 0}\nstatus: {"+status+"}")
	}
	const (
		complete = `succeeded: 1, conditions: [{type: Complete, status: "True"}]`
		owned    = "ownerReferences: [{kind: Pool, name: p, controller: true}]"
		lost     = "Widget/a/w NotFound Missing"
		finished = "Job/a/j Current NotRequired"
		noJob    = "Job/a/j NotFound Missing"
	)
	jobRef := bundle.Ref{APIVersion: "batch/v1", Kind: "Job", Namespace: "a", Name: "j"}
	for _, tc := range []struct {
		name                   string
		desired, live, earlier docs
		set                    bundle.Set
		items, message         string
	}{
		{name: "unhealthy", earlier: docs{state("", "Busy")}, items: lost, message: "went away"},
		{name: "Current", earlier: docs{state("", "Busy"), state("", "Up")}},
		{name: "Current until its deletion began", earlier: docs{state("", "Up"), state(deleting, "Busy")}},
		{name: "Current only while being deleted", earlier: docs{state("", "Busy"), state(deleting, "Up")}, items: lost},
		{name: "only ever seen being deleted", earlier: docs{state(deleting, "Up")}, items: lost},
		{name: "Current under another UID", earlier: docs{state("uid: a", "Up"), state("uid: b, "+deleting, "Up")}, items: lost},
		{name: "with a controller", earlier: docs{state(owned, "Busy")}},
		{name: "a hook", earlier: docs{state("annotations: {helm.sh/hook: pre-install}", "Busy")}},
		{name: "back again", earlier: docs{state("", "Busy")}, live: docs{state("", "Up")}, items: "Widget/a/w Current Matched"},
		{name: "desired, though Current", desired: docs{state("", "x")}, earlier: docs{state("", "Up")}, items: lost, message: "does not exist"},
		{
			name: "hidden by a failed read", earlier: docs{state("", "Busy")},
			set: bundle.Set{Unreadable: map[bundle.Ref]error{{Kind: "widgets"}: errors.New("down")}}, items: "widgets Unknown Unreadable",
		},
		{name: "absent for a reason", set: bundle.Set{Absent: map[bundle.Ref]string{jobRef: "no\ntype"}}, items: noJob, message: "no type"},

		{name: "a Job never seen", desired: docs{job("", "")}, items: finished},
		{name: "a Job not applied yet", desired: docs{job("", "")}, set: bundle.Set{Unapplied: true}, items: noJob},
		{name: "a Job without its type", desired: docs{job("", "")}, set: bundle.Set{Absent: map[bundle.Ref]string{jobRef: "no type"}}, items: noJob},
		{name: "a Job seen running", desired: docs{job("", "")}, earlier: docs{job("", "")}, items: noJob, message: "went away"},
		{name: "a Job that finished as it went", desired: docs{job("", "")}, earlier: docs{job("", ""), job(deleting, complete)}, items: finished},
		{name: "a Job that is only named", desired: docs{doc("batch/v1", "Job", "a/j", "", "")}, earlier: docs{job("", complete)}, items: finished},
		{
			name: "a Job seen running, beside a failed read", desired: docs{job("", "")}, earlier: docs{job("", "")},
			set: bundle.Set{Unreadable: map[bundle.Ref]error{{Kind: "widgets"}: errors.New("down")}}, items: noJob + ", widgets Unknown Unreadable",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			tc.set.Desired, tc.set.Live, tc.set.Earlier = parse(t, tc.desired...), parse(t, tc.live...), parse(t, tc.earlier...)
			v := assess(t, tc.set, bundle.Options{})
			assert.Equal(t, tc.items, outline(v))
			assert.Contains(t, v.Message, tc.message)
		})
	}
}
