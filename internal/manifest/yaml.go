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

var anchor = regexp.MustCompile(`[\s\[{,:]&[\w-]`)

// DecodeYAML decodes one document as kubectl does, with integers as int64.
func DecodeYAML(document []byte) (any, error) {
	if bytes.IndexByte(document, '&') >= 0 && bytes.IndexByte(document, '*') >= 0 && anchor.Match(document) {
		if err := yamlfile.CheckAliases(document, 2*MaxDocument); err != nil {
			return nil, err
		}
	}
	// The parser would keep only one of two objects that were joined without a separator.
	if bytes.Count(append([]byte("\n"), document...), []byte("\nkind:")) > 1 {
		return nil, errors.New("kind appears twice; put a line with --- between objects")
	}
	data, err := yaml.YAMLToJSON(document)
	if err != nil {
		return nil, err
	}
	var value any
	err = utiljson.Unmarshal(data, &value)
	return value, err
}
