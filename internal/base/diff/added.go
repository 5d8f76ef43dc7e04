package diff

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

const added = "is not in the manifest"

// isHandEdit leaves out kubectl's apply, create and replace: they also own the
// server's defaults, and the rest of an object whose manifest is partial.
func isHandEdit(manager, subresource string) bool {
	verb, isKubectl := strings.CutPrefix(manager, "kubectl")
	if subresource != "" {
		return isKubectl && subresource == "scale"
	}
	return isKubectl && slices.Contains([]string{"-edit", "-patch", "-set", "-label", "-annotate", "-rollout", "-scale"}, verb)
}

// A label or an annotation that only prompts a controller, or notes what was done, changes nothing that a manifest
// would keep. Most hold the time at which they were set.
var (
	promptKey = regexp.MustCompile(`^(kubectl\.kubernetes\.io|reconcile\.fluxcd\.io|meta\.helm\.sh|celhealth)/|^kubernetes\.io/change-cause$|` +
		`^app\.kubernetes\.io/managed-by$|(?i:(restart|redeploy)(ed)?(.?at)?|refresh|force.?sync)$`)
	promptValue = regexp.MustCompile(`^(1\d{9}|\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*)$`)
)

// addedByHand extends found and patch by the fields that desired lacks and that a kubectl edit owns.
func (c comparison) addedByHand(found []Difference, patch, desired, live map[string]any, opts Options) ([]Difference, map[string]any) {
	entries, _ := nested(live, "metadata", "managedFields").([]any)
	for _, entry := range entries {
		manager, _ := keyOf(entry, "manager")
		if subresource, _ := keyOf(entry, "subresource"); !isHandEdit(manager, subresource) {
			continue
		}
		set, _ := entry.(map[string]any)["fieldsV1"].(fieldSet)
		live = without(without(without(live, "status"), "metadata", "finalizers"), "metadata", "ownerReferences")
		if opts.SkipReplicas {
			live = without(live, "spec", "replicas")
		}
		var more []Difference
		more, patch = c.addedFields(set, desired, live, patch, rootField(desired))
		for _, d := range more {
			d.Managers = []string{manager}
			found = append(found, d)
		}
	}
	return found, patch
}

// addedFields returns paths relative to f, and f's part of the patch with their removal in it.
func (c comparison) addedFields(set fieldSet, want, got, patch map[string]any, f field) (found []Difference, _ map[string]any) {
	ownedWhole := f.is(reflect.Map) && (f.name == "nodeSelector" || f.name == "selector")
	// An edit that makes a struct owns its defaults too, even once the manifest has caught up with it.
	_, isMade := set["."]
	ownsDefaults := isMade && want != nil && f.is(reflect.Struct)
	for _, key := range slices.Sorted(maps.Keys(got)) {
		owned, ok := set["f:"+key].(fieldSet)
		if !ok && !ownedWhole {
			continue
		}
		var (
			inner   []Difference
			removal any
		)
		switch value := got[key].(type) {
		case map[string]any:
			wanted, _ := want[key].(map[string]any)
			earlier, _ := patch[key].(map[string]any)
			inner, removal = c.addedFields(owned, wanted, value, earlier, f.child(key))
		case []any:
			wanted, _ := want[key].([]any)
			if inner = c.addedItems(owned, wanted, value, f.child(key)); wanted != nil {
				removal = c.show(wanted)
			}
		default:
			if want[key] == nil && !ownsDefaults && isChange(key, value, f) {
				inner = []Difference{{Detail: added}}
			}
		}
		if len(inner) == 0 {
			continue
		}
		if patch == nil {
			patch = map[string]any{}
		}
		found, patch[key] = append(found, under(keySegment(key), step{}, inner)...), removal
	}
	return found, patch
}

// isChange is false of a value that an edit leaves behind when it is undone, and of a prompt.
func isChange(key string, value any, parent field) bool {
	if parent.name == "annotations" || parent.name == "labels" {
		return !promptKey.MatchString(key) && !promptValue.MatchString(fmt.Sprint(value))
	}
	if count, ok := number(value); ok && key == "replicas" && parent.typed() {
		return count != 1
	}
	return !isEmpty(value)
}

func (c comparison) addedItems(set fieldSet, want, got []any, f field) (found []Difference) {
	if len(set) == 0 {
		// The list is owned whole. One that differs otherwise is reported already.
		switch {
		case want == nil && len(got) > 0:
			return []Difference{{Detail: added}}
		case len(got) > len(want) && len(c.lists(want, got, f)) == 0:
			return []Difference{{Detail: lengths(want, got)}}
		}
		return nil
	}
	names := slices.Sorted(maps.Keys(set))
	for _, name := range names[:min(len(names), maxAttributed)] {
		key := itemKey(name)
		at := slices.IndexFunc(got, func(item any) bool { return key != nil && holds(item, key) })
		if at < 0 {
			continue
		}
		owned, _ := set[name].(fieldSet)
		item, _ := got[at].(map[string]any)
		wanted := wantedItem(want, item, key)
		inner := []Difference{{Detail: added}}
		if _, isNew := owned["."]; wanted != nil || (!isNew && len(owned) > 0) {
			inner, _ = c.addedFields(owned, wanted, item, nil, f.item())
		}
		var parts []string
		for _, field := range slices.Sorted(maps.Keys(key)) {
			parts = append(parts, fmt.Sprintf("%s=%v", field, key[field]))
		}
		found = append(found, under("["+strings.Join(parts, ",")+"]", step{}, inner)...)
	}
	return found
}

// wantedItem finds the manifest's item for a live one. It may leave part of the key to a default, or give only a name.
func wantedItem(want []any, live, key map[string]any) map[string]any {
	for _, item := range want {
		wanted, _ := item.(map[string]any)
		given := map[string]any{}
		for field := range key {
			if wanted[field] != nil {
				given[field] = wanted[field]
			}
		}
		if len(given) == 0 && wanted["name"] != nil {
			given["name"] = wanted["name"]
		}
		if len(given) > 0 && holds(live, given) {
			return wanted
		}
	}
	return nil
}
