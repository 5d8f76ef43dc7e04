// Package expr compiles and runs a rule's CEL: Flux's environment with the macros
// and variables, a cache of compiled programs, and a budget on evaluation.
package expr

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/ext"
)

// environment is Flux's CEL environment, with its function bindings by name.
type environment struct {
	*cel.Env
	bindings map[string]*functions.Overload
	// basic has only the basic functions. Older cel-go copies an environment's
	// whole function table for each plan, which is a quarter of compiling.
	basic *cel.Env
	// looseScopes is true of older cel-go, where .x reads a loop's x, and a
	// top-level key "x.a" hides the field a of a loop's x.
	looseScopes bool
}

// isBasic is true of the operators, and of the functions that most rules stop at.
func isBasic(function string) bool {
	return strings.ContainsAny(function[:1], "_@!-") || function == "size" || function == "orValue"
}

// sharedEnv leaves the extension versions unpinned, as Flux does, so that both
// offer the functions of whichever cel-go is linked.
var sharedEnv = sync.OnceValues(func() (*environment, error) {
	env, err := cel.NewEnv(
		cel.HomogeneousAggregateLiterals(),
		cel.EagerlyValidateDeclarations(true),
		cel.DefaultUTCTimeZone(true),
		cel.CrossTypeNumericComparisons(true),
		cel.OptionalTypes(),
		ext.Strings(),
		ext.Sets(),
		ext.Encoders(),
		cel.Function(nonNullFunction, cel.Overload("non_null", []*cel.Type{cel.DynType}, cel.DynType, cel.UnaryBinding(nonNull))),
		cel.Function(conditionFunction, cel.Overload("condition", slices.Repeat([]*cel.Type{cel.DynType}, 4), cel.DynType,
			cel.FunctionBinding(callCondition), cel.OverloadIsNonStrict())),
	)
	if err != nil {
		return nil, fmt.Errorf("creating the CEL environment: %w", err)
	}
	stock := env
	if env, err = env.Extend(loopMacros(env.Macros())); err != nil {
		return nil, fmt.Errorf("adding the loops to the CEL environment: %w", err)
	}
	bindings := map[string]*functions.Overload{}
	basicOptions := []cel.EnvOption{cel.CustomTypeAdapter(env.CELTypeAdapter()), cel.CustomTypeProvider(env.CELTypeProvider()), cel.OptionalTypes()}
	for name, decl := range env.Functions() {
		if isBasic(name) {
			basicOptions = append(basicOptions, cel.FunctionDecls(decl))
		}
		overloads, err := decl.Bindings()
		if err != nil {
			return nil, fmt.Errorf("binding the CEL function %s: %w", name, err)
		}
		for _, o := range overloads {
			if o.Operator == name {
				bindings[name] = o
			}
		}
	}
	basic, err := cel.NewCustomEnv(basicOptions...)
	if err != nil {
		return nil, fmt.Errorf("creating the basic CEL environment: %w", err)
	}
	return &environment{Env: env, bindings: bindings, basic: basic, looseScopes: hasLooseScopes(stock)}, nil
})

func hasLooseScopes(stock *cel.Env) bool {
	tree, err := Parse(stock, "[true].all(x, .x)")
	if err != nil {
		return false
	}
	program, err := stock.Program(tree)
	if err != nil {
		return false
	}
	_, _, err = program.Eval(cel.NoVars())
	return err == nil
}

// Env returns the environment, for tools that read expressions.
func Env() (*cel.Env, error) {
	env, err := sharedEnv()
	if err != nil {
		return nil, err
	}
	return env.Env, nil
}

// Functions returns the names of the environment's functions and operators.
func Functions() []string {
	env, err := sharedEnv()
	if err != nil {
		return nil
	}
	return slices.Sorted(maps.Keys(env.Functions()))
}
