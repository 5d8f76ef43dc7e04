package manifest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/input/yamlfile"
)

func (d *decoder) readYAML(r *bufio.Reader) error {
	documents := utilyaml.NewYAMLReader(r)
	afterJSON := d.document > 0
	for linesBefore := 0; ; {
		d.input.reset()
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var value any
		if err == nil {
			value, err = DecodeYAML(document)
		}
		if err != nil {
			d.document++
			line, message := yamlfile.Describe(err)
			if line > 0 && !afterJSON {
				return fmt.Errorf("line %d: %s", linesBefore+line, message)
			}
			return errors.New(message)
		}
		linesBefore += bytes.Count(document, []byte("\n")) + 1
		if value == nil {
			continue
		}
		d.document++
		if err := d.emit(value); err != nil {
			return err
		}
	}
}

// A mapping that starts in the first column runs to the end of its document.
var blockMapping = regexp.MustCompile(`^(\s*#.*\n|---.*\n|\s*\n)*\w`)

// isPlain reports whether a document certainly has no aliases and only one
// value. Most do, and checking the others takes a second parse.
func isPlain(document []byte) bool {
	has := func(s string) bool { return bytes.Contains(document, []byte(s)) }
	return blockMapping.Match(document) && (!has("&") || !has("*")) &&
		!slices.ContainsFunc([]string{"\n...", "\n%", "\r", "\u0085", "\u2028", "\u2029"}, has)
}

// DecodeYAML decodes one document as kubectl does, with integers as int64.
// Where that parser would silently keep only one of two objects, it is an error.
func DecodeYAML(document []byte) (any, error) {
	data, err := toJSON(document)
	if err != nil {
		return nil, err
	}
	var value any
	err = utiljson.Unmarshal(data, &value)
	return value, err
}

func toJSON(document []byte) ([]byte, error) {
	if isPlain(document) {
		// The strict parser refuses a repeated key, which then needs a closer look.
		if data, err := yaml.YAMLToJSONStrict(document); err == nil {
			return data, nil
		}
	}
	if err := yamlfile.CheckDocument(document, 2*MaxDocument); err != nil {
		return nil, err
	}
	return yaml.YAMLToJSON(document)
}
