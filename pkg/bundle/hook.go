package bundle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// hook is the events at which Helm creates an object. It is empty for an object
// of the manifest.
type hook []string

func annotation(obj *unstructured.Unstructured, key string) string {
	value, _, _ := unstructured.NestedString(obj.Object, "metadata", "annotations", key)
	return value
}

// words reads an annotation that is a list separated by commas.
func words(obj *unstructured.Unstructured, key string) []string {
	return strings.FieldsFunc(strings.ToLower(annotation(obj, key)), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

func hookOf(obj *unstructured.Unstructured) hook { return words(obj, "helm.sh/hook") }

func (h hook) exists() bool { return len(h) > 0 }

func (h hook) runsAt(events ...string) bool {
	return slices.ContainsFunc(h, func(event string) bool { return slices.Contains(events, event) })
}

// outsideRollout is true of hooks that run at no install, upgrade or rollback, such as tests.
func (h hook) outsideRollout() bool {
	return h.exists() && !h.runsAt("pre-install", "post-install", "pre-upgrade", "post-upgrade", "pre-rollback", "post-rollback")
}

// outsideRollout reports whether the member is only such a hook.
func (m *member) outsideRollout() bool {
	return m.isHook() && !slices.ContainsFunc(m.hooks, func(obj *unstructured.Unstructured) bool { return !hookOf(obj).outsideRollout() })
}

func (m *member) isHook() bool { return len(m.desired) == 0 && len(m.hooks) > 0 }

// replacements returns the hooks that have the last word on an object of the
// manifest: those of the highest weight among the ones that run after it is
// applied. Rollbacks are rare, so only live can show that such a hook has run.
func (m *member) replacements(live *unstructured.Unstructured) []*unstructured.Unstructured {
	rolledBack := live != nil && hookOf(live).runsAt("post-rollback")
	var last []*unstructured.Unstructured
	for _, obj := range m.hooks {
		h := hookOf(obj)
		switch replaces := h.runsAt("post-install", "post-upgrade") || rolledBack && h.runsAt("post-rollback"); {
		case !replaces:
		case len(last) == 0 || weight(obj) > weight(last[0]):
			last = []*unstructured.Unstructured{obj}
		case weight(obj) == weight(last[0]):
			last = append(last, obj)
		}
	}
	return last
}

// weight is 0 when the annotation is not a number, as in Helm.
func weight(obj *unstructured.Unstructured) int {
	n, _ := strconv.Atoi(annotation(obj, "helm.sh/hook-weight"))
	return n
}

func deletedOnSuccess(obj *unstructured.Unstructured) bool {
	return slices.Contains(words(obj, "helm.sh/hook-delete-policy"), "hook-succeeded")
}
