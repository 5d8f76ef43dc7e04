package related

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/celhealth/celhealth/pkg/health"
)

// A topic is a key by which narrow needs and objects find each other: every
// object that answers a need shares a topic with it. So an index by topic gives
// both the answer to a need, and the needs that a change affects.

const (
	anyNamespace = "*"
	noNamespace  = ""
)

// TopicsFor returns the topics of the objects that may answer a need.
func TopicsFor(need health.Need) []string {
	key := ""
	switch {
	case need.Name != "":
		key = "name " + need.Name
	case need.Owner != "":
		key = "owner " + need.Owner
	default:
		requirements, _ := labels.ParseToRequirements(need.LabelSelector)
		for _, r := range requirements {
			if op := r.Operator(); op == selection.Equals || op == selection.DoubleEquals {
				key = "label " + r.Key() + "=" + r.ValuesUnsorted()[0]
			}
		}
	}
	if need.Namespace == "" {
		return []string{topic(need.GroupKind(), anyNamespace, key)}
	}
	return []string{topic(need.GroupKind(), need.Namespace, key), topic(need.GroupKind(), noNamespace, key)}
}

// TopicsOf returns the topics of an object.
func TopicsOf(obj *unstructured.Unstructured) []string {
	kind := obj.GroupVersionKind().GroupKind()
	name := nameOf(obj, IsEvent(kind))
	if IsEvent(kind) {
		kind.Group = ""
	}
	keys := []string{"", "name " + name}
	for _, owner := range obj.GetOwnerReferences() {
		keys = append(keys, "owner "+owner.Name)
	}
	for label, value := range obj.GetLabels() {
		keys = append(keys, "label "+label+"="+value)
	}
	topics := make([]string, 0, 2*len(keys))
	for _, key := range keys {
		topics = append(topics, topic(kind, obj.GetNamespace(), key), topic(kind, anyNamespace, key))
	}
	return topics
}

func topic(kind schema.GroupKind, namespace, key string) string {
	return kind.Kind + "." + kind.Group + "/" + namespace + "/" + key
}

// Index finds values by their topics. The zero value is ready.
type Index[V comparable] struct {
	byTopic map[string]map[V]struct{}
	topics  map[V][]string
}

// Set replaces a value's topics. With none, the value is forgotten.
func (x *Index[V]) Set(v V, topics []string) {
	for _, topic := range x.topics[v] {
		if delete(x.byTopic[topic], v); len(x.byTopic[topic]) == 0 {
			delete(x.byTopic, topic)
		}
	}
	if delete(x.topics, v); len(topics) == 0 {
		return
	}
	if x.topics == nil {
		x.byTopic, x.topics = map[string]map[V]struct{}{}, map[V][]string{}
	}
	x.topics[v] = topics
	for _, topic := range topics {
		if x.byTopic[topic] == nil {
			x.byTopic[topic] = map[V]struct{}{}
		}
		x.byTopic[topic][v] = struct{}{}
	}
}

// Topics returns a value's.
func (x *Index[V]) Topics(v V) []string { return x.topics[v] }

// Has reports whether any value has one of the topics.
func (x *Index[V]) Has(topics []string) bool {
	return slices.ContainsFunc(topics, func(topic string) bool { return x.byTopic[topic] != nil })
}

// Find returns the values that have any of the topics, each once, in no order.
func (x *Index[V]) Find(topics []string) []V {
	found := map[V]struct{}{}
	for _, topic := range topics {
		maps.Copy(found, x.byTopic[topic])
	}
	return slices.Collect(maps.Keys(found))
}
