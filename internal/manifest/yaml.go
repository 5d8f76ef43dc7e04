package manifest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/celhealth/celhealth/internal/yamlfile"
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

var (
	anchor = regexp.MustCompile(`[\s\[{,:]&[\w-]`)
	// A mapping that starts in the first column runs to the end of its document.
	blockMapping = regexp.MustCompile(`^(\s*#.*\n|---.*\n|\s*\n)*\w`)
)

// isPlain reports whether a document certainly has no aliases and only one
// value. Most do, and checking the others takes a second parse.
func isPlain(document []byte) bool {
	has := func(s string) bool { return bytes.Contains(document, []byte(s)) }
	return blockMapping.Match(document) && !has("\n...") && !has("\n%") && !has("\r") &&
		(!has("&") || !has("*") || !anchor.Match(document))
}

// DecodeYAML decodes one document as kubectl does, with integers as int64.
// Where that parser would silently keep only one of two objects, it is an error.
func DecodeYAML(document []byte) (any, error) {
	if !isPlain(document) {
		if err := yamlfile.CheckDocument(document, 2*MaxDocument); err != nil {
			return nil, err
		}
	}
	if bytes.Count(append([]byte("\n"), document...), []byte("\nkind:")) > 1 {
		return nil, yamlfile.ErrJoined
	}
	data, err := yaml.YAMLToJSON(document)
	if err != nil {
		return nil, err
	}
	var value any
	err = utiljson.Unmarshal(data, &value)
	return value, err
}
