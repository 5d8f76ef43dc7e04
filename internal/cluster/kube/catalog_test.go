package kube_test

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/cluster/kube"
	"github.com/celhealth/celhealth/internal/cluster/kubetest"
)

func TestTypesNamed(t *testing.T) {
	for _, tc := range []struct {
		name, down string
		want       []string
		wantErr    string
		absent     bool
	}{
		{name: "widget", want: []string{"Widget"}},
		{name: "all", want: []string{"Pod", "Deployment", "ReplicaSet", "CronJob", "Job", "Widget"}},
		{name: "gadgets", wantErr: `no resource type "gadgets"`, absent: true},
		{name: "pods", down: "batch/v1", want: []string{"Pod"}},
		{name: "all", down: "batch/v1", want: []string{"Pod", "Deployment", "ReplicaSet", "Widget"}, wantErr: `"batch" is registered but not available, and may hold more of "all"`},
		{name: "jobs", down: "batch/v1", wantErr: `may hold the type "jobs"`},
		{name: "jobs.batch", down: "batch/v1", wantErr: "not available"},
		{name: "gadgets.example.com", down: "batch/v1", wantErr: "no resource type", absent: true},
		{name: "pods", down: "v1", wantErr: "discovery lacks Kubernetes' own API groups"},
	} {
		t.Run(tc.name+" without "+tc.down, func(t *testing.T) {
			c := kubetest.New(t)
			if tc.down != "" {
				c.Fail(errProxy404, "discover "+tc.down)
			}
			types, err := c.Snapshot(t.Context()).TypesNamed(tc.name)
			var kinds []string
			for _, typ := range types {
				kinds = append(kinds, typ.Kind)
			}
			assert.Equal(t, tc.want, kinds)
			switch {
			case tc.wantErr == "":
				assert.NoError(t, err)
			case tc.absent:
				assert.ErrorIs(t, err, kube.ErrNoType)
			default:
				assert.NotErrorIs(t, err, kube.ErrNoType)
			}
			if tc.wantErr != "" {
				assert.ErrorContains(t, err, tc.wantErr)
			}
		})
	}
}

func TestFollowFindsATypeThatComesLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := kubetest.New(t)
		c.Serve(kubetest.Widget, false)
		r := c.Follow(t.Context())
		_, err := r.TypeOf(kubetest.Widget.GroupVersionKind)
		require.ErrorIs(t, err, kube.ErrNoType)

		c.Serve(kubetest.Widget, true)
		<-r.Changed()
		found, err := r.TypeOf(kubetest.Widget.GroupVersionKind)
		require.NoError(t, err)
		assert.Equal(t, kubetest.Widget, found)
	})
}
