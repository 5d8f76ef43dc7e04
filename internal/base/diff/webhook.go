package diff

import (
	"maps"
	"slices"
	"strings"
)

// normalizeWebhooks drops what platforms and controllers write into a webhook
// configuration by design.
func normalizeWebhooks(want, live map[string]any) (map[string]any, map[string]any) {
	wanted, _ := want["webhooks"].([]any)
	found, _ := live["webhooks"].([]any)
	if len(wanted) == 0 {
		return want, live
	}
	wanted, found = slices.Clone(wanted), slices.Clone(found)
	indexOf := map[string]int{}
	for i, item := range found {
		if name, ok := keyOf(item, "name"); ok {
			indexOf[name] = i
		}
	}
	for i, item := range wanted {
		webhook, ok := item.(map[string]any)
		if !ok {
			continue
		}
		webhook = withoutInjectedCA(webhook, live, "clientConfig")
		name, _ := keyOf(webhook, "name")
		// Istio ships its validators open, and istiod closes them once it is ready.
		if strings.HasSuffix(name, "validation.istio.io") && webhook["failurePolicy"] == "Ignore" {
			webhook = without(webhook, "failurePolicy")
		}
		if j, ok := indexOf[name]; ok {
			found[j] = withoutAddedExclusions(found[j].(map[string]any), webhook)
		}
		wanted[i] = webhook
	}
	live = maps.Clone(live)
	want["webhooks"], live["webhooks"] = wanted, found
	return want, live
}

// withoutAddedExclusions drops the expressions by which a platform, such as AKS,
// keeps its own namespaces from every webhook.
func withoutAddedExclusions(live, want map[string]any) map[string]any {
	selector, _ := live["namespaceSelector"].(map[string]any)
	found, _ := selector["matchExpressions"].([]any)
	wanted, _ := nested(want, "namespaceSelector", "matchExpressions").([]any)
	if len(found) <= len(wanted) || len(wanted) > maxCandidates {
		return live
	}
	found = slices.DeleteFunc(slices.Clone(found), func(expression any) bool {
		return isExclusion(expression) && !slices.ContainsFunc(wanted, func(w any) bool {
			differences, _ := comparison{}.values(w, expression, field{})
			return len(differences) == 0
		})
	})
	live, selector = maps.Clone(live), maps.Clone(selector)
	live["namespaceSelector"], selector["matchExpressions"] = selector, found
	return live
}

func isExclusion(expression any) bool {
	operator, _ := keyOf(expression, "operator")
	return operator == "NotIn" || operator == "DoesNotExist"
}
