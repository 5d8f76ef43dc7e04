package watched

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"hash/maphash"
	"io"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/celhealth/celhealth/internal/base/secret"
	"github.com/celhealth/celhealth/internal/model/related"
)

// entry is an object as an informer keeps it: compressed JSON, about a tenth the size of its maps.
// It never changes.
type entry struct {
	metav1.PartialObjectMetadata
	topics []uint64
	data   []byte
}

func (e *entry) DeepCopyObject() runtime.Object { return e }

var (
	seed    = maphash.MakeSeed()
	writers = sync.Pool{New: func() any { w, _ := flate.NewWriter(nil, flate.BestSpeed); return w }}
	readers = sync.Pool{New: func() any { return flate.NewReader(nil) }}
)

func hashes(topics []string) []uint64 {
	sums := make([]uint64, len(topics))
	for i, topic := range topics {
		sums[i] = maphash.String(seed, topic)
	}
	return sums
}

func (e *entry) hasAny(topics []uint64) bool {
	return slices.ContainsFunc(topics, func(topic uint64) bool { return slices.Contains(e.topics, topic) })
}

// plain gives a full or a partial object as unstructured content of its own type.
func plain(obj runtime.Object, gvk schema.GroupVersionKind) (*unstructured.Unstructured, error) {
	if whole, ok := obj.(*unstructured.Unstructured); ok {
		whole.SetGroupVersionKind(gvk)
		return whole, nil
	}
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	partial := &unstructured.Unstructured{Object: fields}
	partial.SetGroupVersionKind(gvk)
	partial.Object = secret.Redact(partial.Object) // kubectl copies a Secret's data into an annotation
	return partial, err
}

func newEntry(from runtime.Object, gvk schema.GroupVersionKind) (*entry, error) {
	if e, ok := from.(*entry); ok {
		return e, nil
	}
	obj, err := plain(from, gvk)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	w := writers.Get().(*flate.Writer)
	defer writers.Put(w)
	w.Reset(&data)
	err = errors.Join(json.NewEncoder(w).Encode(obj.Object), w.Close())
	e := &entry{topics: hashes(related.TopicsOf(obj)), data: bytes.Clone(data.Bytes())}
	e.Namespace, e.Name, e.ResourceVersion = obj.GetNamespace(), obj.GetName(), obj.GetResourceVersion()
	return e, err
}

func (e *entry) object() (*unstructured.Unstructured, error) {
	r := readers.Get().(io.Reader)
	defer readers.Put(r)
	if err := r.(flate.Resetter).Reset(bytes.NewReader(e.data), nil); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(r)
	obj := &unstructured.Unstructured{}
	return obj, errors.Join(err, utiljson.Unmarshal(data, &obj.Object))
}
