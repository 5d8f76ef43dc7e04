package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"
	"github.com/google/cel-go/parser/gen"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
)

// token is one token of cel-go's own lexer. Macros are expanded on tokens, not
// on the syntax tree, so that the author's spelling survives export.
type token struct {
	text         string
	space        string // the white space before it; comments are dropped
	identifier   bool
	depth        int // how many brackets are open around it
	line, column int
}

type tokens []token

func tokenize(source string) tokens {
	input := antlr.NewInputStream(source)
	lexer := gen.NewCELLexer(input)
	lexer.RemoveErrorListeners()
	var (
		all         tokens
		space       string
		depth, next int
	)
	for {
		t := lexer.NextToken()
		// Keep what the lexer skipped as invalid, so that the parser refuses it.
		if t.GetStart() > next {
			all = append(all, token{text: input.GetText(next, t.GetStart()-1), space: space, depth: depth})
			space = ""
		}
		next = t.GetStop() + 1
		switch t.GetTokenType() {
		case antlr.TokenEOF:
			return all
		case gen.CELLexerCOMMENT:
			continue
		case gen.CELLexerWHITESPACE:
			space += t.GetText()
			continue
		case gen.CELLexerRPAREN, gen.CELLexerRPRACKET, gen.CELLexerRBRACE:
			depth--
		}
		all = append(all, token{
			text: t.GetText(), space: space, depth: depth, line: t.GetLine(), column: t.GetColumn() + 1,
			identifier: t.GetTokenType() == gen.CELLexerIDENTIFIER || t.GetTokenType() == gen.CELLexerESC_IDENTIFIER,
		})
		space = ""
		if all[len(all)-1].opens() {
			depth++
		}
	}
}

func (t token) opens() bool { return t.text == "(" || t.text == "[" || t.text == "{" }

func (t token) errorf(format string, args ...any) error {
	return &expr.SyntaxError{Line: t.line, Column: t.column, Message: fmt.Sprintf(format, args...)}
}

// closing returns the index of the bracket that closes the one at i, or -1.
func (ts tokens) closing(i int) int {
	if !ts[i].opens() {
		return -1
	}
	for j := i + 1; j < len(ts); j++ {
		if ts[j].depth == ts[i].depth {
			if pair := ts[i].text + ts[j].text; pair == "()" || pair == "[]" || pair == "{}" {
				return j
			}
			break
		}
	}
	return -1
}

// splitArguments splits what stands between a call's parentheses.
func (ts tokens) splitArguments() []tokens {
	if len(ts) == 0 {
		return nil
	}
	var args []tokens
	start := 0
	for i, t := range ts {
		if t.text == "," && t.depth == ts[0].depth {
			args = append(args, ts[start:i])
			start = i + 1
		}
	}
	return append(args, ts[start:])
}

// asPath returns ts without its parentheses if it is a name followed by any fields
// and indexes, and otherwise nil.
func (ts tokens) asPath() tokens {
	if len(ts) == 0 {
		return nil
	}
	path, start := ts[:1:1], 1
	if end := ts.closing(0); ts[0].text == "(" && end > 0 {
		path, start = ts[1:end].asPath(), end+1
	}
	if len(path) == 0 || !path[0].identifier {
		return nil
	}
	for i := start; i < len(ts); i++ {
		switch {
		case ts[i].text == "." && i+1 < len(ts) && ts[i+1].identifier:
			i++
		case ts[i].text == "[" && ts.closing(i) > 0 && ts[i+1].text != "?":
			i = ts.closing(i)
		default:
			return nil
		}
	}
	return append(path, ts[start:]...)
}

// isOperand reports whether ts has no operator outside its brackets.
func (ts tokens) isOperand() bool {
	for i, t := range ts {
		isOperator := t.text == "in" || strings.ContainsAny(t.text[:1], "!-+*/%<>=&|?:")
		if t.depth == ts[0].depth && isOperator && (i == 0 || ts[i-1].text != ".") {
			return false
		}
	}
	return true
}

// standsAlone reports whether the token at i is not a field or a method.
func (ts tokens) standsAlone(i int) bool {
	return i == 0 || (ts[i-1].text != "." && (i == 1 || ts[i-1].text != "?" || ts[i-2].text != "."))
}

// isName reports whether the token at i is name, and not a field or function so named.
func (ts tokens) isName(i int, name string) bool {
	return ts[i].text == name && ts.standsAlone(i) && (i+1 == len(ts) || ts[i+1].text != "(")
}

func (ts tokens) has(text string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.text == text })
}

// String is the text as it was written, less its comments.
func (ts tokens) String() string {
	var out strings.Builder
	for _, t := range ts {
		out.WriteString(t.space + t.text)
	}
	return out.String()
}
