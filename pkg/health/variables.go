package health

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/cel/expr"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
)

// program compiles one of r's expressions.
func (r *Rule) program(source string) (*expr.Program, error) {
	return expr.CompileIn(source, len(r.Variables) > 0)
}

func variableKey(name string) string { return expr.VariablesName + "." + name }

func indexOf(variables []Variable, name string) int {
	return slices.IndexFunc(variables, func(v Variable) bool { return v.Name == name })
}

// variablesUsedBy is empty for an expression that does not compile, which is
// reported apart.
func variablesUsedBy(source string) []string {
	if program, err := expr.CompileIn(source, true); err == nil {
		return program.Variables()
	}
	return nil
}

func (c *compiled) compileVariables(r *Rule) error {
	for _, v := range r.Variables {
		program, err := r.program(v.Expression)
		if err != nil {
			return c.originOf(v.Name).fault(-1, variableKey(v.Name), err)
		}
		c.variables = append(c.variables, expr.Variable{Name: v.Name, Program: program})
	}
	return nil
}

// originOf returns the part that supplied a variable.
func (c *compiled) originOf(variable string) *Rule {
	return c.parts[slices.IndexFunc(c.parts, func(part *Rule) bool { return indexOf(part.Variables, variable) >= 0 })]
}

// withVariables returns p and the programs of the variables that it depends on.
func (c *compiled) withVariables(p *expr.Program) []*expr.Program {
	programs := []*expr.Program{p}
	for i := 0; i < len(programs); i++ {
		for _, v := range c.variables {
			if slices.Contains(programs[i].Variables(), v.Name) && !slices.Contains(programs, v.Program) {
				programs = append(programs, v.Program)
			}
		}
	}
	return programs
}

// mergeVariables replaces a variable where it stands, so that those after it can
// still use it. What a replacement uses is moved up before it.
func mergeVariables(below, top []Variable) []Variable {
	merged := slices.Clone(below)
	for _, v := range top {
		if i := indexOf(below, v.Name); i >= 0 {
			merged[i] = v
		} else {
			merged = append(merged, v)
		}
	}
	if len(merged) == len(below)+len(top) || max(len(below), len(top)) > maxVariables {
		return merged
	}
	var (
		ordered []Variable
		seen    = make([]bool, len(merged))
		place   func(i int)
	)
	place = func(i int) {
		if i < 0 || seen[i] {
			return
		}
		seen[i] = true
		for _, name := range variablesUsedBy(merged[i].Expression) {
			place(indexOf(merged, name))
		}
		ordered = append(ordered, merged[i])
	}
	for i := range merged {
		place(i)
	}
	return ordered
}

// maxVariables bounds a rule's variables once its extensions are merged in.
const maxVariables = 4 * ruleformat.MaxItems

var (
	identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	// keywords are the words that CEL does not allow after a dot.
	keywords = []string{"in", "true", "false", "null"}

	errVariableName = errors.New("must be a CEL name: letters, digits and _, not starting with a digit, and not in, true, false or null")
)

// checkVariables checks one rule's own list.
func checkVariables(variables []Variable) []problem {
	var problems []problem
	for i, v := range variables {
		var err error
		switch {
		case v.Name == "": // reported as a required key
		case !identifier.MatchString(v.Name) || slices.Contains(keywords, v.Name):
			err = errVariableName
		case indexOf(variables, v.Name) < i:
			err = fmt.Errorf("there is already a variable named %s", v.Name)
		}
		if err != nil {
			problems = append(problems, problem{itemName(ruleformat.Variables, i) + ".name", err})
		}
	}
	return append(problems, checkOrder(variables, "which comes after it; a variable can use only those before it")...)
}

func checkOrder(variables []Variable, why string) []problem {
	var problems []problem
	for i, v := range variables {
		for _, name := range variablesUsedBy(v.Expression) {
			if j := indexOf(variables, name); j == i {
				problems = append(problems, problem{variableKey(v.Name), errors.New("a variable cannot use itself")})
			} else if j > i {
				problems = append(problems, problem{variableKey(v.Name), fmt.Errorf("uses %s, %s", variableKey(name), why)})
			}
		}
	}
	return problems
}

// checkUses checks that a whole rule has each variable that it uses.
func checkUses(r *Rule) []problem {
	if len(r.Variables) == 0 {
		return nil
	}
	if len(r.Variables) > maxVariables {
		return []problem{{expr.VariablesName, fmt.Errorf("with its extensions, the rule has more than the limit of %d", maxVariables)}}
	}
	var problems []problem
	for key, source := range r.Expressions() {
		for _, name := range variablesUsedBy(source) {
			if indexOf(r.Variables, name) < 0 {
				problems = append(problems, problem{key, fmt.Errorf("there is no variable named %s; the rule has %s", name, namesOf(r.Variables))})
			}
		}
	}
	return problems
}

func namesOf(variables []Variable) string {
	names := make([]string, len(variables))
	for i, v := range variables {
		names[i] = v.Name
	}
	return strings.Join(names, ", ")
}

// checkMergedVariables finds the faults of an extension that show only once it is merged.
func checkMergedVariables(extension, merged *Rule) []problem {
	if len(merged.Variables) == 0 || len(merged.Variables) > maxVariables {
		return nil
	}
	problems := checkOrder(merged.Variables, "which depends on it in turn")
	for key, source := range merged.Expressions() {
		if _, err := merged.program(source); err != nil {
			if _, own := extension.program(source); own == nil {
				problems = append(problems, problem{key, err})
			}
		}
	}
	if extension.Match == "" {
		return problems
	}
	// An extension's match runs before the rule that it extends has been chosen.
	for needed, i := slices.Clone(variablesUsedBy(extension.Match)), 0; i < len(needed); i++ {
		own := indexOf(extension.Variables, needed[i])
		if own < 0 {
			return append(problems, problem{"match", fmt.Errorf("an extension's match can use only its own variables, and %s is not one", needed[i])})
		}
		for _, name := range variablesUsedBy(extension.Variables[own].Expression) {
			if !slices.Contains(needed, name) {
				needed = append(needed, name)
			}
		}
	}
	return problems
}
