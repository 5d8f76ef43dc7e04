package ruletest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"

	"github.com/celhealth/celhealth/internal/base/manifest"
	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

var (
	testName = regexp.MustCompile(`[_.]test\.[^.]+$`)
	testsKey = regexp.MustCompile(`(?ms)^tests\s*:|"tests"\s*:.*"expect"`)
)

// LoadPaths loads each named file, and the test files below each folder: those
// named *_test.yaml or with a top-level tests key. A path with no tests is an error.
func LoadPaths(paths []string) ([]*File, error) {
	var (
		files []*File
		errs  []error
	)
	for _, path := range paths {
		found, err := find(path)
		errs = append(errs, err)
		for _, name := range found {
			file, err := Load(name)
			files, errs = append(files, file), append(errs, err)
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return files, nil
}

func find(path string) ([]string, error) {
	names, err := manifest.Files(path)
	if err != nil {
		return nil, err
	}
	var found []string
	for _, name := range names {
		isTest := name == path || testName.MatchString(filepath.Base(name))
		if !isTest {
			if isTest, err = hasTestsKey(name); err != nil {
				return nil, err
			}
		}
		if isTest {
			found = append(found, name)
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s: no tests found; a test file is named *_test.yaml or has a top-level tests key", path)
	}
	return found, nil
}

// hasTestsKey goes by the text, so that a test file with a syntax error is still found.
func hasTestsKey(path string) (bool, error) {
	data, err := yamlfile.Read(path)
	if err != nil {
		return false, err
	}
	data, err = io.ReadAll(text.NewReader(bytes.NewReader(data)))
	return testsKey.Match(data), err
}
