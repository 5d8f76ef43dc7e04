package fleethost

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFaultyVariableIsNamed(t *testing.T) {
	for name, value := range map[string]string{
		"CELHEALTH_MODE": "enforced", "CELHEALTH_PACKS": "no-such-pack", "CELHEALTH_DISABLE": "yes", "CELHEALTH_CAUSES": "sure",
	} {
		t.Run(name, func(t *testing.T) {
			env := map[string]string{name: value}
			opts := Options{Getenv: func(name string) string { return env[name] }}
			_, err := opts.rollout()
			assert.ErrorContains(t, err, name)
			assert.ErrorContains(t, err, value)
		})
	}
}
