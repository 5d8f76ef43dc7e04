package manifest

import (
	"io"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// ReadManifests is ReadPaths for a repository, whose folders also hold templates
// and values files. Why each of those could not be read is in skipped; a file
// that is named must be readable.
func ReadManifests(paths []string, stdin io.Reader, visit Visit) (skipped []error, err error) {
	for _, path := range paths {
		files := []string{path}
		if path != Stdin {
			if files, err = Files(path); err != nil {
				return nil, err
			}
		}
		for _, file := range files {
			var visitErr error
			err := ReadPaths([]string{file}, stdin, func(obj *unstructured.Unstructured) error {
				visitErr = visit(obj)
				return visitErr
			})
			if visitErr != nil || (err != nil && file == path) {
				return nil, err
			}
			if err != nil {
				skipped = append(skipped, err)
			}
		}
	}
	return skipped, nil
}
