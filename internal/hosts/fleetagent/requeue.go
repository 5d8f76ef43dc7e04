package fleetagent

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
)

// retry is how soon a wake is repeated that led to no look. Fleet only logs some
// of its failures to take one.
const retry = time.Minute

// requeue wakes each BundleDeployment when its verdict may have changed.
type requeue struct {
	wake Wake

	mu  sync.Mutex
	due map[types.NamespacedName]time.Time
}

func newRequeue(wake Wake) *requeue {
	return &requeue{wake: wake, due: map[types.NamespacedName]time.Time{}}
}

// after replaces the time of the next wake.
func (q *requeue) after(name types.NamespacedName, delay time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.due[name] = time.Now().Add(delay)
}

func (q *requeue) forget(name types.NamespacedName) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.due, name)
}

func (q *requeue) all() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for name := range q.due {
		q.due[name] = time.Time{}
	}
}

func (q *requeue) run(ctx context.Context) {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		for _, name := range q.take() {
			if !q.wake(ctx, name) {
				q.forget(name)
			}
		}
	}, time.Second)
}

func (q *requeue) take() (names []types.NamespacedName) {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	for name, due := range q.due {
		if !now.Before(due) {
			names, q.due[name] = append(names, name), now.Add(retry)
		}
	}
	return names
}
