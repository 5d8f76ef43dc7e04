package manifest

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Input reads the files and folders that a user names. Every command reads
// objects through it.
type Input struct {
	Stdin io.Reader
	// Skipped is told why a file gave no objects, unless it was the only one. Of many
	// with the same reason it is told the first few, and at the end how many more.
	Skipped func(why error)
	// Except is a file of the command's own, which is passed over in silence.
	Except string
	// Unbuilt, if set, takes the files beside a kustomization as they are, and is
	// told of one that adds objects from elsewhere. Otherwise a kustomization that
	// adds or changes objects is an error.
	Unbuilt func(why error)
	// BestEffort skips a file in a folder that cannot be read, such as a template,
	// and any kustomization. It is for commands that give no verdict.
	BestEffort bool
}

var errNoObjects = errors.New("it holds no Kubernetes objects")

// Read visits each object in the given files and folders, in order.
func (in Input) Read(paths []string, visit Visit) error {
	skips := skips{tell: in.Skipped}
	in.Skipped = skips.add
	defer skips.countTheRest()
	for _, path := range paths {
		files, err := Files(path)
		if err != nil {
			return err
		}
		files = slices.DeleteFunc(files, func(file string) bool { return in.isOwn(file) || (file != path && isFleetYAML(file)) })
		if len(files) == 0 && len(paths) > 1 && !in.isOwn(path) {
			in.Skipped(fmt.Errorf("%s: %w", path, errNoObjects))
		}
		for _, file := range files {
			f := &fileReader{in: in, paths: paths, path: file, inFolder: file != path, visit: visit}
			err := f.read()
			switch isEmpty := errors.Is(err, errNoObjects); {
			case f.visitErr != nil:
				return f.visitErr
			case isEmpty && (f.isReported || (len(paths) == 1 && file == path)):
			case isEmpty, err != nil && in.BestEffort && file != path:
				in.Skipped(err)
			case err != nil:
				return err
			}
		}
	}
	return nil
}

func (in Input) isOwn(path string) bool {
	own, err := os.Stat(in.Except)
	if err != nil {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && os.SameFile(own, info)
}

// Fleet keeps its options among the manifests.
func isFleetYAML(path string) bool {
	return slices.Contains([]string{"fleet.yaml", "fleet.yml"}, filepath.Base(path))
}

// fileReader reads one file. In a folder, a file may hold a tool's settings in
// place of objects, but not both.
type fileReader struct {
	in Input
	// paths is the whole input.
	paths      []string
	path, name string
	inFolder   bool
	visit      Visit

	hasObjects, hasSettings, isReported bool
	visitErr                            error
}

func (f *fileReader) read() error {
	name, r, err := Open(f.path, f.in.Stdin)
	if err != nil {
		return err
	}
	f.name = name
	defer func() { _ = r.Close() }()
	if err = ReadMappings(name, r, f.document); err == nil && !f.hasObjects {
		err = fmt.Errorf("%s: %w", name, errNoObjects)
	}
	return err
}

func (f *fileReader) document(mapping map[string]any) error {
	if isKustomization(f.path, mapping) {
		return f.kustomization(mapping)
	}
	if f.inFolder && !f.hasObjects && isSettings(f.path, mapping) {
		f.hasSettings = true
		return nil
	}
	if err := checkObject(mapping); err != nil {
		return err
	}
	if f.hasSettings {
		return errors.New("this is a Kubernetes object, but what comes before it is not")
	}
	f.hasObjects = true
	f.visitErr = f.visit(&unstructured.Unstructured{Object: mapping})
	return f.visitErr
}

func (f *fileReader) kustomization(k kustomization) error {
	adds, report := k.addsObjects(filepath.Dir(f.path), f.paths), f.in.Unbuilt
	if f.in.BestEffort {
		report = f.in.Skipped
	}
	switch {
	case report == nil && (adds || k.changesObjects()):
		return errKustomization
	case adds:
		f.isReported = true
		report(fmt.Errorf("%s: %w", f.name, errKustomization))
	}
	return nil
}
