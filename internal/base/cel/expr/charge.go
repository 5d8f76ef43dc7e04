package expr

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"
)

// chargeFunc charges for a call before it runs. Arguments may be of any number
// and type: expressions are not type-checked.
type chargeFunc func(m *meter, args []ref.Val)

// isFree reports whether a call's work is bounded by the text of the expression.
func isFree(function string, args []interpreter.Interpretable) bool {
	switch function {
	case operators.LogicalNot, operators.Negate,
		operators.Subtract, operators.Multiply, operators.Divide, operators.Modulo,
		overloads.TypeConvertType, overloads.TypeConvertDyn, nonNullFunction,
		"optional.of", "optional.none", "optional.ofNonZeroValue", "hasValue", "value", "or", "orValue", "first", "last":
		return true
	case operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals, overloads.StartsWith, overloads.EndsWith:
		return slices.ContainsFunc(args, isConstant)
	case operators.In:
		list, ok := args[1].(interpreter.InterpretableConst)
		return ok && list.Value().Type() == types.ListType
	}
	return len(args) == 0 || (overloads.IsTypeConversionFunction(function) && allConstant(args))
}

// chargeFor treats a function it does not know, such as one that a newer cel-go
// adds, as copying its arguments a few times over.
func chargeFor(function string) chargeFunc {
	switch function {
	case operators.Add:
		return chargeAdd
	case operators.In:
		return chargeIn
	case conditionFunction:
		return chargeCondition
	case overloads.Size:
		return chargeSize
	case operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals,
		overloads.StartsWith, overloads.EndsWith, overloads.Contains:
		return chargeRead
	case overloads.Matches:
		return chargeMatches
	case "indexOf", "lastIndexOf":
		return chargeSearch
	case "replace":
		return chargeReplace
	case "split":
		return chargeSplit
	case "join":
		return chargeJoin
	case "format":
		return chargeFormat
	case "sets.contains", "sets.equivalent", "sets.intersects":
		return chargePairs
	case "json.encode", "strings.quote":
		return chargeEncode
	}
	if strings.HasPrefix(function, "get") {
		return chargeTimeField
	}
	return chargeCopy
}

func chargeRead(m *meter, args []ref.Val) {
	for _, arg := range args {
		m.read(arg)
	}
}

// chargeCopy allows for a conversion to runes, four bytes each, and back.
func chargeCopy(m *meter, args []ref.Val) {
	for _, arg := range args {
		m.allocate(5 * m.handle(arg, 8))
	}
}

// chargeEncode allows for escapes, or an intermediate tree of protocol buffers.
func chargeEncode(m *meter, args []ref.Val) {
	for _, arg := range args {
		m.allocate(10 * m.handle(arg, 32))
	}
}

// chargeTimeField allows for reading a named time zone from disk.
func chargeTimeField(m *meter, args []ref.Val) {
	if chargeCopy(m, args); len(args) > 1 {
		m.spend(500)
	}
}

func chargeSize(m *meter, args []ref.Val) {
	m.spend(textLength(args[0]) / bytesPerStep)
}

func chargeAdd(m *meter, args []ref.Val) {
	if _, sized := args[0].(traits.Sizer); sized {
		m.allocate(m.handle(args[0], 3) + m.handle(args[1], 3))
	}
}

func chargeIn(m *meter, args []ref.Val) {
	if _, isList := args[1].(traits.Lister); isList {
		m.handle(args[1], 2)
	}
	m.read(args[0])
}

// chargeSearch allows for cel-go comparing the needle at every position.
func chargeSearch(m *meter, args []ref.Val) {
	chargeCopy(m, args)
	m.spend(product(textLength(args[0]), int64(len(textAt(args, 1)))) / bytesPerStep / 4)
}

func chargeReplace(m *meter, args []ref.Val) {
	chargeRead(m, args)
	count := occurrences(args, 3)
	m.spend(count / 4)
	m.allocate(textLength(args[0]))
	m.allocate(product(count, int64(len(textAt(args, 2)))))
}

func chargeSplit(m *meter, args []ref.Val) {
	chargeRead(m, args)
	count := occurrences(args, 2)
	m.spend(count / 4)
	m.allocate(product(count, bytesPerValue))
}

// occurrences counts args[1] in args[0], up to the optional limit at args[limitAt].
func occurrences(args []ref.Val, limitAt int) int64 {
	count := int64(strings.Count(textAt(args, 0), textAt(args, 1)))
	if limitAt < len(args) {
		if limit, ok := args[limitAt].(types.Int); ok && limit >= 0 {
			return min(count, int64(limit))
		}
	}
	return count
}

func chargeJoin(m *meter, args []ref.Val) {
	chargeCopy(m, args)
	// The result is built by doubling a buffer.
	m.allocate(product(itemCount(args[0]), 3*int64(len(textAt(args, 1)))))
}

// chargeFormat also charges each precision: '%.900000f' prints that many digits.
func chargeFormat(m *meter, args []ref.Val) {
	chargeEncode(m, args)
	for clause := range strings.SplitSeq(textAt(args, 0), "%") {
		// A double can print as 309 digits before its precision.
		m.spend(64)
		m.allocate(512)
		if rest, ok := strings.CutPrefix(clause, "."); ok {
			digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
			precision, _ := strconv.ParseInt(digits, 10, 32) // out of range gives the largest value
			m.spend(precision / 4)
			m.allocate(8 * precision)
		}
	}
}

// chargePairs allows for comparing every item of one list with all of the other.
func chargePairs(m *meter, args []ref.Val) {
	if len(args) != 2 {
		return
	}
	for i, arg := range args {
		m.handle(arg, 1+itemCount(args[1-i]))
	}
}

// product saturates, leaving room to add a few such products.
func product(a, b int64) int64 {
	const most = math.MaxInt64 / 16
	if a != 0 && b > most/a {
		return most
	}
	return a * b
}

func textAt(args []ref.Val, i int) string {
	if i >= len(args) {
		return ""
	}
	s, _ := args[i].(types.String)
	return string(s)
}

func textLength(v ref.Val) int64 {
	switch v := v.(type) {
	case types.String:
		return int64(len(v))
	case types.Bytes:
		return int64(len(v))
	}
	return 0
}

func itemCount(v ref.Val) int64 {
	switch v.(type) {
	case traits.Lister, traits.Mapper:
		n, _ := v.(traits.Sizer).Size().(types.Int)
		return int64(n)
	}
	return 0
}
