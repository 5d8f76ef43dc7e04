package expr

import (
	"strings"

	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/interpreter"
)

// decorate swaps in metered nodes where prepare left its marks. It is an
// interpreter.InterpretableDecorator.
func (g *guards) decorate(node interpreter.Interpretable) (interpreter.Interpretable, error) {
	id := node.ID()
	var err error
	switch n := node.(type) {
	case interpreter.InterpretableAttribute:
		if g.last = n; g.fields[id] != nil {
			g.fields[id].Interpretable, g.last = n, g.fields[id]
		}
		return g.last, nil
	case interpreter.InterpretableCall:
		if macro, ok := strings.CutPrefix(n.Function(), loopPrefix); ok {
			g.last = newLoop(id, macro, plain(n.Args()), g.charges[id])
			return g.last, nil
		}
		if node, err = g.guardCall(n); err != nil {
			return nil, err
		}
	case interpreter.InterpretableConstructor:
		if !allConstant(plain(n.InitVals())) {
			node = &builtValue{n}
		}
	}
	// A call on constants stays bare, so that cel-go folds it and reports its errors.
	if call, ok := node.(interpreter.InterpretableCall); !ok || !allConstant(plain(call.Args())) {
		if steps, ok := g.charges[id]; ok {
			node = &charged{node, steps}
		}
	}
	g.last = node
	return node, nil
}

func (g *guards) guardCall(call interpreter.InterpretableCall) (interpreter.Interpretable, error) {
	args := plain(call.Args())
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

// plain hides that the element type of these lists differs between cel-go versions.
func plain[T interpreter.Interpretable](nodes []T) []interpreter.Interpretable {
	out := make([]interpreter.Interpretable, len(nodes))
	for i, n := range nodes {
		out[i] = n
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
