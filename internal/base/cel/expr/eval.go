package expr

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
)

// MissingFieldError says that an expression read a field the object lacks.
type MissingFieldError struct {
	// Field is spelled from the expression alone, never from the object's data.
	Field string

	original string // cel-go's words, which can quote a key taken from the data
}

func (e *MissingFieldError) Error() string { return "the object has no " + e.Field }

// Bool runs a program that must give a boolean.
func (p *Program) Bool(s *Scope) (bool, error) {
	v, err := p.eval(s)
	if b, ok := v.(types.Bool); ok || err != nil {
		return bool(b), err
	}
	return false, wrongType(v, "a boolean")
}

// Text runs a program that must give a string.
func (p *Program) Text(s *Scope) (string, error) {
	v, err := p.eval(s)
	if t, ok := v.(types.String); ok || err != nil {
		return string(t), err
	}
	return "", wrongType(v, "a string")
}

// Int runs a program that must give a whole number.
func (p *Program) Int(s *Scope) (int64, error) {
	v, err := p.eval(s)
	if err != nil {
		return 0, err
	}
	// Equality is numeric across types, so 3.0 passes while 3.5 and '3' do not.
	if n, ok := v.ConvertToType(types.IntType).(types.Int); ok && n.Equal(v) == types.True {
		return int64(n), nil
	}
	return 0, wrongType(v, "an integer")
}

var errNotATime = errors.New("the result is not an RFC 3339 time")

// Time runs a program that must give a timestamp or an RFC 3339 string.
func (p *Program) Time(s *Scope) (time.Time, error) {
	v, err := p.eval(s)
	if err != nil {
		return time.Time{}, err
	}
	switch v := v.(type) {
	case types.Timestamp:
		return v.Time, nil
	case types.String:
		// The macros give '' for no time, which is too common to build a parse error for.
		if v != "" {
			if t, err := time.Parse(time.RFC3339, string(v)); err == nil {
				return t, nil
			}
		}
		return time.Time{}, errNotATime
	}
	return time.Time{}, wrongType(v, "a time")
}

type typeError struct{ got, want string }

func (e *typeError) Error() string { return "the result is of type " + e.got + ", not " + e.want }

func wrongType(v ref.Val, want string) error { return &typeError{v.Type().TypeName(), want} }

func (p *Program) eval(s *Scope) (v ref.Val, err error) {
	if s.stopped != nil {
		return nil, s.stopped
	}
	defer s.recoverInto(&err)
	s.frame.program, s.frame.firstLocal = p, len(s.locals)
	v = p.root.Eval(s.activation)
	if s.stopped != nil {
		return nil, s.stopped
	}
	if failure, ok := v.(*types.Err); ok {
		return nil, p.classify(failure, s)
	}
	return v, nil
}

// recoverInto, when deferred, turns the meter's panic, or any other, into an error.
func (s *Scope) recoverInto(err *error) {
	if r := recover(); r != nil {
		if *err = s.stopped; *err == nil {
			*err = fmt.Errorf("internal error: %v", r)
		}
	}
}

// classify goes by text because cel-go does not export its resolution errors.
func (p *Program) classify(failure *types.Err, s *Scope) error {
	if err, ok := errors.AsType[*variableError](failure); ok {
		return err
	}
	if err, ok := errors.AsType[*MissingFieldError](failure); ok {
		return err
	}
	message := failure.Error()
	if key, ok := strings.CutPrefix(message, "no such key: "); ok {
		return &MissingFieldError{Field: p.Reads().missing(key, s), original: message}
	}
	if names, ok := strings.CutPrefix(message, "no such attribute(s): "); ok {
		root := strings.FieldsFunc(names+".", func(r rune) bool { return r == '.' || r == ',' })
		if len(root) > 0 {
			return &MissingFieldError{Field: root[0], original: message}
		}
	}
	return errors.New(message)
}
