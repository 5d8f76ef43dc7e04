package rollout

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLedgerForgetsAnObjectThatIsHealthyAgain(t *testing.T) {
	var l ledger
	assert.True(t, l.note(subject{}, entry{news: "failing"}))
	assert.True(t, l.note(subject{}, entry{}))
	assert.Empty(t, l.entries)
}
