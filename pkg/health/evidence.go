package health

import (
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/secret"
)

const (
	maxValuesShown     = 4
	maxConditionsShown = 3
)

// evidence writes the message for a rule that has none: the expression that
// decided, the plain values it read, and the conditions that bear on it.
func (j *judge) evidence(k key, outcome string) string {
	p := j.rule.programs[k]
	object := secret.Redact(j.object)
	var (
		fields []expr.Path
		named  []string
	)
	for _, part := range j.rule.withVariables(p) {
		for _, path := range part.Reads().Fields {
			// Fields that only a macro reads would be noise.
			if strings.Contains(part.Source(), path[len(path)-1]) && !slices.ContainsFunc(fields, path.Equal) {
				fields = append(fields, path)
			}
		}
		named = append(named, part.Reads().Strings...)
	}
	message := k.String() + " " + outcome + ": " + excerpt(p.Source())
	if values := scalarValues(object, fields); len(values) > 0 {
		message += " (" + strings.Join(values, ", ") + ")"
	}
	for _, c := range relevantConditions(object, named) {
		message += "; " + c
	}
	return message
}

func scalarValues(object map[string]any, paths []expr.Path) []string {
	var values []string
	for _, path := range paths {
		if len(values) == maxValuesShown {
			break
		}
		value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
		switch v := value.(type) {
		case string:
			values = append(values, path.String()+" = "+strconv.Quote(excerpt(v)))
		case int64:
			values = append(values, path.String()+" = "+strconv.FormatInt(v, 10))
		case float64:
			values = append(values, path.String()+" = "+strconv.FormatFloat(v, 'g', -1, 64))
		case bool:
			values = append(values, path.String()+" = "+strconv.FormatBool(v))
		}
	}
	return values
}

// relevantConditions describes the conditions whose types an expression names.
// Failing that, Ready is the best guess, and then any that are False.
func relevantConditions(object map[string]any, named []string) []string {
	conditions, _ := field[[]any](object, "status", "conditions")
	for _, wanted := range []func(c map[string]any) bool{
		func(c map[string]any) bool { t, ok := c["type"].(string); return ok && slices.Contains(named, t) },
		func(c map[string]any) bool { return c["type"] == "Ready" },
		func(c map[string]any) bool { return c["status"] == "False" && c["type"] != nil },
	} {
		var found []string
		for _, item := range conditions {
			if c, ok := item.(map[string]any); ok && len(found) < maxConditionsShown && wanted(c) {
				found = append(found, describeCondition(c, generationOf(object)))
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

func describeCondition(c map[string]any, generation int64) string {
	get := func(key string) string { s, _ := c[key].(string); return s }
	description := get("type") + "=" + get("status")
	if observed, ok := c["observedGeneration"].(int64); ok && generation != 0 && observed != generation {
		description += " for generation " + strconv.FormatInt(observed, 10)
	}
	if reason := get("reason"); reason != "" {
		description += " (" + reason + ")"
	}
	if message := get("message"); message != "" {
		description += ": " + message
	}
	return description
}
