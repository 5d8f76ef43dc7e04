package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"go.yaml.in/yaml/v3"
)

// ErrJoined is the error for a document that holds more than one object.
var ErrJoined = errors.New(`two objects run together; put a line with --- between objects, or "- " before each item of a List`)

// CheckDocument refuses YAML whose aliases expand it past a number of bytes or
// of values, and YAML in which a lenient parser would keep only one of two objects.
func CheckDocument(document []byte, maxBytes, maxValues int) error {
	var root yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(document))
	if err := decoder.Decode(&root); errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return err
	}
	expanded := newExpansion(maxBytes)
	if err := expanded.add(&root); err != nil {
		return err
	}
	if expanded.values > maxValues {
		return fmt.Errorf("with its aliases written out, the YAML has more than the limit of %d values", maxValues)
	}
	if !errors.Is(decoder.Decode(new(yaml.Node)), io.EOF) || repeatsKind(&root) {
		return ErrJoined
	}
	return nil
}

// repeatsKind looks only at objects and the items of Lists. Charts do repeat
// other keys, such as labels, and kubectl accepts that.
func repeatsKind(n *yaml.Node) bool {
	if n.Kind != yaml.MappingNode {
		return slices.ContainsFunc(n.Content, repeatsKind)
	}
	kinds := 0
	for _, p := range pairs(n) {
		if p.key.Value == "kind" && !p.merged {
			kinds++
		}
		if kinds > 1 || (p.key.Value == "items" && repeatsKind(p.value)) {
			return true
		}
	}
	return false
}
