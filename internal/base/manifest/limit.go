package manifest

import (
	"errors"
	"fmt"
	"io"
)

// maxJSONMarks is maxMarks for JSON, whose values take less memory to parse.
const maxJSONMarks = 2 * maxMarks

var errDenseJSON = fmt.Errorf("too much JSON to parse at once: more than the limit of %d of the marks : , [ and {", maxJSONMarks)

var errTooLarge = fmt.Errorf("larger than the limit of %d MiB; print a long list with -o json, whose items count one by one", MaxDocument>>20)

// limitedReader fails once a document's worth has been read since the last reset.
// It also ends the last line, which apimachinery's reader can otherwise drop.
type limitedReader struct {
	r       io.Reader
	read    int
	midLine bool
	// marks counts JSON's, outside its strings. They are limited only while inJSON.
	marks                     int
	inJSON, inString, escaped bool
}

func (l *limitedReader) Read(p []byte) (int, error) {
	if l.read > MaxDocument {
		return 0, errTooLarge
	}
	if l.inJSON && l.marks > maxJSONMarks {
		return 0, errDenseJSON
	}
	const chunk = 64 << 10 // bounds how far a decoder reads into the next document
	n, err := l.r.Read(p[:min(len(p), chunk)])
	if l.read += n; n > 0 {
		l.midLine = p[n-1] != '\n'
		l.count(p[:n])
		return n, nil // an error comes back on the next read
	}
	if l.midLine && errors.Is(err, io.EOF) {
		l.midLine = false
		return copy(p, "\n"), nil
	}
	return 0, err
}

func (l *limitedReader) reset() { l.read, l.marks = 0, 0 }

func (l *limitedReader) count(data []byte) {
	for _, b := range data {
		switch {
		case l.escaped:
			l.escaped = false
		case b == '"':
			l.inString = !l.inString
		case l.inString:
			l.escaped = b == '\\'
		case b == ':' || b == ',' || b == '[' || b == '{':
			l.marks++
		}
	}
}
