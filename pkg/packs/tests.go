package packs

import (
	"embed"
	"path"
)

// A program that never calls TestsYAML does not link these.
//
//go:embed */rules_test.yaml
var tests embed.FS

// TestsYAML returns a pack's rule tests, whose objects show the states that its
// operator writes. name is one of [Names].
func TestsYAML(name string) (string, error) {
	data, err := tests.ReadFile(path.Join(name, "rules_test.yaml"))
	if err != nil {
		return "", unknownPack(name)
	}
	return string(data), nil
}
