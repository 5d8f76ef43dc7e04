package syntax_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/celhealth/celhealth/internal/base/cel/syntax"
)

func TestSyntaxPrintsWhatItParsed(t *testing.T) {
	for _, source := range []string{
		"status.?a['b/c'][?0].orValue('') == 'x' && !(has(spec.b) || isTrue('Ready'))",
		"(a ? b : c).all(x, x in [1, 2.5, ?y]) || {'k': -1}.k - (2 - 3) > 0",
		`sets.contains(a, ["it's", 'b']) && a.b.contains("\n")`,
	} {
		tree, err := syntax.Parse("( " + source + " ) // why")
		require.NoError(t, err)
		assert.Equal(t, source, tree.String())
	}
}

func TestSyntaxShape(t *testing.T) {
	tree, err := syntax.Parse(`a[?"k"] > 1u && sets.contains(b, c) && l.all(x, x)`)
	require.NoError(t, err)
	terms := tree.Terms("&&")
	require.Len(t, terms, 3)
	field, one := terms[0].Operands[0], terms[0].Operands[1]
	assert.Equal(t, []any{syntax.Field, "k", true, 1.0}, []any{field.Kind, field.Name, field.Optional, one.Value})
	assert.True(t, terms[1].Is("sets.contains") && !terms[1].Method)
	assert.True(t, terms[2].Is("all") && terms[2].Method)
	assert.Equal(t, "z > 1u && sets.contains(b, c) && ok", tree.Rewritten(map[*syntax.Node]string{field: "z", terms[2]: "ok"}))
	assert.Equal(t, "l.all(x, x)", terms[2].String(), "the tree is unchanged")
}
