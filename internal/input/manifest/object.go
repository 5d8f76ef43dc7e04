package manifest

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// CheckType returns an error unless object has an apiVersion and a kind.
func CheckType(object map[string]any) error {
	for _, key := range []string{"apiVersion", "kind"} {
		if s, _ := object[key].(string); s == "" {
			return fmt.Errorf("not a Kubernetes object: %s is missing or not a string", key)
		}
	}
	return nil
}

// IsWatchEvent reports whether a mapping wraps an object, as a watch does.
func IsWatchEvent(mapping map[string]any) bool {
	return mapping["kind"] == nil && (mapping["object"] != nil || mapping["type"] == "BOOKMARK")
}

func checkObject(object map[string]any) error {
	if IsWatchEvent(object) {
		return errors.New("this is a watch event, not an object; give a watch or a recording to celhealth replay")
	}
	if err := CheckType(object); err != nil {
		return err
	}
	obj := &unstructured.Unstructured{Object: object}
	if strings.HasSuffix(obj.GetKind(), "List") && object["items"] != nil && obj.GetName() == "" {
		return errors.New("the items of a List must be a list")
	}
	return nil
}

// Objects returns the items of a List, or else the one object that mapping is.
func Objects(mapping map[string]any) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	d := decoder{visit: func(object map[string]any) error {
		objects = append(objects, &unstructured.Unstructured{Object: object})
		return checkObject(object)
	}}
	err := d.emit(mapping)
	return objects, err
}
