// Package rulefile loads the rule files and packs that a user names.
package rulefile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/celhealth/celhealth/internal/base/yamlfile"
	"github.com/celhealth/celhealth/pkg/health"
	"github.com/celhealth/celhealth/pkg/packs"
)

// Load reads rule files, and those in folders, each layered above the one before.
// A path without rules is an error: the user would otherwise get verdicts they
// did not ask for.
func Load(paths []string) ([]health.Rule, error) {
	var (
		lists [][]health.Rule
		errs  []error
	)
	for _, path := range paths {
		files, err := find(path)
		errs = append(errs, err)
		for _, file := range files {
			rules, err := loadFile(file)
			lists, errs = append(lists, rules), append(errs, err)
		}
	}
	return health.Stack(lists...), errors.Join(errs...)
}

func loadFile(path string) ([]health.Rule, error) {
	data, err := yamlfile.Read(path)
	if err != nil {
		return nil, err
	}
	rules, err := health.ParseRules(path, data)
	if err == nil && len(rules) == 0 {
		err = fmt.Errorf("%s: the file has no rules", path)
	}
	return rules, err
}

// Packs returns the rules of the named packs, of every pack for "all", and none
// for "none". "defaults" stands for the packs that hosts use, and may be added to.
func Packs(names []string) ([]health.Rule, error) {
	switch {
	case len(names) == 0:
		return nil, errors.New("name some packs, or write all, defaults or none")
	case slices.Equal(names, []string{"all"}):
		return packs.All(), nil
	case slices.Equal(names, []string{"none"}):
		return nil, nil
	case slices.Contains(names, "all") || slices.Contains(names, "none"):
		return nil, errors.New("all and none cannot be combined with other pack names")
	}
	named, err := packs.Load(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "defaults" })...)
	if err != nil || !slices.Contains(names, "defaults") {
		return named, err
	}
	wanted := map[health.Source]bool{}
	for _, r := range slices.Concat(named, packs.Defaults()) {
		wanted[r.Source] = true
	}
	return slices.DeleteFunc(slices.Clone(packs.All()), func(r health.Rule) bool { return !wanted[r.Source] }), nil
}
