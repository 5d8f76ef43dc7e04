package rulefile

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/ruleformat"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

// find returns path if it is a file, or else the rule files below it.
func find(path string) ([]string, error) {
	names, err := manifest.Files(path)
	if err != nil || slices.Equal(names, []string{path}) {
		return names, err
	}
	var found []string
	for _, name := range names {
		data, err := yamlfile.Read(name)
		if err != nil {
			return nil, err
		}
		if isMeantAsRules(name, data) {
			found = append(found, name)
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s: the folder has no rules", path)
	}
	return found, nil
}

// ruleItem finds rules below whatever makes their file unreadable.
var ruleItem = regexp.MustCompile(`(?ms)^- +apiVersion:.*^ +current:`)

// isMeantAsRules is also true of a rule file with a mistake, which must be
// reported and not passed over.
func isMeantAsRules(name string, data []byte) bool {
	file := yamlfile.Parse(name, data)
	if file.Err() != nil {
		decoded, err := io.ReadAll(text.NewReader(bytes.NewReader(data)))
		return err != nil || len(data) > yamlfile.MaxSize || ruleformat.MayHoldRules(string(decoded)) || ruleItem.Match(decoded)
	}
	return slices.ContainsFunc(file.Documents, isRuleDocument) || slices.ContainsFunc(ruleformat.Find(file.Documents), func(s ruleformat.Set) bool {
		return s.Evident && (len(slices.Concat(s.Layers...)) > 0 || hasRulesKey(s.Owner))
	})
}

func hasRulesKey(owner yamlfile.Node) bool {
	list := owner.Get("spec", ruleformat.FluxKey)
	return !owner.Get("metadata", "annotations", ruleformat.Annotation).IsNull() || !owner.Get(ruleformat.FluxKey).IsNull() ||
		(!list.IsNull() && !list.IsList())
}

// isRuleDocument finds a list of rules whose keys are misspelt, and a rule that is not in a list.
func isRuleDocument(n yamlfile.Node) bool {
	isTypeOnly := func(n yamlfile.Node) bool {
		return !n.Get("apiVersion").IsNull() && n.Get("metadata").IsNull() && n.Get("name").IsNull()
	}
	if n.IsList() {
		return slices.ContainsFunc(n.Items(), isTypeOnly)
	}
	return isTypeOnly(n) && !n.Get("current").IsNull()
}
