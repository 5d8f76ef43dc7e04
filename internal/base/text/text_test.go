package text_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/text"
)

func TestLine(t *testing.T) {
	for in, want := range map[string]string{
		"plain é 世":             "plain é 世",
		"a\r\n   b\tc\n":        "a b c",
		"\x1b[2J":               `\x1b[2J`,
		"\u009b\u202e":          `\u009b\u202e`,
		"a\x9bb":                "a\ufffdb",
		strings.Repeat("é", 20): strings.Repeat("é", 8) + "...",
	} {
		assert.Equal(t, want, text.Line(in, 20))
	}
}

func TestAnyBytesBecomeOneSafeLine(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		raw := make([]byte, r.IntN(60))
		for i := range raw {
			raw[i] = byte(r.IntN(256))
		}
		got := text.Line(string(raw), 40)
		require.LessOrEqual(t, len(got), 40)
		require.True(t, utf8.ValidString(got) && !strings.ContainsFunc(got, unicode.IsControl), "%q", got)
		require.Equal(t, got, text.Line(got, 40), "escaping twice changes it")
	}
}
