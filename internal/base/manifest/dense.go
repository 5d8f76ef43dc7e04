package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
)

// maxMarks bounds the memory of parsing YAML, which goes by the number of values
// and not by their size. Every value but the first follows one of the marks.
const maxMarks = 500_000

// maxValues is about the most that so many marks can bring, and so the limit for aliases.
const maxValues = 2 * maxMarks

var errDense = fmt.Errorf("too much YAML to parse at once: more than the limit of %d of the marks : - ? , [ and {; "+
	"a List is read item by item if it is JSON, or has each item on lines of its own", maxMarks)

func isDense(document []byte) bool {
	if len(document) <= maxMarks {
		return false
	}
	marks := 0
	for _, mark := range []string{":", "?", ",", "[", "{", "- ", "-\t", "-\n", "-\r", "-\u0085", "-\u2028", "-\u2029"} {
		marks += bytes.Count(document, []byte(mark))
	}
	return marks > maxMarks
}

// splitYAML is a List, or a bare sequence, cut up by its lines.
type splitYAML struct {
	// rest is the document with the lines of its items left empty.
	rest  []byte
	items []yamlItem
}

// yamlItem is a sequence of one item.
type yamlItem struct {
	text        []byte
	linesBefore int
}

var (
	itemsKey  = regexp.MustCompile(`^items:\s*(\s#.*\s*)?$`)
	itemStart = regexp.MustCompile(`^( *)-\s`)
)

// splitList goes by indentation alone. A cut in the wrong place, such as inside
// quotes, leaves a part that does not parse.
func splitList(document []byte) (splitYAML, bool) {
	var (
		list           splitYAML
		indent         []byte
		offset, lineNo int
	)
	// Items may start at the top of the document, and after the key.
	mayStart, inItems := true, false
	for line := range bytes.Lines(document) {
		content := bytes.TrimSpace(line)
		isBlank := len(content) == 0 || content[0] == '#' || (lineNo == 0 && bytes.HasPrefix(line, []byte("---")))
		withinItem := inItems && len(line)-len(bytes.TrimLeft(line, " ")) > len(indent)
		if !isBlank && !withinItem {
			start := itemStart.FindSubmatch(line)
			if start != nil && mayStart && list.items == nil {
				indent, inItems = start[1], true
			}
			if inItems = inItems && start != nil && len(start[1]) == len(indent); inItems {
				list.items = append(list.items, yamlItem{text: document[offset:offset], linesBefore: lineNo})
			}
			mayStart = itemsKey.Match(line)
		}
		if inItems {
			item := &list.items[len(list.items)-1]
			item.text, list.rest = item.text[:len(item.text)+len(line)], append(list.rest, '\n')
		} else {
			list.rest = append(list.rest, line...)
		}
		offset, lineNo = offset+len(line), lineNo+1
	}
	return list, list.items != nil
}

// readSplit holds one item at a time.
func (d *decoder) readSplit(split splitYAML, linesBefore int) error {
	rest, err := decodeYAML(split.rest, d.lastKeyWins)
	if err != nil {
		return d.describeYAML(err, linesBefore)
	}
	list, _ := rest.(map[string]any)
	if items, ok := listItems(list); rest != nil && (!ok || items != nil) {
		return errDense
	}
	if err := checkWhole(list); err != nil {
		return err
	}
	for i, item := range split.items {
		// Under a key it is plain, and needs one parse.
		value, err := decodeYAML(append([]byte("items:\n"), item.text...), d.lastKeyWins)
		wrapper, _ := value.(map[string]any)
		items, _ := wrapper["items"].([]any)
		if err == nil && (len(wrapper) != 1 || len(items) == 0) {
			err = errors.New("not a list item")
		}
		if err != nil {
			return fmt.Errorf("item %d of a List so long that each item must stand alone: %w", i+1, d.describeYAML(err, linesBefore+item.linesBefore-1))
		}
		if err := d.emitItems(list, items, i); err != nil {
			return err
		}
	}
	return nil
}
