package watched

import (
	"errors"
	"net/http"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
)

// ErrNoType is for a kind that the cluster does not serve.
var ErrNoType = errors.New("the cluster does not serve its kind")

// Rediscover is how long a kind that was not found is not sought again.
const Rediscover = 5 * time.Second

// types resolves kinds. The mapper asks the server whenever it misses, and never forgets a kind.
type types struct {
	config *rest.Config
	client *http.Client
	missed *lru.Cache // schema.GroupKind to miss

	mu     sync.Mutex
	mapper meta.RESTMapper
}

type miss struct {
	at  time.Time
	err error
}

func (t *types) current() (_ meta.RESTMapper, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.mapper == nil {
		t.mapper, err = apiutil.NewDynamicRESTMapper(t.config, t.client)
	}
	return t.mapper, err
}

func (t *types) forget() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.mapper = nil
}

// Type resolves a kind at its preferred version. A miss from before notBefore is not trusted.
func (t *types) Type(kind schema.GroupKind, notBefore time.Time) (*meta.RESTMapping, error) {
	if last, ok := t.missed.Get(kind); ok {
		if last := last.(miss); time.Since(last.at) < Rediscover && last.at.After(notBefore) {
			return nil, last.err
		}
	}
	mapper, err := t.current()
	if err != nil {
		return nil, err
	}
	asked := time.Now()
	mapping, err := mapper.RESTMapping(kind)
	if meta.IsNoMatchError(err) {
		err = ErrNoType
	}
	if err != nil {
		t.missed.Add(kind, miss{asked, err})
	}
	return mapping, err
}
