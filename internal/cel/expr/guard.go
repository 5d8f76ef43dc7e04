package expr

import (
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/interpreter"
	"github.com/google/cel-go/parser"
)

// Functions that guards insert into the tree. No expression can spell them.
const (
	rangeFunction        = "@range"
	keyFunction          = "@key"
	messageFieldFunction = "@messageField"
)

// minCharge is the least work worth a charge of its own. Charging large operands
// separately means that those a loop skips by short-circuit cost nothing.
const minCharge = 12

// maxLoops is the deepest nesting of loops. In some cel-go versions the cost of
// seeking a name doubles with each one, and nothing can interrupt that search.
const maxLoops = 10

// guards adds metering to one expression's plan. Results never change: a guard
// only counts, and stops evaluation when the budget is spent.
type guards struct {
	env     *environment
	planner *cel.Env // the smallest that has the expression's functions
	factory ast.ExprFactory
	nextID  int64

	charges map[int64]int64  // steps charged each time a node runs
	exempt  map[int64]bool   // filter's list literals, which build nothing new
	fields  map[int64]*field // operands that the planner will not extend further
	results map[int64]bool   // names that stand for a loop's result

	nodes   int
	deepest int64 // nesting of loops
	// Estimated bytes held by literals and names, and by compiled patterns, and
	// the steps spent on those patterns.
	textBytes, patternBytes, patternSteps int64

	last interpreter.Interpretable // the planner decorates the root last
}

// newGuards prepares tree, which it modifies, for planning with decorate.
func newGuards(env *environment, tree *ast.AST) *guards {
	g := &guards{
		env: env, planner: env.basic, factory: ast.NewExprFactory(), nextID: ast.MaxID(tree),
		charges: map[int64]int64{}, exempt: map[int64]bool{}, fields: map[int64]*field{}, results: map[int64]bool{},
	}
	g.prepare(tree.Expr(), 0)
	return g
}

// retained estimates the size of the finished plan, for the cache.
func (g *guards) retained() int {
	const perProgram, perNode = 512, 160
	return perProgram + perNode*g.nodes + int(g.textBytes+g.patternBytes)
}

// prepare places charges at and below e, and returns the steps of one run of e
// that they leave to the caller. loops is the number of loops around e.
func (g *guards) prepare(e ast.Expr, loops int64) int64 {
	g.nodes++
	if e.Kind() == ast.ComprehensionKind {
		return g.prepareLoop(e, loops)
	}
	steps := int64(1)
	if path, ok := pathOf(e); ok {
		// cel-go keeps each beginning of a path as a name, with the rest as its fields.
		for _, key := range path {
			g.textBytes += int64(len(key)) + 32
		}
	}
	for _, child := range Children(e) {
		steps += g.prepare(child, loops)
	}
	switch e.Kind() {
	case ast.LiteralKind:
		n := textLength(e.AsLiteral())
		g.textBytes += n
		steps += n / bytesPerStep
	case ast.IdentKind:
		g.results[e.ID()] = e.AsIdent() == parser.HiddenAccumulatorName
		steps += int64(len(e.AsIdent()))/bytesPerStep + searchSteps(loops)
	case ast.SelectKind:
		steps += int64(len(e.AsSelect().FieldName()))/bytesPerStep + searchSteps(loops)
	case ast.StructKind:
		g.markFields(e)
	case ast.CallKind:
		call := e.AsCall()
		function := call.FunctionName()
		if !isBasic(function) {
			g.planner = g.env.Env
		}
		if IsLookup(function) && mayBeLong(call.Args()[1]) {
			e.SetKindCase(g.factory.NewCall(e.ID(), function, call.Args()[0], g.mark(keyFunction, call.Args()[1])))
		}
		// Lookups and conditionals plan to attributes, which cannot be wrapped.
		if IsLookup(function) || function == operators.Conditional {
			break
		}
		for _, arg := range call.Args() {
			g.noteField(arg)
		}
		if loops > 0 && steps >= minCharge {
			g.charges[e.ID()] = steps
			return 0
		}
	}
	return steps
}

// mayBeLong is false of keys that need no guard. A guard on has() would also
// change it: cel-go reads has(a.?b.c) differently as a key and as a value.
func mayBeLong(key ast.Expr) bool {
	return key.Kind() != ast.LiteralKind && (key.Kind() != ast.SelectKind || !key.AsSelect().IsTestOnly())
}

// searchSteps is the cost of seeking a name, or a dotted name, from within loops.
func searchSteps(loops int64) int64 { return 1 << min(loops, maxLoops) / 4 }

func (g *guards) prepareLoop(e ast.Expr, loops int64) int64 {
	loop := e.AsComprehension()
	g.deepest = max(g.deepest, loops+1)
	g.exemptFilter(loop)
	g.noteField(loop.IterRange())
	g.charges[loop.LoopCondition().ID()] = g.prepare(loop.LoopCondition(), 0) + g.prepare(loop.LoopStep(), loops+1)
	steps := 1 + g.prepare(loop.IterRange(), loops) + g.prepare(loop.AccuInit(), loops) + g.prepare(loop.Result(), loops+1)
	e.SetKindCase(g.factory.NewComprehension(e.ID(), g.mark(rangeFunction, loop.IterRange()), loop.IterVar(),
		loop.AccuVar(), loop.AccuInit(), loop.LoopCondition(), loop.LoopStep(), loop.Result()))
	return steps
}

func (g *guards) noteField(e ast.Expr) {
	if f := newField(e); f != nil {
		g.fields[e.ID()] = f
	}
}

// exemptFilter recognises `test ? result + [item] : result`.
func (g *guards) exemptFilter(loop ast.ComprehensionExpr) {
	step := loop.LoopStep()
	if step.Kind() != ast.CallKind || step.AsCall().FunctionName() != operators.Conditional {
		return
	}
	add := step.AsCall().Args()[1]
	if add.Kind() != ast.CallKind || add.AsCall().FunctionName() != operators.Add {
		return
	}
	list := add.AsCall().Args()[1]
	if items := Children(list); list.Kind() == ast.ListKind && len(items) == 1 &&
		items[0].Kind() == ast.IdentKind && items[0].AsIdent() == loop.IterVar() {
		g.exempt[list.ID()], g.exempt[add.ID()] = true, true
	}
}

func (g *guards) markFields(e ast.Expr) {
	var fields []ast.EntryExpr
	for _, entry := range e.AsStruct().Fields() {
		f := entry.AsStructField()
		fields = append(fields, g.factory.NewStructField(entry.ID(), f.Name(), g.mark(messageFieldFunction, f.Value()), f.IsOptional()))
	}
	e.SetKindCase(g.factory.NewStruct(e.ID(), e.AsStruct().TypeName(), fields))
}

func (g *guards) mark(function string, operand ast.Expr) ast.Expr {
	g.nextID++
	return g.factory.NewCall(g.nextID, function, operand)
}
