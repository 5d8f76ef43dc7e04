package expr

import (
	"slices"

	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"
)

// This file holds the metered nodes that guards put into a plan.

// charged spends a fixed amount each time its node runs.
type charged struct {
	interpreter.Interpretable
	steps int64
}

func (n *charged) Eval(vars interpreter.Activation) ref.Val {
	meterOf(vars).spend(n.steps)
	return n.Interpretable.Eval(vars)
}

// builtValue charges a list, map or message literal at its full depth, so that
// no value can grow past the budget by sharing its parts.
type builtValue struct{ interpreter.Interpretable }

func (n *builtValue) Eval(vars interpreter.Activation) ref.Val {
	v := n.Interpretable.Eval(vars)
	m := meterOf(vars)
	m.allocate(m.read(v))
	return v
}

// lookupKey charges for hashing a computed key.
type lookupKey struct{ interpreter.Interpretable }

func (n *lookupKey) Eval(vars interpreter.Activation) ref.Val {
	v := n.Interpretable.Eval(vars)
	meterOf(vars).read(v)
	return v
}

// messageField charges for converting a value to protocol buffers.
type messageField struct{ interpreter.Interpretable }

func (n *messageField) Eval(vars interpreter.Activation) ref.Val {
	v := n.Interpretable.Eval(vars)
	chargeEncode(meterOf(vars), []ref.Val{v})
	return v
}

// equality is == or != between two computed values.
type equality struct {
	id       int64
	lhs, rhs interpreter.Interpretable
	want     bool
}

func newEquality(call interpreter.InterpretableCall, lhs, rhs interpreter.Interpretable) interpreter.Interpretable {
	want := call.Function() == operators.Equals
	if constant, ok := rhs.(interpreter.InterpretableConst); ok {
		f, isField := lhs.(*field)
		literal, isString := constant.Value().(types.String)
		if isField && isString && !f.presence {
			return &fieldEquality{call.ID(), f, literal, want}
		}
	}
	if isConstant(lhs) || isConstant(rhs) {
		return call
	}
	return &equality{call.ID(), lhs, rhs, want}
}

func (n *equality) ID() int64 { return n.id }

func (n *equality) Eval(vars interpreter.Activation) ref.Val {
	lhs, rhs := n.lhs.Eval(vars), n.rhs.Eval(vars)
	if types.IsUnknownOrError(lhs) {
		return lhs
	}
	if types.IsUnknownOrError(rhs) {
		return rhs
	}
	meterOf(vars).handle(lhs, 3)
	return equal(lhs, rhs, n.want)
}

func equal(lhs, rhs ref.Val, want bool) ref.Val {
	if want {
		return types.Equal(lhs, rhs)
	}
	return types.Bool(types.Equal(lhs, rhs) != types.True)
}

// guardedCall charges for a function's work before cel-go's own binding does it.
type guardedCall struct {
	id       int64
	function string
	args     []interpreter.Interpretable
	binding  *functions.Overload
	charge   chargeFunc
}

func (n *guardedCall) ID() int64 { return n.id }

func (n *guardedCall) Eval(vars interpreter.Activation) ref.Val {
	s := scopeOf(vars)
	first := len(s.arguments)
	result := n.call(s, vars, first)
	clear(s.arguments[first:])
	s.arguments = s.arguments[:first]
	return result
}

func (n *guardedCall) call(s *Scope, vars interpreter.Activation, first int) ref.Val {
	for _, arg := range n.args {
		raw := rawValue(arg, vars)
		if items, ok := raw.([]any); ok && n.function == overloads.Size && len(n.args) == 1 {
			return types.Int(len(items))
		}
		v := valueOf(raw)
		if types.IsUnknownOrError(v) && !n.binding.NonStrict {
			return v
		}
		s.arguments = append(s.arguments, v)
	}
	args := s.arguments[first:]
	if n.function == operators.Add {
		if sum, ok := s.addText(args[0], args[1]); ok {
			return sum
		}
	}
	n.charge(&s.meter, args)
	b := n.binding
	switch {
	case b.OperandTrait != 0 && !args[0].Type().HasTrait(b.OperandTrait):
		if receiver, ok := args[0].(traits.Receiver); ok && args[0].Type().HasTrait(traits.ReceiverType) {
			return receiver.Receive(n.function, "", args[1:])
		}
		return types.NewErr("no such overload: %s", n.function)
	case len(args) == 1 && b.Unary != nil:
		return b.Unary(args[0])
	case n.function == operators.Add:
		return s.add(b, args[0], args[1])
	case len(args) == 2 && b.Binary != nil:
		return b.Binary(args[0], args[1])
	default:
		return b.Function(args...)
	}
}

// addText is the short cut for two strings, of which messages are made.
func (m *meter) addText(lhs, rhs ref.Val) (ref.Val, bool) {
	left, leftIsText := lhs.(types.String)
	right, rightIsText := rhs.(types.String)
	switch {
	case !leftIsText || !rightIsText:
		return nil, false
	case right == "":
		return lhs, true
	}
	size := int64(len(left) + len(right))
	m.spend(3 * (2 + size/bytesPerStep))
	m.allocate(2*bytesPerValue + size)
	return left + right, true
}

// add copies lists. cel-go would chain them, and reading a long chain costs far
// more than the items it holds.
func (m *meter) add(binding *functions.Overload, lhs, rhs ref.Val) ref.Val {
	_, leftIsList := lhs.(traits.Lister)
	if _, rightIsList := rhs.(traits.Lister); !leftIsList || !rightIsList {
		return binding.Binary(lhs, rhs)
	}
	left, _ := m.itemsIn(lhs)
	right, _ := m.itemsIn(rhs)
	return newList(slices.Concat(left, right))
}
