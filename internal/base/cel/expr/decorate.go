package expr

import (
	"strings"

	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/interpreter"
)

// decorate swaps in metered nodes where prepare left its marks. It is an
// interpreter.InterpretableDecorator.
func (g *guards) decorate(node interpreter.Interpretable) (interpreter.Interpretable, error) {
	var err error
	if g.last, err = g.replace(node); err == nil && g.last != node {
		g.replaced[node.ID()] = g.last
	}
	return g.last, err
}

func (g *guards) replace(node interpreter.Interpretable) (interpreter.Interpretable, error) {
	id := node.ID()
	var err error
	switch n := node.(type) {
	case interpreter.InterpretableAttribute:
		if f := g.fields[id]; f != nil {
			f.Interpretable = n
			return f, nil
		}
		return n, nil
	case interpreter.InterpretableCall:
		if macro, ok := strings.CutPrefix(n.Function(), loopPrefix); ok {
			return newLoop(id, macro, operands(g, n.Args()), g.charges[id]), nil
		}
		if node, err = g.guardCall(n); err != nil {
			return nil, err
		}
	case interpreter.InterpretableConstructor:
		if !allConstant(operands(g, n.InitVals())) {
			node = &builtValue{n}
		}
	}
	// A call on constants stays bare, so that cel-go folds it and reports its errors.
	if call, ok := node.(interpreter.InterpretableCall); !ok || !allConstant(operands(g, call.Args())) {
		if steps, ok := g.charges[id]; ok {
			node = &charged{node, steps}
		}
	}
	return node, nil
}

func (g *guards) guardCall(call interpreter.InterpretableCall) (interpreter.Interpretable, error) {
	args := operands(g, call.Args())
	function := call.Function()
	switch function {
	case keyFunction:
		if isConstant(args[0]) {
			return args[0], nil // the planner refuses some constant keys
		}
		return &lookupKey{args[0]}, nil
	case messageFieldFunction:
		return &messageField{args[0]}, nil
	case operators.Equals, operators.NotEquals:
		return newEquality(call, args[0], args[1]), nil
	}
	binding := g.env.bindings[function]
	if binding == nil || (binding.NonStrict && function != conditionFunction) || isFree(function, args) {
		return call, nil
	}
	guarded := &guardedCall{id: call.ID(), function: function, args: args, binding: binding, charge: chargeFor(function)}
	if pattern, ok := constantPattern(function, args); ok {
		return g.guardPattern(guarded, pattern)
	}
	return guarded, nil
}

// operands hides how cel-go versions differ: in the element type of these lists,
// and in that newer ones wrap each node that decorate swapped in.
func operands[T interpreter.Interpretable](g *guards, nodes []T) []interpreter.Interpretable {
	out := make([]interpreter.Interpretable, len(nodes))
	for i, n := range nodes {
		out[i] = n
		if _, isAttribute := out[i].(interpreter.InterpretableAttribute); !isAttribute && g.replaced[n.ID()] != nil {
			out[i] = g.replaced[n.ID()]
		}
	}
	return out
}

func isConstant(node interpreter.Interpretable) bool {
	_, ok := node.(interpreter.InterpretableConst)
	return ok
}

func allConstant(nodes []interpreter.Interpretable) bool {
	for _, n := range nodes {
		if !isConstant(n) {
			return false
		}
	}
	return true
}
