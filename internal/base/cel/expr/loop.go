package expr

import (
	"slices"
	"strings"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"
)

// Loops are CEL's macros that bind a name.
var Loops = []string{"all", "exists", "exists_one", "existsOne", "map", "filter", "optMap", "optFlatMap"}

// loopPrefix and a macro's name make the function that the loop is parsed as.
const loopPrefix = "@loop."

// loopMacros parse list.all(x, test) as a call with the arguments list, x and
// test. cel-go's own comprehensions hide x from the Scope, and build their result
// by calling operators, which was half of the time of a pack's verdict.
func loopMacros(standard []cel.Macro) cel.EnvOption {
	var macros []cel.Macro
	for _, m := range standard {
		if !slices.Contains(Loops, m.Function()) {
			continue
		}
		macros = append(macros, cel.ReceiverMacro(m.Function(), m.ArgCount(), func(f cel.MacroExprFactory, target ast.Expr, args []ast.Expr) (ast.Expr, *cel.Error) {
			// What cel-go refuses is refused in its words.
			if _, err := m.Expander()(f, f.NewIdent("list"), args); err != nil {
				return nil, err
			}
			return f.NewCall(loopPrefix+m.Function(), append([]ast.Expr{target}, args...)...), nil
		}))
	}
	return cel.Macros(macros...)
}

// loopParts takes a loop apart. The body is one expression, or two for a map with a test.
func loopParts(e ast.Expr) (over ast.Expr, name string, body []ast.Expr, ok bool) {
	if e.Kind() != ast.CallKind || !strings.HasPrefix(e.AsCall().FunctionName(), loopPrefix) {
		return nil, "", nil, false
	}
	args := e.AsCall().Args()
	return args[0], args[1].AsIdent(), args[2:], true
}

// loop runs one of Loops, with its variable on top of the Scope's locals.
type loop struct {
	id    int64
	macro string
	// Either of test and transform can be nil.
	over, test, transform interpreter.Interpretable
	constant              any   // the items, if over is a constant list
	steps                 int64 // charged for each item
}

func newLoop(id int64, macro string, args []interpreter.Interpretable, steps int64) *loop {
	n := &loop{id: id, macro: macro, over: args[0], steps: steps}
	if constant, ok := n.over.(interpreter.InterpretableConst); ok && constant.Value().Type() == types.ListType {
		n.constant = copyItems(constant.Value())
	}
	switch body := args[2:]; {
	case len(body) == 2:
		n.test, n.transform = body[0], body[1]
	case macro == "map" || macro == "optMap" || macro == "optFlatMap":
		n.transform = body[0]
	default:
		n.test = body[0]
	}
	return n
}

func (n *loop) ID() int64 { return n.id }

func (n *loop) Eval(vars interpreter.Activation) ref.Val { return valueOf(n.raw(vars)) }

func (n *loop) raw(vars interpreter.Activation) any {
	s, over := scopeOf(vars), n.constant
	if over == nil {
		over = rawValue(n.over, vars)
	}
	top := len(s.locals)
	s.locals = append(s.locals, nil)
	result := n.run(s, vars, over, top)
	s.locals[top], s.locals = nil, s.locals[:top]
	return result
}

func (n *loop) run(s *Scope, vars interpreter.Activation, over any, slot int) any {
	if n.macro == "optMap" || n.macro == "optFlatMap" {
		return n.mapOptional(s, vars, valueOf(over), slot)
	}
	items, ok := s.itemsIn(over)
	if !ok {
		return types.ValOrErr(valueOf(over), "got '%T', expected iterable type", valueOf(over))
	}
	switch n.macro {
	case "all":
		return n.search(s, vars, items, slot, types.False)
	case "exists":
		return n.search(s, vars, items, slot, types.True)
	}
	kept, failure := n.collect(s, vars, items, slot)
	switch {
	case failure != nil:
		return failure
	case n.macro != "map" && n.macro != "filter":
		return types.Bool(len(kept) == 1)
	case len(kept) == 0:
		return emptyList
	}
	return kept
}

// search is || or && over the items: a decisive one absorbs the errors of the others.
func (n *loop) search(s *Scope, vars interpreter.Activation, items []any, slot int, decisive types.Bool) ref.Val {
	var failure ref.Val
	for _, item := range items {
		s.spend(n.steps)
		s.locals[slot] = item
		v := n.test.Eval(vars)
		if b, ok := v.(types.Bool); ok && b == decisive {
			return decisive
		} else if !ok && failure == nil {
			failure = types.MaybeNoSuchOverloadErr(v)
		}
	}
	if failure != nil {
		return failure
	}
	return !decisive
}

func (n *loop) collect(s *Scope, vars interpreter.Activation, items []any, slot int) (kept []any, failure ref.Val) {
	for i, item := range items {
		s.spend(n.steps)
		if s.locals[slot] = item; n.test != nil {
			v := n.test.Eval(vars)
			if b, ok := v.(types.Bool); !ok {
				return nil, types.MaybeNoSuchOverloadErr(v)
			} else if !b {
				continue
			}
		}
		if n.transform != nil {
			item = rawValue(n.transform, vars)
			if err, failed := item.(*types.Err); failed {
				return nil, err
			}
			s.allocate(s.read(item))
		}
		if kept == nil {
			kept = make([]any, 0, min(len(items)-i, 8))
		}
		kept = append(kept, item)
	}
	return kept, nil
}

func (n *loop) mapOptional(s *Scope, vars interpreter.Activation, over ref.Val, slot int) ref.Val {
	optional, ok := over.(*types.Optional)
	if !ok {
		return types.ValOrErr(over, "no such overload: hasValue(%s)", over.Type().TypeName())
	}
	if !optional.HasValue() {
		return optional
	}
	s.spend(n.steps)
	s.locals[slot] = optional.GetValue()
	v := n.transform.Eval(vars)
	if n.macro == "optFlatMap" || types.IsError(v) {
		return v
	}
	return types.OptionalOf(v)
}

// itemsIn returns the items of a list, or the keys of a map. It charges for a copy.
func (m *meter) itemsIn(raw any) ([]any, bool) {
	if items, ok := raw.([]any); ok {
		return items, true
	}
	v := valueOf(raw)
	if _, ok := v.(traits.Iterable); !ok {
		return nil, false
	}
	if items, ok := v.Value().([]any); ok {
		return items, true
	}
	m.spend(itemCount(v))
	return copyItems(v), true
}

func copyItems(iterable ref.Val) []any {
	items := make([]any, 0, itemCount(iterable))
	if values, ok := iterable.Value().([]ref.Val); ok {
		for _, value := range values {
			items = append(items, value)
		}
		return items
	}
	for it := iterable.(traits.Iterable).Iterator(); it.HasNext() == types.True; {
		items = append(items, it.Next())
	}
	return items
}

func newList(items []any) ref.Val { return types.NewDynamicList(types.DefaultTypeAdapter, items) }
