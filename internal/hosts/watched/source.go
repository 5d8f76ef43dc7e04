package watched

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	toolscache "k8s.io/client-go/tools/cache"
)

// source stands between an informer and the server. It is for the reflector's goroutine.
type source struct {
	toolscache.ListerWatcherWithContext
	gvk      schema.GroupVersionKind
	fail     context.CancelCauseFunc
	watching chan struct{} // closed when the first watch starts
	once     sync.Once
	blind    *time.Timer
}

// IsWatchListSemanticsUnSupported has the informer call list.
func (*source) IsWatchListSemanticsUnSupported() bool { return true }

// list reads the newest state, and shrinks each page before it asks for the next.
func (s *source) list(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	all := &metav1.List{}
	for opts := (metav1.ListOptions{Limit: pageSize}); ; {
		page, err := s.ListWithContext(ctx, opts)
		if err == nil {
			err = meta.EachListItem(page, func(obj runtime.Object) error {
				e, err := newEntry(obj, s.gvk)
				all.Items = append(all.Items, runtime.RawExtension{Object: e})
				return err
			})
		}
		if err != nil {
			s.fail(err)
			return nil, err
		}
		listMeta := page.(metav1.ListInterface)
		if all.ResourceVersion, opts.Continue = listMeta.GetResourceVersion(), listMeta.GetContinue(); opts.Continue == "" {
			return all, nil
		}
	}
}

func (s *source) watch(ctx context.Context, opts metav1.ListOptions) (watch.Interface, error) {
	w, err := s.WatchWithContext(ctx, opts)
	switch {
	case err == nil:
		s.once.Do(func() { close(s.watching) })
		if s.blind != nil {
			s.blind.Stop()
			s.blind = nil
		}
	case apierrors.IsForbidden(err) || apierrors.IsNotFound(err) || apierrors.IsMethodNotSupported(err):
		s.fail(err)
	case s.blind == nil:
		s.blind = time.AfterFunc(maxBlind, func() { s.fail(err) })
	}
	return w, err
}
