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

	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

func (d *decoder) readYAML(r *bufio.Reader) error {
	documents := utilyaml.NewYAMLReader(r)
	d.linesUnknown = d.document > 0
	for linesBefore := 0; ; {
		d.input.reset()
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if d.document++; err != nil {
			return d.describeYAML(err, linesBefore)
		}
		if err := d.readDocument(document, linesBefore); err != nil {
			return err
		}
		linesBefore += bytes.Count(document, []byte("\n")) + 1
	}
}

func (d *decoder) readDocument(document []byte, linesBefore int) error {
	if isDense(document) {
		if list, ok := splitList(document); ok {
			return d.readSplit(list, linesBefore)
		}
	}
	value, err := decodeYAML(document, d.lastKeyWins)
	if _, isText := value.(string); isText {
		err = errNotAMapping
	}
	if err != nil {
		return fmt.Errorf("%w%s", d.describeYAML(err, linesBefore), yamlfile.LikelyCause(document))
	}
	if value == nil {
		d.document--
		return nil
	}
	return d.emit(value)
}

func (d *decoder) describeYAML(err error, linesBefore int) error {
	line, message := yamlfile.Describe(err)
	if line > 0 && !d.linesUnknown {
		return fmt.Errorf("line %d: %s", linesBefore+line, message)
	}
	return errors.New(message)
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
func DecodeYAML(document []byte) (any, error) { return decodeYAML(document, false) }

func decodeYAML(document []byte, lastKeyWins bool) (any, error) {
	if isDense(document) {
		return nil, errDense
	}
	data, err := toJSON(document, lastKeyWins)
	if err != nil {
		return nil, err
	}
	var value any
	err = utiljson.Unmarshal(data, &value)
	return value, err
}

func toJSON(document []byte, lastKeyWins bool) ([]byte, error) {
	if isPlain(document) {
		// The strict parser refuses a repeated key, which then needs a closer look.
		if data, err := yaml.YAMLToJSONStrict(document); err == nil {
			return data, nil
		}
	}
	err := yamlfile.CheckDocument(document, 2*MaxDocument, maxValues)
	if err != nil && (!lastKeyWins || !errors.Is(err, yamlfile.ErrJoined)) {
		return nil, err
	}
	return yaml.YAMLToJSON(document)
}
