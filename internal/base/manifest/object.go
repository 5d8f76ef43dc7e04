package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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
	if strings.HasPrefix(obj.GetKind(), "ENC[") || strings.HasPrefix(obj.GetName(), "ENC[") {
		return errors.New("the whole object is encrypted with SOPS; decrypt it first, as sops decrypt does")
	}
	if strings.HasSuffix(obj.GetKind(), "List") && object["items"] != nil && obj.GetName() == "" {
		return errors.New("the items of a List must be a list")
	}
	return checkReply(obj)
}

// checkReply refuses the answers of an API server that have a kind, but not the
// object's status. To kstatus each of them is Current.
func checkReply(obj *unstructured.Unstructured) error {
	if group := obj.GroupVersionKind().Group; group != "" && group != metav1.GroupName {
		return nil
	}
	switch kind := obj.GetKind(); kind {
	case "Table", "PartialObjectMetadata":
		return fmt.Errorf("a %s leaves out the status; get whole objects, as kubectl get -o json does", kind)
	case "Status":
		// Its message can quote a Secret.
		reason, _, _ := unstructured.NestedString(obj.Object, "reason")
		return fmt.Errorf("this is the API server's reply to a request (%s), not an object", cmp.Or(reason, "a Status"))
	case "APIVersions", "APIGroup", "APIGroupList", "APIResourceList":
		return fmt.Errorf("an %s describes the API, and holds no objects", kind)
	}
	return nil
}

// listItems tells a List from an object of a kind such as AccessList, which has
// a name and may have a field called items.
func listItems(object map[string]any) ([]any, bool) {
	obj := &unstructured.Unstructured{Object: object}
	itemKind, endsInList := strings.CutSuffix(obj.GetKind(), "List")
	value, present := object["items"]
	items, isList := value.([]any)
	if !endsInList || (!isList && (value != nil || (!present && itemKind != ""))) {
		return nil, false
	}
	// Charts do give their Lists names.
	holdsItsKind := slices.ContainsFunc(items, func(item any) bool {
		inner, _ := item.(map[string]any)
		return inner["kind"] == itemKind
	})
	return items, obj.GetName() == "" || itemKind == "" || isCore(object) || holdsItsKind
}

// No object of the core group has a field called items.
func isCore(object map[string]any) bool { return object["apiVersion"] == "v1" }

func checkWhole(list map[string]any) error {
	page := &unstructured.Unstructured{Object: list}
	if left := page.GetRemainingItemCount(); page.GetContinue() != "" || (left != nil && *left > 0) {
		return errors.New("this is one page of a longer list (it has metadata.continue); list without a limit, or with kubectl get")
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
