package ruletest

import "github.com/celhealth/celhealth/internal/base/yamlfile"

// InlineTests returns the tests of a file that refer to no other file.
func InlineTests(path string, data []byte) ([]Test, error) {
	source := yamlfile.Parse(path, data)
	l := &loader{file: &File{Path: path}}
	for _, document := range source.Documents {
		for _, item := range document.Get("tests").Items() {
			if !item.Get("object").IsNull() {
				l.file.Tests = append(l.file.Tests, l.test(item))
			}
		}
	}
	return l.file.Tests, source.Err()
}
