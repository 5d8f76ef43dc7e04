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

// readJSON reads consecutive JSON objects, and returns the input after them.
func (d *decoder) readJSON(r io.Reader) (io.Reader, error) {
	stream := json.NewDecoder(r)
	stream.UseNumber()
	for objectFollows(stream) {
		d.document++
		d.input.reset()
		if err := d.readJSONObject(stream); err != nil {
			return nil, describeJSON(err, stream, r)
		}
	}
	return io.MultiReader(stream.Buffered(), r), nil
}

func objectFollows(stream *json.Decoder) bool {
	// More skips the white space, and buffers the byte after it.
	var next [1]byte
	if stream.More() {
		_, _ = stream.Buffered().Read(next[:])
	}
	return next[0] == '{'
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

// readJSONObject reads key by key, so that a List's items need not be held.
func (d *decoder) readJSONObject(stream *json.Decoder) error {
	if _, err := stream.Token(); err != nil {
		return err
	}
	object, visited := map[string]any{}, 0
	for stream.More() {
		token, err := stream.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		// kubectl prints items before kind, so an unknown kind may still be a List.
		if kind, known := object["kind"].(string); key == "items" && (!known || strings.HasSuffix(kind, "List")) {
			object[key], visited, err = d.readItems(stream, object)
		} else {
			object[key], err = decodeValue(stream)
		}
		if err != nil {
			return err
		}
	}
	if _, err := stream.Token(); err != nil {
		return err
	}
	if items, ok := listItems(object); ok {
		return d.emitItems(object, items, visited)
	}
	if visited > 0 {
		return errors.New("it has objects under items, but its kind is not a List")
	}
	return d.emit(object)
}

// readItems visits items as they come, until one needs a type from its list
// that is not known yet. It returns the rest as the value of items.
func (d *decoder) readItems(stream *json.Decoder, list map[string]any) (value any, visited int, err error) {
	token, err := stream.Token()
	if err != nil || token == nil {
		return nil, 0, err
	}
	if token != json.Delim('[') {
		return nil, 0, errors.New("items must be a list")
	}
	held := []any{}
	for stream.More() {
		item, err := decodeValue(stream)
		if err != nil {
			return nil, 0, fmt.Errorf("item %d: %w", visited+len(held)+1, err)
		}
		object, _ := item.(map[string]any)
		if len(held) > 0 || (CheckType(object) != nil && CheckType(list) != nil) {
			held = append(held, item)
			continue
		}
		if err := d.emitItems(list, []any{item}, visited); err != nil {
			return nil, 0, err
		}
		visited++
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
