package flux_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/pkg/flux"
	"github.com/celhealth/celhealth/pkg/health"
)

func TestAMessageDoesNotRepeatItself(t *testing.T) {
	for ours, want := range map[string]string{
		"0 of 2 replicas available":         "Available: 0/2",
		"available":                         "Available: 0/2",
		"Available: 0/2, for want of quota": "Available: 0/2, for want of quota",
		"1 of 2 replicas updated":           "Available: 0/2; 1 of 2 replicas updated",
	} {
		rules := []health.Rule{{APIVersion: "example.com/v1", Kind: "Widget", Current: "false", Message: strconv.Quote(ours)}}
		reader := newReader(t, nil, flux.Options{CauseRules: func(string) []health.Rule { return rules }})
		assert.Equal(t, want, read(t, reader, widget(t, "{conditions: [{type: Reconciling, status: 'True', message: 'Available: 0/2'}]}")).Message)
	}
}
