package hosts_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/clusterreader"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/engine"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/event"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/statusreaders"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/cli-utils/pkg/kstatus/watcher"
	"sigs.k8s.io/cli-utils/pkg/object"

	"github.com/celhealth/celhealth/internal/e2e/harness"
	"github.com/celhealth/celhealth/pkg/kstatus"
	"github.com/celhealth/celhealth/pkg/packs"
)

func TestKstatusFollowsAWindow(t *testing.T) {
	t.Parallel()
	type follow = func(context.Context, *site, engine.StatusReader, object.ObjMetadataSet) <-chan event.Event
	for name, start := range map[string]follow{
		"poller": func(ctx context.Context, s *site, reader engine.StatusReader, ids object.ObjMetadataSet) <-chan event.Event {
			poller := polling.NewStatusPoller(s.Client, s.Client.RESTMapper(), polling.Options{CustomStatusReaders: []engine.StatusReader{reader}})
			return poller.Poll(ctx, ids, polling.PollOptions{PollInterval: 250 * time.Millisecond})
		},
		"watcher": func(ctx context.Context, s *site, reader engine.StatusReader, ids object.ObjMetadataSet) <-chan event.Event {
			dynamicClient, mapper := dynamic.NewForConfigOrDie(s.Config), s.Client.RESTMapper()
			w := watcher.NewDefaultStatusWatcher(dynamicClient, mapper)
			w.StatusReader = statusreaders.NewStatusReader(mapper, reader)
			w.ResyncPeriod = 2 * time.Second
			return w.Watch(ctx, ids, watcher.Options{})
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, harness.HostBroken)
			newReader, err := kstatus.NewStatusReader(nil, kstatus.Options{Defaults: packs.Defaults(), Annotations: shortWindow()})
			require.NoError(t, err)

			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			var seen []*event.ResourceStatus
			for e := range start(ctx, s, newReader(s.Client.RESTMapper()), object.ObjMetadataSet{object.UnstructuredToObjMetadata(s.host)}) {
				if e.Type == event.ResourceUpdateEvent {
					if seen = append(seen, e.Resource); e.Resource.Status != status.InProgressStatus {
						cancel()
					}
				}
			}
			require.NotEmpty(t, seen)
			assert.Equal(t, status.InProgressStatus, seen[0].Status)
			assert.Equal(t, status.FailedStatus, seen[len(seen)-1].Status)
			assert.Contains(t, seen[len(seen)-1].Message, harness.HostFault)
		})
	}
}

func TestKstatusNamesThePodsCause(t *testing.T) {
	t.Parallel()
	s := bareSite(t, harness.Workloads(t))
	deployment := s.Create(t, s.namespace, harness.Deployment("web", 1, harness.ImageMissing))
	newReader, err := kstatus.NewStatusReader(nil, kstatus.Options{CauseRules: packs.AllFor})
	require.NoError(t, err)
	poller := polling.NewStatusPoller(s.Client, s.Client.RESTMapper(), polling.Options{
		CustomStatusReaders:  []engine.StatusReader{newReader(s.Client.RESTMapper())},
		ClusterReaderFactory: engine.ClusterReaderFactoryFunc(clusterreader.NewDirectClusterReader),
	})

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var named *event.ResourceStatus
	for e := range poller.Poll(ctx, object.ObjMetadataSet{object.UnstructuredToObjMetadata(deployment)}, polling.PollOptions{PollInterval: time.Second}) {
		if e.Resource != nil && strings.Contains(e.Resource.Message, harness.ImageMissing) {
			named = e.Resource
			cancel()
		}
	}
	require.NotNil(t, named)
	assert.Equal(t, status.InProgressStatus, named.Status)
	assert.NotEmpty(t, named.GeneratedResources, "the host's own findings are kept")
}
