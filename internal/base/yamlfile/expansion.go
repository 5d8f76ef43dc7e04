package yamlfile

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"
)

// MaxDepth is the deepest nesting of a rule or test file, or of YAML with aliases.
const MaxDepth = 1000

// expansion measures documents as they would be with every alias written out.
// It stops at the limit, so its own work is bounded too.
type expansion struct{ left, limit, values int }

func newExpansion(limit int) *expansion { return &expansion{left: limit, limit: limit} }

func (e *expansion) add(n *yaml.Node) error { return e.walk(n, 0) }

func (e *expansion) walk(n *yaml.Node, depth int) error {
	const bytesPerNode = 8
	if depth > MaxDepth {
		return errors.New("the document nests more than 1000 levels deep, or an alias contains itself")
	}
	e.values++
	if e.left -= bytesPerNode + len(n.Value); e.left < 0 {
		return fmt.Errorf("with its aliases written out, the YAML is larger than the limit of %d MiB", e.limit>>20)
	}
	if n.Alias != nil {
		return e.walk(n.Alias, depth+1)
	}
	for _, child := range n.Content {
		if err := e.walk(child, depth+1); err != nil {
			return err
		}
	}
	return nil
}
