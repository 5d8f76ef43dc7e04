package yamlfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Node is a value in a File. Its methods record a fault when it has the wrong
// shape, and then return a zero value. The zero Node is an absent value.
type Node struct {
	// Key is the dotted path of keys from the nearest list item or document.
	Key string
	// Line is the line of the key, or of the value when it has none.
	Line int

	source *source
	value  *yaml.Node
}

func (s *source) node(n *yaml.Node, key string, line int) Node {
	return Node{Key: key, Line: s.lineInFile(line), source: s, value: resolve(n)}
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Alias != nil {
		return n.Alias
	}
	return n
}

// Faultf records a fault at n.
func (n Node) Faultf(format string, args ...any) {
	n.source.file.fault(n.Line, n.Key, fmt.Sprintf(format, args...))
}

// IsNull reports whether n is absent or null.
func (n Node) IsNull() bool { return n.value == nil || n.value.ShortTag() == "!!null" }

// IsList reports whether n is a list.
func (n Node) IsList() bool { return n.value != nil && n.value.Kind == yaml.SequenceNode }

// IsMap reports whether n is a mapping.
func (n Node) IsMap() bool { return n.value != nil && n.value.Kind == yaml.MappingNode }

// Items returns the items of a list. Null is an empty list.
func (n Node) Items() []Node {
	if !n.IsList() {
		if !n.IsNull() {
			n.Faultf("must be a list")
		}
		return nil
	}
	items := make([]Node, len(n.value.Content))
	for i, item := range n.value.Content {
		items[i] = n.source.node(item, "", item.Line)
	}
	return items
}

// Keys returns the keys of a mapping, and none for anything else.
func (n Node) Keys() []string {
	if !n.IsMap() {
		return nil
	}
	var keys []string
	for _, p := range pairs(n.value) {
		keys = append(keys, p.key.Value)
	}
	return keys
}

// Get follows keys through mappings, and records no fault when one is missing.
// A repeated one is a fault, since either value would hide the other.
func (n Node) Get(keys ...string) Node {
	for _, key := range keys {
		if !n.IsMap() {
			return Node{}
		}
		var found Node
		for _, p := range pairs(n.value) {
			if !n.isKey(p.key.Value, key) {
				continue
			}
			if value := n.source.node(p.value, key, p.key.Line); found.value == nil {
				found = value
			} else if !p.merged {
				value.Faultf(repeated)
			}
		}
		n = found
	}
	return n
}

func (n Node) isKey(written, key string) bool {
	return written == key || (n.source.file.AnyCase && strings.EqualFold(written, key))
}

const repeated = "the key is repeated; is a \"- \" or a line with --- missing before it?"

// Fields maps each key that a mapping may have to the function that reads its value.
type Fields map[string]func(Node)

// Read reads a mapping. Unknown and repeated keys are faults; a null value is
// as if its key were absent. It reports whether n is a mapping.
func (n Node) Read(fields Fields) bool {
	known := func() []string { return slices.Sorted(maps.Keys(fields)) }
	if !n.IsMap() {
		n.Faultf("must be a mapping with keys from: %s", strings.Join(known(), ", "))
		return false
	}
	seen := map[string]bool{}
	for _, p := range pairs(n.value) {
		name := p.key.Value
		value := n.source.node(p.value, strings.TrimPrefix(n.Key+"."+name, "."), p.key.Line)
		if fields[name] == nil && n.source.file.AnyCase {
			for key := range fields {
				if n.isKey(name, key) {
					name = key
				}
			}
		}
		switch read := fields[name]; {
		case seen[name] && p.merged:
		case seen[name]:
			value.Faultf(repeated)
		case read == nil && len(n.source.file.Faults) == maxFaults:
		case read == nil:
			value.Faultf("unknown key; %s", suggest(name, known()))
		case !value.IsNull():
			read(value)
		}
		seen[name] = true
	}
	return true
}

func suggest(name string, known []string) string {
	bare := strings.NewReplacer("_", "", "-", "").Replace(name)
	if i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, bare) }); i >= 0 {
		return fmt.Sprintf("did you mean %s?", known[i])
	}
	return "the keys here are " + strings.Join(known, ", ")
}

type pair struct {
	key, value *yaml.Node
	merged     bool
}

// pairs lists a mapping's own entries, then those of its merge keys.
func pairs(mapping *yaml.Node) []pair {
	return appendPairs(make([]pair, 0, len(mapping.Content)/2), mapping, false)
}

func appendPairs(all []pair, mapping *yaml.Node, merged bool) []pair {
	var bases []*yaml.Node
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		key, value := resolve(mapping.Content[i]), mapping.Content[i+1]
		if from, ok := mergedFrom(key, value); ok {
			bases = append(bases, from...)
		} else {
			all = append(all, pair{key, value, merged})
		}
	}
	for _, base := range bases {
		all = appendPairs(all, resolve(base), true)
	}
	return all
}

// mergedFrom returns the mappings that an entry merges in, if it is a merge key.
func mergedFrom(key, value *yaml.Node) ([]*yaml.Node, bool) {
	if key.Tag != "!!merge" {
		return nil, false
	}
	from := []*yaml.Node{value}
	if resolve(value).Kind == yaml.SequenceNode {
		from = resolve(value).Content
	}
	return from, !slices.ContainsFunc(from, func(n *yaml.Node) bool { return resolve(n).Kind != yaml.MappingNode })
}

// YAML returns n as a document of its own, with aliases and merge keys written out.
func (n Node) YAML() ([]byte, error) { return yaml.Marshal(flatten(n.value)) }

func flatten(n *yaml.Node) *yaml.Node {
	n = resolve(n)
	out := &yaml.Node{Kind: n.Kind, Value: n.Value, Style: n.Style &^ yaml.FlowStyle}
	if n.Style&yaml.TaggedStyle != 0 {
		out.Tag = n.Tag
	}
	if n.Kind != yaml.MappingNode {
		for _, child := range n.Content {
			out.Content = append(out.Content, flatten(child))
		}
		return out
	}
	seen := map[string]bool{}
	for _, p := range pairs(n) {
		if !p.merged || !seen[p.key.Value] {
			out.Content = append(out.Content, flatten(p.key), flatten(p.value))
		}
		seen[p.key.Value] = true
	}
	return out
}
