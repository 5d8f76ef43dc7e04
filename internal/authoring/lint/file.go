package lint

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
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

// placeholder matches Helm's and Flux's placeholders, and what SOPS encrypted.
var placeholder = regexp.MustCompile(`\{\{|\$\{|ENC\[`)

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
	for part := range yamlfile.Split(content) {
		f.readDocument(part)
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

func (f *file) readDocument(part yamlfile.Part) {
	parsed := yamlfile.ParsePart(f.name, part)
	if err := parsed.Err(); err != nil {
		if f.named || ruleformat.MayHoldRules(part.Text) {
			f.refuse(part, parsed)
		}
		return
	}
	sets := ruleformat.Find(parsed.Documents)
	var owners []*owner
	for _, set := range sets {
		if !set.Owner.IsNull() {
			owners = append(owners, newOwner(set.Owner, f.named))
		}
	}
	for _, document := range parsed.Documents {
		if f.reportStrays(document, owners) {
			return
		}
	}
	if !slices.ContainsFunc(sets, f.isMeantAsRules) && (!f.named || (len(sets) == 0 && parsed.Err() == nil)) {
		return
	}
	rules, err := health.ParseRules(f.name, part.InPlace())
	switch {
	case err == nil:
		f.share(rules, sets, owners)
	case slices.ContainsFunc(sets, f.isMeantAsRules):
		for _, fault := range ruleFaults(err) {
			f.findings = append(f.findings, f.faultFinding(fault))
		}
	default:
		f.unreadable = append(f.unreadable, err)
	}
}

// refuse reports a document that is not YAML. In a folder, that is expected of a template.
func (f *file) refuse(part yamlfile.Part, parsed *yamlfile.File) {
	if !f.named && placeholder.MatchString(part.Text) {
		f.findings = append(f.findings, notChecked(max(parsed.Faults[0].Line, part.LinesBefore+1)))
	} else {
		f.unreadable = append(f.unreadable, parsed.Err())
	}
}

// isMeantAsRules gives a file that the user named the benefit of the doubt.
func (f *file) isMeantAsRules(set ruleformat.Set) bool {
	return set.Evident || (f.named && slices.ContainsFunc(set.Layers[0], func(item yamlfile.Node) bool {
		return !item.Get("apiVersion").IsNull() && item.Get("metadata").IsNull()
	}))
}

// share hands a document's rules to their sets, in the order they were read.
func (f *file) share(rules []health.Rule, found []ruleformat.Set, owners []*owner) {
	for _, set := range found {
		n := len(slices.Concat(set.Layers...))
		own := rules[:n:n]
		rules = rules[n:]
		switch last := len(f.sets) - 1; {
		case !set.Owner.IsNull():
			f.sets, owners = append(f.sets, ruleSet{owners[0], own, len(set.Layers[0])}), owners[1:]
		case last >= 0 && f.sets[last].owner == nil:
			f.sets[last].rules = append(f.sets[last].rules, own...)
		default:
			f.sets = append(f.sets, ruleSet{rules: own})
		}
	}
}

// below returns the rules of the file that the set at index can extend. Flux
// gives each owner only its own, so owners do not see each other's.
func (f *file) below(index int) []health.Rule {
	var lists [][]health.Rule
	for _, set := range f.sets[:index] {
		if set.owner == nil || f.sets[index].owner == nil {
			lists = append(lists, set.rules)
		}
	}
	return health.Stack(lists...)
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
