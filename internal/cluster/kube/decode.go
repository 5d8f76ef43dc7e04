package kube

import (
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
)

var errNotAList = errors.New("the server's answer is not a list of objects")

// newDynamic is client-go's dynamic client, but decodes a list once. Its own
// decoder makes several passes, which is most of the time that a large scan takes.
func newDynamic(config *rest.Config) (dynamic.Interface, error) {
	config = dynamic.ConfigFor(config)
	config.ContentType, config.AcceptContentTypes = runtime.ContentTypeJSON, runtime.ContentTypeJSON
	config.NegotiatedSerializer = listSerializer{config.NegotiatedSerializer}
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, err
	}
	return dynamic.New(client), nil
}

type listSerializer struct{ runtime.NegotiatedSerializer }

func (s listSerializer) DecoderToVersion(d runtime.Decoder, version runtime.GroupVersioner) runtime.Decoder {
	return listDecoder{s.NegotiatedSerializer.DecoderToVersion(d, version)}
}

type listDecoder struct{ others runtime.Decoder }

func (d listDecoder) Decode(data []byte, defaults *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	list, ok := into.(*unstructured.UnstructuredList)
	if !ok {
		return d.others.Decode(data, defaults, into)
	}
	if err := utiljson.Unmarshal(data, &list.Object); err != nil {
		return nil, nil, err
	}
	items, ok := list.Object["items"].([]any)
	if list.GetKind() == "" || (!ok && list.Object["items"] != nil) {
		return nil, nil, errNotAList
	}
	delete(list.Object, "items")
	list.Items = make([]unstructured.Unstructured, len(items))
	for i := range items {
		item := &list.Items[i]
		if item.Object, ok = items[i].(map[string]any); !ok {
			return nil, nil, errNotAList
		}
		// The items of a built-in kind leave their type to the list.
		if item.GetKind() == "" && item.GetAPIVersion() == "" {
			item.SetAPIVersion(list.GetAPIVersion())
			item.SetKind(strings.TrimSuffix(list.GetKind(), "List"))
		}
	}
	return list, new(list.GroupVersionKind()), nil
}
