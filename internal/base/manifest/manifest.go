// Package manifest reads Kubernetes objects as kubectl, Helm and kustomize
// print them: YAML streams, JSON and Lists. Objects are handed over one at a
// time, so memory does not grow with the input.
package manifest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/celhealth/celhealth/internal/base/text"
)

// MaxDocument is the size in bytes of the largest YAML document or JSON object.
// The items of a JSON List count one by one.
const MaxDocument = 16 << 20

// Visit receives one object, and may keep it. Its error ends the reading, and
// is returned unchanged.
type Visit func(*unstructured.Unstructured) error

// Read visits each object in r. Errors name the input and the document.
func Read(name string, r io.Reader, visit Visit) error {
	return ReadMappings(name, r, objectsTo(visit))
}

// ReadApplied is Read for YAML that Helm has applied. Where a key is repeated
// the last value counts, even if that merges two objects, as it did for Helm.
func ReadApplied(name, source string, visit Visit) error {
	// Helm reads as YAML what only starts like JSON.
	if json.NewDecoder(strings.NewReader(source)).Decode(new(json.RawMessage)) != nil && jsonStart.MatchString(source) {
		source = "---\n" + source
	}
	d := &decoder{visit: objectsTo(visit), lastKeyWins: true}
	return d.run(name, strings.NewReader(source))
}

func objectsTo(visit Visit) func(map[string]any) error {
	return func(object map[string]any) error {
		if err := checkObject(object); err != nil {
			return err
		}
		if err := visit(&unstructured.Unstructured{Object: object}); err != nil {
			return Stop(err)
		}
		return nil
	}
}

// ReadMappings is Read for input whose documents need not be objects. An error
// from visit is reported with the place in the input, unless it comes from Stop.
func ReadMappings(name string, r io.Reader, visit func(map[string]any) error) error {
	return (&decoder{visit: visit}).run(name, r)
}

func (d *decoder) run(name string, r io.Reader) error {
	d.input = &limitedReader{r: text.NewReader(r)}
	err := d.read()
	if stopped, ok := errors.AsType[visitError](err); ok {
		return stopped.error
	}
	if err != nil {
		return fmt.Errorf("%s: document %d: %w", name, max(d.document, 1), err)
	}
	return nil
}

// Parse returns all the objects in data.
func Parse(name string, data []byte) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	err := Read(name, bytes.NewReader(data), Collect(&objects))
	return objects, err
}

// Collect returns a Visit that appends to objects.
func Collect(objects *[]*unstructured.Unstructured) Visit {
	return func(u *unstructured.Unstructured) error {
		*objects = append(*objects, u)
		return nil
	}
}

// Stop makes ReadMappings return err as it is.
func Stop(err error) error { return visitError{err} }

type visitError struct{ error }

type decoder struct {
	visit        func(map[string]any) error
	input        *limitedReader
	lastKeyWins  bool
	linesUnknown bool // JSON came first, and its lines were not counted
	document     int  // counts from 1, and skips empty documents
}

var jsonStart = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"`)

// read streams leading JSON values, and reads whatever follows them as YAML.
func (d *decoder) read() error {
	const lookahead = 4096
	r := bufio.NewReaderSize(d.input, lookahead)
	start, _ := r.Peek(lookahead) // a read error comes back on the next read
	if !jsonStart.Match(start) {
		return d.readYAML(r)
	}
	rest, err := d.readJSON(r)
	if err != nil {
		return err
	}
	return d.readYAML(bufio.NewReader(rest))
}

var errNotAMapping = errors.New("not a Kubernetes object: expected a mapping with apiVersion and kind")

// emit visits an object, or the items of a list.
func (d *decoder) emit(value any) error {
	if items, ok := value.([]any); ok {
		return d.emitItems(nil, items, 0)
	}
	object, ok := value.(map[string]any)
	if !ok {
		return errNotAMapping
	}
	if items, ok := listItems(object); ok {
		return d.emitList(object, items, 0)
	}
	return d.visit(object)
}

// emitList is emitItems for the last items of a list that has been read whole.
func (d *decoder) emitList(list map[string]any, items []any, skipped int) error {
	if err := checkWhole(list); err != nil {
		return err
	}
	return d.emitItems(list, items, skipped)
}

// emitItems gives an item of a typed list, such as a PodList, the type that the
// API server leaves out. The first of items is number skipped+1.
func (d *decoder) emitItems(list map[string]any, items []any, skipped int) error {
	listKind, _ := list["kind"].(string)
	kind := strings.TrimSuffix(listKind, "List")
	for i, item := range items {
		if object, ok := item.(map[string]any); ok && kind != "" && object["kind"] == nil && object["apiVersion"] == nil {
			object["apiVersion"], object["kind"] = list["apiVersion"], kind
		}
		if err := d.emit(item); err != nil {
			return fmt.Errorf("item %d: %w", skipped+i+1, err)
		}
	}
	return nil
}
