package release

import (
	"encoding/json"

	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/model/layers"
	"github.com/celhealth/celhealth/pkg/health"
)

// SpecRules are those of spec.healthCheckExprs: all that stock Flux goes by.
func (r *Release) SpecRules() ([]health.Rule, error) {
	exprs := r.field("spec", ruleformat.FluxKey)
	if exprs == nil {
		return nil, nil
	}
	// The rest of the release, values included, is kept from the parser and its errors.
	data, err := json.Marshal(map[string]any{ruleformat.FluxKey: exprs})
	if err != nil {
		return nil, err
	}
	rules, err := health.ParseRules(layers.InSpec, data)
	for i := range rules {
		rules[i].Source = health.Source{File: layers.InSpec}
	}
	return rules, err
}

// Rules are all of the release's own.
func (r *Release) Rules() ([]health.Rule, error) {
	inSpec, err := r.SpecRules()
	if err != nil {
		return nil, err
	}
	return layers.Own(inSpec, r.Object.GetAnnotations())
}
