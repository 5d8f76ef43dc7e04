package lists_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/hosts/lists"
	"github.com/celhealth/celhealth/pkg/health"
)

// server has a number of Pods, and notes each request as its selector or "whole".
type server struct {
	pods     int
	err      error
	mu       sync.Mutex
	requests []string
}

func (s *server) fetch(ctx context.Context, need health.Need, limit int) ([]*unstructured.Unstructured, error) {
	s.mu.Lock()
	s.requests = append(s.requests, cmp.Or(need.LabelSelector, "whole"))
	s.mu.Unlock()
	select {
	case <-time.After(time.Millisecond):
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if need.LabelSelector == "" && s.pods > limit {
		return nil, health.ErrPartial
	}
	return nil, s.err
}

func pods(app int) health.Need {
	return health.Need{APIVersion: "v1", Kind: "Pod", Namespace: "ns", LabelSelector: fmt.Sprint("app=", app)}
}

func TestAKindIsReadWholeOnlyWhereThatCostsLess(t *testing.T) {
	for inNamespace, want := range map[int]int{200: 1, 5200: 100} {
		synctest.Test(t, func(t *testing.T) {
			s, cache := &server{pods: inNamespace}, new(lists.Cache)
			for range 20 {
				s.requests = nil
				time.Sleep(5 * time.Second)
				poll := time.Now().Add(-time.Nanosecond)
				for app := range 100 {
					require.NoError(t, cache.Get(t.Context(), pods(app), poll, s.fetch).Err)
				}
			}
			assert.Len(t, s.requests, want, "beside %d Pods", inNamespace)
		})
	}
}

func TestAskersShareARequestButNotEachOthersEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, cache := new(server), new(lists.Cache)
		hasty, cancel := context.WithTimeout(t.Context(), time.Microsecond)
		defer cancel()
		var wg sync.WaitGroup
		wg.Go(func() { assert.Error(t, cache.Get(hasty, pods(0), time.Time{}, s.fetch).Err) })
		synctest.Wait()
		for range 10 {
			wg.Go(func() { assert.NoError(t, cache.Get(t.Context(), pods(0), time.Time{}, s.fetch).Err) })
		}
		wg.Wait()
		assert.Len(t, s.requests, 2)

		time.Sleep(lists.MaxAge + time.Second)
		s.err = errors.New("down")
		assert.Error(t, cache.Get(t.Context(), pods(0), time.Time{}, s.fetch).Err)
	})
}
