package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// readJSON reads consecutive JSON objects and arrays, and returns the input after them.
func (d *decoder) readJSON(r io.Reader) (io.Reader, error) {
	stream := json.NewDecoder(r)
	stream.UseNumber()
	d.input.inJSON = true
	defer func() { d.input.inJSON = false }()
	for valueFollows(stream) {
		d.document++
		d.input.reset()
		if err := d.readJSONValue(stream); err != nil {
			return nil, describeJSON(err, stream, r)
		}
	}
	return io.MultiReader(stream.Buffered(), r), nil
}

func valueFollows(stream *json.Decoder) bool {
	// More skips the white space, and buffers the byte after it.
	var next [1]byte
	if stream.More() {
		_, _ = stream.Buffered().Read(next[:])
	}
	return next[0] == '{' || next[0] == '['
}

// ErrCutShort is the error for JSON that ends inside an object.
var ErrCutShort = errors.New("invalid JSON: the input ends inside an object")

func describeJSON(err error, stream *json.Decoder, r io.Reader) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrCutShort
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); !ok {
		return err
	}
	// Input that is cut inside a string or a word fails at its last line break.
	if strings.Contains(err.Error(), `'\n'`) || strings.Contains(err.Error(), `'\r'`) {
		rest, readErr := io.ReadAll(io.MultiReader(stream.Buffered(), r))
		value := json.NewDecoder(bytes.NewReader(bytes.TrimSpace(rest)))
		if readErr == nil && errors.Is(value.Decode(new(json.RawMessage)), io.ErrUnexpectedEOF) {
			return ErrCutShort
		}
	}
	return fmt.Errorf("invalid JSON after byte %d: %w", stream.InputOffset(), err)
}

// readJSONValue reads key by key, so that a List's items need not be held.
func (d *decoder) readJSONValue(stream *json.Decoder) error {
	open, err := stream.Token()
	if err != nil {
		return err
	}
	if open == json.Delim('[') {
		_, _, err := d.readItems(stream, map[string]any{"apiVersion": "v1", "kind": "List"})
		return err
	}
	object, visited := map[string]any{}, 0
	err = readFields(stream, func(key string) (err error) {
		// kubectl prints items before kind, so an unknown kind may still be a List.
		if kind, known := object["kind"].(string); key == "items" && (!known || strings.HasSuffix(kind, "List")) {
			object[key], visited, err = d.readItemsField(stream, object)
		} else {
			object[key], err = decodeValue(stream)
		}
		return err
	})
	if err != nil {
		return err
	}
	if items, ok := listItems(object); ok {
		return d.emitList(object, items, visited)
	}
	if visited > 0 {
		return errors.New("it has objects under items, but its kind is not a List")
	}
	return d.emit(object)
}

// readFields reads an object whose opening brace has been read. value reads one value.
func readFields(stream *json.Decoder, value func(key string) error) error {
	for stream.More() {
		token, err := stream.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if err := value(key); err != nil {
			return err
		}
	}
	_, err := stream.Token()
	return err
}

// readItemsField returns what is left of the value once some items are visited.
func (d *decoder) readItemsField(stream *json.Decoder, parent map[string]any) (value any, visited int, err error) {
	token, err := stream.Token()
	switch {
	case err != nil:
		return nil, 0, err
	case token == json.Delim('['):
		return d.readItems(stream, parent)
	case token == json.Delim('{'):
		fields := map[string]any{}
		err = readFields(stream, func(key string) (err error) {
			fields[key], err = decodeValue(stream)
			return err
		})
		return fields, 0, err
	}
	value = token
	err = utiljson.ConvertInterfaceNumbers(&value, 0)
	return value, 0, err
}

// largestStored is more than the size of any object that etcd holds, printed as JSON.
const largestStored = MaxDocument / 2

// readItems holds items until their parent is sure to be a List and their type
// is known, and from then on visits them as they come. It returns those held.
func (d *decoder) readItems(stream *json.Decoder, parent map[string]any) (held []any, visited int, err error) {
	held = []any{}
	for stream.More() {
		item, err := decodeValue(stream)
		if err != nil {
			return nil, 0, fmt.Errorf("item %d: %w", visited+len(held)+1, err)
		}
		held = append(held, item)
		first, _ := held[0].(map[string]any)
		isList := visited > 0 || isCore(parent) || d.input.read > largestStored || d.input.marks > maxJSONMarks*3/4
		if !isList || (CheckType(first) != nil && CheckType(parent) != nil) {
			continue
		}
		if err := d.emitItems(parent, held, visited); err != nil {
			return nil, 0, err
		}
		visited, held = visited+len(held), []any{}
		d.input.reset()
	}
	_, err = stream.Token()
	return held, visited, err
}

func decodeValue(stream *json.Decoder) (any, error) {
	var value any
	if err := stream.Decode(&value); err != nil {
		return nil, err
	}
	err := utiljson.ConvertInterfaceNumbers(&value, 0)
	return value, err
}
