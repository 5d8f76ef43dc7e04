package mode_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/celhealth/celhealth/internal/model/mode"
)

func TestOnlyAnAnnotationThatNothingReadsIsMisspelt(t *testing.T) {
	for key, want := range map[string]int{
		"celhealth/mode": 0, "celhealth/rules": 0, "celhealth/ignore": 0, "example.com/mode": 0, "celhealth/mod": 1, "celhealth.io/rules": 1,
	} {
		assert.Len(t, mode.Misspelt(map[string]string{key: "x"}), want, key)
	}
}
