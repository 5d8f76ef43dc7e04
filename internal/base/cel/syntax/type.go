package syntax

import (
	"sync"

	"github.com/google/cel-go/common/types"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
)

// Type is the type of a value, with all numbers as one. Empty is not known.
type Type string

// The types that a rule's expressions are told apart by.
const (
	BoolType     Type = "a boolean"
	StringType   Type = "a string"
	NumberType   Type = "a number"
	ListType     Type = "a list"
	MapType      Type = "a map"
	TimeType     Type = "a time"
	OptionalType Type = "an optional"
)

// ResultTypes returns the result type of each function in Flux's environment, by
// name. The caller must not modify it.
func ResultTypes() map[string]Type { return functionResults() }

var functionResults = sync.OnceValue(func() map[string]Type {
	results := map[string]Type{}
	env, err := expr.Env()
	if err != nil {
		return results // Compile reports it
	}
	for name, function := range env.Functions() {
		for i, overload := range function.OverloadDecls() {
			if result := typeFor(overload.ResultType()); i == 0 {
				results[name] = result
			} else if results[name] != result {
				results[name] = ""
			}
		}
	}
	return results
})

func typeFor(t *types.Type) Type {
	return map[string]Type{
		"bool": BoolType, "string": StringType, "int": NumberType, "uint": NumberType, "double": NumberType,
		"list": ListType, "map": MapType, "google.protobuf.Timestamp": TimeType, "optional_type": OptionalType,
	}[t.TypeName()]
}
