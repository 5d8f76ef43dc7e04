package expr

import (
	"fmt"
	"slices"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
)

// VariablesName is what an expression writes before a variable's name.
const VariablesName = "variables"

// Variable is a named expression, which later ones read as variables.Name.
type Variable struct {
	Name    string
	Program *Program
}

// variableError is a variable's failure on its way to the variable's user.
type variableError struct {
	name string
	err  error
}

func (e *variableError) Error() string { return VariablesName + "." + e.name + ": " + e.err.Error() }
func (e *variableError) Unwrap() error { return e.err }

// Declare gives later programs these variables. Each is evaluated when it is
// first read, and sees those before it. The values of other variables are forgotten.
func (s *Scope) Declare(variables []Variable) {
	if len(variables) == len(s.variables) && (len(variables) == 0 || &variables[0] == &s.variables[0]) {
		return
	}
	s.variables = variables
	s.forget()
}

func (s *Scope) forget() {
	clear(s.values)
	s.values = slices.Grow(s.values[:0], len(s.variables))[:len(s.variables)]
	s.frame.visible = len(s.variables)
}

func (s *Scope) variable(name string) any {
	for i := range s.frame.visible {
		if s.variables[i].Name != name {
			continue
		}
		if s.values[i] == nil {
			s.values[i] = s.evaluate(i)
		}
		return s.values[i]
	}
	return types.WrapErr(fmt.Errorf("there is no variable named %s", name))
}

// evaluate hides the name given to Bind, since the value outlasts that binding.
func (s *Scope) evaluate(i int) any {
	variable, outer := s.variables[i], s.frame
	s.frame = frame{program: variable.Program, visible: i, firstLocal: len(s.locals)}
	defer func() { s.frame = outer }()
	v := rawValue(variable.Program.root, s.activation)
	if v == nil {
		v = types.NullValue
	}
	var err error
	if failure, ok := v.(*types.Err); ok {
		err = variable.Program.classify(failure, s)
		v = types.WrapErr(&variableError{variable.Name, err})
	}
	if s.OnVariable != nil {
		s.OnVariable(variable, s.shown(valueOf(v), err), err)
	}
	return v
}

// shown is v as plain Go values, for an explanation. It has a budget of its own,
// so that explaining a verdict cannot change it.
func (s *Scope) shown(v ref.Val, err error) (value any) {
	if err != nil {
		return nil
	}
	defer func() {
		if recover() != nil {
			value = "(too large to show)"
		}
	}()
	m := meter{ctx: s.ctx, budget: Budget{Steps: 10_000, Bytes: 1 << 20}}
	if value, err = m.plainValue(v); err != nil {
		return "(" + v.Type().TypeName() + ")"
	}
	return value
}
