package expr

import "errors"

// Fault is the failure of a boolean program, with what it takes to word it as
// Flux does.
type Fault struct {
	Source string
	// Original is cel-go's own text. It is not yet safe to print.
	Original string
	// NotBoolean is true if the program ran, and gave another type.
	NotBoolean bool

	err error
}

func (f *Fault) Error() string { return f.err.Error() }
func (f *Fault) Unwrap() error { return f.err }

// Fault describes err, which [Program.Bool] returned, and reads as shown. If
// the object is confidential, it keeps no other text.
func (p *Program) Fault(err, shown error, confidential bool) *Fault {
	f := &Fault{Source: p.Source(), Original: shown.Error(), err: shown}
	_, f.NotBoolean = errors.AsType[*typeError](err)
	if missing, ok := errors.AsType[*MissingFieldError](err); ok && missing.original != "" && !confidential {
		f.Original = missing.original
	}
	return f
}
