package lint

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/input/manifest"
	"github.com/celhealth/celhealth/internal/input/yamlfile"
	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// maxFile is far above a rule file's limit, to allow for a rendered repository.
const maxFile = 64 << 20

// file is what a file holds for lint. Each YAML document is read alone, so that
// a template does not hide its neighbours.
type file struct {
	name string
	// named is set for a file that the user named, and so expects to be understood.
	named bool
	lines []string

	sets       []ruleSet
	findings   []Finding
	unreadable []error
}

// ruleSet is rules that are loaded together: an owner's, or a rule file's.
type ruleSet struct {
	owner *owner
	rules []health.Rule
	// inSpec is how many of the rules, from the first, are in spec.healthCheckExprs.
	inSpec int
}

var (
	// ruleKeys tell a rule from other things that have an apiVersion.
	ruleKeys = []string{"current", "failed", "inProgress", "suspended", "suppress", "grace", "deadline", "lifecycle", "ignoreObservedGeneration"}

	separator = regexp.MustCompile(`^---(\s|$)`)
	// A document with none of these is not parsed, unless its file was named.
	rulesKey    = regexp.MustCompile(`(?m)^[^#\n]*((?i:healthCheckExpr\w*)|` + health.RulesAnnotation + `)["']?\s*:`)
	listOfRules = regexp.MustCompile(`\A(\s*(#.*|---.*)?\n)*\s*(-\s|\[)(?s:.*)\b(` + strings.Join(ruleKeys, "|") + `)["']?\s*:`)
	// Helm's and Flux's placeholders, and what SOPS encrypted.
	placeholder = regexp.MustCompile(`\{\{|\$\{|ENC\[`)
)

func readFile(name string, named bool, stdin io.Reader) *file {
	f := &file{name: name, named: named}
	if name == manifest.Stdin {
		f.name = "standard input"
	}
	content, err := readText(name, stdin)
	if err != nil {
		f.unreadable = append(f.unreadable, err)
		return f
	}
	f.lines = strings.Split(content, "\n")
	start := 0
	for i := range len(f.lines) + 1 {
		// A %YAML directive belongs to the document after it.
		if i == len(f.lines) || (i > start && separator.MatchString(f.lines[i]) && !strings.HasPrefix(f.lines[i-1], "%")) {
			f.readDocument(start, strings.Join(f.lines[start:i], "\n")+"\n")
			start = i
		}
	}
	return f
}

func readText(name string, in io.Reader) (string, error) {
	if name != manifest.Stdin {
		opened, err := os.Open(name)
		if err != nil {
			return "", err
		}
		defer func() { _ = opened.Close() }()
		in = opened
	}
	data, err := io.ReadAll(io.LimitReader(text.NewReader(in), maxFile+1))
	if len(data) > maxFile {
		return "", fmt.Errorf("%s: the file is larger than the limit of %d MiB", name, maxFile>>20)
	}
	return string(data), err
}

func (f *file) readDocument(linesBefore int, source string) {
	mayHaveRules := rulesKey.MatchString(source) || (strings.Contains(source, "apiVersion") && listOfRules.MatchString(source))
	if !mayHaveRules {
		if !f.named {
			return
		}
		// Most of a long stream ends here, before the cost of numbering its lines.
		if parsed := yamlfile.Parse(f.name, []byte(source)); parsed.Err() == nil && !slices.ContainsFunc(parsed.Documents, isNotObject) {
			return
		}
	}
	data := []byte(strings.Repeat("\n", linesBefore) + source)
	parsed := yamlfile.Parse(f.name, data)
	if err := parsed.Err(); err != nil {
		if mayHaveRules && placeholder.MatchString(source) && !f.named {
			f.findings = append(f.findings, notChecked(max(parsed.Faults[0].Line, linesBefore+1)))
		} else {
			f.unreadable = append(f.unreadable, err)
		}
		return
	}
	for _, document := range parsed.Documents {
		owners := ownersIn(document, f.named)
		if mayHaveRules && f.reportStrays(document, owners) {
			continue
		}
		isRules := f.isRuleList(document) || hasOnlyRules(document)
		if len(owners) == 0 && !isRules && (!f.named || !isNotObject(document)) {
			continue
		}
		rules, err := health.ParseRules(f.name, data)
		if err != nil && len(owners) == 0 && !isRules {
			f.unreadable = append(f.unreadable, err)
			return
		}
		for _, fault := range ruleFaults(err) {
			f.findings = append(f.findings, f.faultFinding(fault))
		}
		if err == nil {
			f.share(rules, owners)
		}
	}
}

// share hands a document's rules to their owners, in the order they were read.
func (f *file) share(rules []health.Rule, owners []*owner) {
	for _, o := range owners {
		inSpec, annotated := o.countRules()
		n := min(inSpec+annotated, len(rules))
		f.sets, rules = append(f.sets, ruleSet{o, rules[:n], inSpec}), rules[n:]
	}
	if i := slices.IndexFunc(f.sets, func(s ruleSet) bool { return s.owner == nil }); i >= 0 {
		f.sets[i].rules = append(f.sets[i].rules, rules...)
	} else {
		f.sets = append(f.sets, ruleSet{rules: rules})
	}
}

func isNotObject(n yamlfile.Node) bool {
	return n.Get("kind").IsNull() || !n.Get("current").IsNull()
}

// isRuleList tells rules from a JSON patch or a list of objects or references.
func (f *file) isRuleList(n yamlfile.Node) bool {
	return n.IsList() && slices.ContainsFunc(n.Items(), func(item yamlfile.Node) bool {
		return item.Get("metadata").IsNull() && !item.Get("apiVersion").IsNull() &&
			(f.named || slices.ContainsFunc(ruleKeys, func(key string) bool { return !item.Get(key).IsNull() }))
	})
}

// hasOnlyRules tells {healthCheckExprs: [...]} from a chart's values with that key.
func hasOnlyRules(n yamlfile.Node) bool {
	if n.Get("healthCheckExprs").IsNull() {
		return false
	}
	mapping, _ := valueOf(n).(map[string]any)
	return len(mapping) == 1
}

// valueOf reads n as Kubernetes does, so that False and no are booleans.
func valueOf(n yamlfile.Node) any {
	if n.IsNull() {
		return nil
	}
	document, err := n.YAML()
	if err != nil {
		return nil
	}
	value, _ := manifest.DecodeYAML(document)
	return value
}

func (f *file) faultFinding(fault *health.RuleError) Finding {
	if f.hasPlaceholder(fault.Line) {
		return notChecked(fault.Line)
	}
	return Finding{
		ID: InvalidRule, Severity: Error, Line: fault.Line, Key: fault.Key,
		Message:    strings.TrimPrefix(fmt.Sprintf("%s: %v", fault.Key, fault.Err), ": "),
		Suggestion: "correct it: until then none of the rules beside it is loaded",
	}
}

// hasPlaceholder looks at a line and those indented below it.
func (f *file) hasPlaceholder(line int) bool {
	indent := func(s string) int { return len(s) - len(strings.TrimLeft(s, " -")) }
	for i := max(line-1, 0); i < len(f.lines) && (i == line-1 || (line > 0 && indent(f.lines[i]) > indent(f.lines[line-1]))); i++ {
		if placeholder.MatchString(f.lines[i]) {
			return true
		}
	}
	return false
}

func notChecked(line int) Finding {
	return Finding{
		ID: NotChecked, Severity: Warning, Line: line,
		Message:    "this is a template or is encrypted, so its rules were not checked",
		Suggestion: "pipe the rendered manifest to celhealth lint -",
	}
}

var ignoreComment = regexp.MustCompile(`#\s*celhealth:ignore\s+([a-z-]+(?:\s*,\s*[a-z-]+)*)`)

// silences looks for a comment on the line, or among the comments just above it.
func (f *file) silences(id ID, line int) bool {
	for i := min(line, len(f.lines)) - 1; i >= 0 && (i == line-1 || strings.HasPrefix(strings.TrimSpace(f.lines[i]), "#")); i-- {
		if m := ignoreComment.FindStringSubmatch(f.lines[i]); m != nil && slices.Contains(strings.Fields(strings.ReplaceAll(m[1], ",", " ")), string(id)) {
			return true
		}
	}
	return false
}
