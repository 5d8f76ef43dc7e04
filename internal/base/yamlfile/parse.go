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
	"slices"
	"strconv"

	"github.com/celhealth/celhealth/internal/base/text"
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
	// AnyCase makes keys match in any letter case, as they do for encoding/json.
	AnyCase bool

	linesBefore int
	expansion   *expansion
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
func Parse(name string, data []byte) *File { return parse(name, data, 0) }

// ParsePart is Parse for one document, with the line numbers of its file.
func ParsePart(name string, part Part) *File { return parse(name, []byte(part.Text), part.LinesBefore) }

func parse(name string, data []byte, linesBefore int) *File {
	f := &File{Name: name, linesBefore: linesBefore, expansion: newExpansion(2 * MaxSize)}
	if len(data) > MaxSize {
		f.fault(0, "", fmt.Sprintf("the file is larger than the limit of %d MiB", MaxSize>>20))
	} else if data, err := io.ReadAll(text.NewReader(bytes.NewReader(data))); err != nil {
		f.fault(0, "", err.Error())
	} else {
		f.Documents = (&source{file: f, text: string(data)}).parse()
	}
	return f
}

// maxFaults keeps the report on a wrong kind of file short.
const maxFaults = 100

func (f *File) fault(line int, key, message string) {
	fault := Fault{f.Name, line, key, message}
	if len(f.Faults) < maxFaults && !slices.ContainsFunc(f.Faults, func(seen *Fault) bool { return *seen == fault }) {
		f.Faults = append(f.Faults, &fault)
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
	parserError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	// The parser's messages that go on to quote the document, which may be a Secret.
	quotingError = regexp.MustCompile(`^(unknown anchor|anchor|invalid map key|cannot decode|unsupported map key|invalid Yaml document separator)`)
)

var likelyCauses = []struct {
	sign  *regexp.Regexp
	cause string
}{
	{regexp.MustCompile("(?m)^```"), "remove the ``` lines, which are Markdown"},
	{regexp.MustCompile(`(?m)^\s*//`), "a line starts with //, which is no comment in JSON or YAML"},
	{regexp.MustCompile(`(?m)^[ \w-]*:?\x{a0}`), "a line has a no-break space, as in text copied from a web page"},
	{regexp.MustCompile(`(?ms)^#.*^\{"[^\n]*\n\{"`), "JSON lines cannot hold comments"},
}

// LikelyCause returns words to append to the error of a document that cannot be
// read, if it shows a mistake that the parser's own message does not name.
func LikelyCause(document []byte) string {
	for _, c := range likelyCauses {
		if c.sign.Match(document) {
			return "; " + c.cause
		}
	}
	return ""
}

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
		if message == "found character that cannot start any token" {
			message += ", such as a tab used to indent, or a ` or @ outside quotes"
		}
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
