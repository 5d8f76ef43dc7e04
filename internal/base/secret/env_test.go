package secret_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/base/secret"
)

func TestRedactEnvHidesOnlyLiteralValues(t *testing.T) {
	env := func(value string) []any { return []any{map[string]any{"name": "TOKEN", "value": value}} }
	containers := func(value string) []any {
		return []any{map[string]any{"image": "web", "env": env(value), "params": env("kept")}}
	}
	live := containers("hunter2")
	assert.Equal(t, containers(secret.Redacted), secret.RedactEnv("", live))
	assert.Equal(t, containers("hunter2"), live)
	assert.Equal(t, env(secret.Redacted), secret.RedactEnv("env", env("hunter2")))
}
