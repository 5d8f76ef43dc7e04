// Package yamlfile reads rule and test files strictly, keeping the line of
// everything so that all faults can be reported at once.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/celhealth/celhealth/internal/text"
)

// MaxSize is the size of the largest rule or test file, in bytes.
const MaxSize = 4 << 20

// Fault is something wrong at a line of a file. Line is 0 when it is not known.
type Fault struct {
	File    string
	Line    int
	Key     string
	Message string
}

func (f *Fault) Error() string {
	where := f.File
	if f.Line > 0 {
		where += ":" + strconv.Itoa(f.Line)
	}
	if f.Key != "" {
		where += ": " + f.Key
	}
	return text.Message(where + ": " + f.Message)
}

// File is a parsed file, and the faults found in it so far.
type File struct {
	Name      string
	Documents []Node // without the empty ones
	Faults    []*Fault

	lines []string
}

// Read returns the bytes of a file, or enough of them for Parse to refuse it.
func Read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return io.ReadAll(io.LimitReader(f, MaxSize+1))
}

// Parse parses YAML or JSON. A file that cannot be parsed has one fault and no documents.
func Parse(name string, data []byte) *File {
	f := &File{Name: name}
	if err := f.parse(data); err != nil {
		line, message := Describe(err)
		if line > 0 && line <= len(f.lines) && needsQuotes.MatchString(f.lines[line-1]) {
			message += "; put quotes around a value that starts with !, ' or [, or contains \": \""
		}
		f.Documents, f.Faults = nil, []*Fault{{File: name, Line: line, Message: message}}
	}
	return f
}

func (f *File) parse(data []byte) error {
	if len(data) > MaxSize {
		return fmt.Errorf("the file is larger than the limit of %d MiB", MaxSize>>20)
	}
	data, err := io.ReadAll(text.NewReader(bytes.NewReader(data)))
	if err != nil {
		return err
	}
	f.lines = strings.Split(string(data), "\n")
	budget := newExpansion(2 * MaxSize)
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := budget.add(&document); err != nil {
			return err
		}
		if root := f.node(document.Content[0], "", 0); !root.IsNull() {
			f.Documents = append(f.Documents, root)
		}
	}
}

// Err joins the faults, or is nil.
func (f *File) Err() error {
	errs := make([]error, len(f.Faults))
	for i, fault := range f.Faults {
		errs[i] = fault
	}
	return errors.Join(errs...)
}

var (
	needsQuotes = regexp.MustCompile(`\w: +(!|'.*' |\[.*\]\.|[^"'{\[].*: )`)
	parserError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	// The parser's messages that go on to quote the document, which may be a Secret.
	quotingError = regexp.MustCompile(`^(unknown anchor|anchor|invalid map key|cannot decode|unsupported map key|invalid Yaml document separator)`)
)

// Describe splits a YAML error into its line, if it has one, and a message that
// quotes nothing from the document.
func Describe(err error) (line int, message string) {
	message = err.Error()
	if m := parserError.FindStringSubmatch(message); m != nil {
		line, _ = strconv.Atoi(m[1])
		message = m[2]
	} else if !quotingError.MatchString(message) {
		return 0, message
	}
	switch quoting := quotingError.FindString(message); quoting {
	case "":
	case "unknown anchor":
		message = "an alias has no anchor; quote a value that starts with *"
	case "invalid map key", "unsupported map key":
		message = "a key is not a string; is this a template that was not rendered?"
	case "cannot decode":
		message = "a value does not fit its tag"
	default:
		message = quoting
	}
	return line, "invalid YAML: " + message
}
