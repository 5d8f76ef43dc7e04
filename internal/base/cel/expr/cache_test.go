package expr

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCompileReusesPrograms(t *testing.T) {
	first, err := Compile("a == 1")
	require.NoError(t, err)
	second, err := Compile("a == 1")
	require.NoError(t, err)
	assert.Same(t, first, second)
}

func TestTheCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	c := cache{limit: 100}
	c.put(&Program{text: text{source: "in use"}, size: 10})
	for i := range 1000 {
		c.put(&Program{text: text{source: fmt.Sprint(i)}, size: 10})
		_, kept := c.get(text{source: "in use"})
		require.True(t, kept)
		require.LessOrEqual(t, len(c.young)+len(c.old), 20)
	}
	_, kept := c.get(text{source: "0"})
	assert.False(t, kept)
}
