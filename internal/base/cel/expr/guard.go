package expr

import (
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/interpreter"
)

// Functions that guards insert into the tree. No expression can spell them.
const (
	keyFunction          = "@key"
	messageFieldFunction = "@messageField"
)

// minCharge is the least work worth a charge of its own. Charging large operands
// separately means that those a loop skips by short-circuit cost nothing.
const minCharge = 12

// stepsPerItem is what a loop spends on an item, besides its body.
const stepsPerItem = 4

// maxLoops is the deepest nesting of loops.
const maxLoops = 10

// guards adds metering to one expression's plan. Results never change: a guard
// only counts, and stops evaluation when the budget is spent.
type guards struct {
	env     *environment
	getters []getter
	planner *cel.Env // the smallest that has the expression's functions
	factory ast.ExprFactory
	nextID  int64

	charges  map[int64]int64  // steps spent each time a node runs, or for each item of a loop
	fields   map[int64]*field // operands that the planner will not extend further
	replaced map[int64]interpreter.Interpretable

	nodes   int
	deepest int64 // nesting of loops
	// Estimated bytes held by literals and names, and by compiled patterns, and
	// the steps spent on those patterns.
	textBytes, patternBytes, patternSteps int64

	last interpreter.Interpretable // the planner decorates the root last
}

// newGuards prepares tree, which it modifies, for planning with decorate.
func newGuards(env *environment, tree *ast.AST, getters []getter) *guards {
	g := &guards{
		env: env, getters: getters, planner: env.basic, factory: ast.NewExprFactory(), nextID: ast.MaxID(tree),
		charges: map[int64]int64{}, fields: map[int64]*field{}, replaced: map[int64]interpreter.Interpretable{},
	}
	g.noteField(tree.Expr())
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
	if over, _, body, ok := loopParts(e); ok {
		g.deepest = max(g.deepest, loops+1)
		g.charges[e.ID()] = stepsPerItem
		for _, part := range body {
			g.noteField(part)
			g.charges[e.ID()] += g.prepare(part, loops+1)
		}
		g.noteField(over)
		return 1 + g.prepare(over, loops)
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
		steps += int64(len(e.AsIdent())) / bytesPerStep
	case ast.SelectKind:
		steps += int64(len(e.AsSelect().FieldName())) / bytesPerStep
	case ast.ListKind:
		for _, item := range Children(e) {
			g.noteField(item)
		}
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
		if function == operators.Conditional {
			g.noteField(call.Args()[0])
			for _, branch := range call.Args()[1:] {
				if branch.Kind() == ast.IdentKind {
					g.noteField(branch)
				}
			}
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

func (g *guards) noteField(e ast.Expr) {
	if f := newField(e, g.getters); f != nil {
		g.fields[e.ID()] = f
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
