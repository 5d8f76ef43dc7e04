package manifest

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// ReadPaths visits each object in the given files and folders, in order.
func ReadPaths(paths []string, stdin io.Reader, visit Visit) error {
	for _, path := range paths {
		if path == Stdin {
			if err := Read("standard input", stdin, visit); err != nil {
				return err
			}
			continue
		}
		files, err := Files(path)
		if err != nil {
			return err
		}
		for _, file := range files {
			// Fleet keeps its options among the manifests.
			if name := filepath.Base(file); file != path && (name == "fleet.yaml" || name == "fleet.yml") {
				continue
			}
			if err := readFile(file, visit); err != nil {
				return err
			}
		}
	}
	return nil
}

// Open opens a file or standard input, and gives its name for messages.
func Open(path string, stdin io.Reader) (name string, r io.ReadCloser, err error) {
	if path == Stdin {
		return "standard input", io.NopCloser(stdin), nil
	}
	r, err = os.Open(path)
	return path, r, err
}

func readFile(path string, visit Visit) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	return Read(path, f, visit)
}

// Files returns path if it is a file, or else the YAML and JSON files below it
// in lexical order. Hidden files and folders are passed over.
func Files(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var files []string
	// The separator makes the walk follow a path that is itself a link.
	root := path + string(filepath.Separator)
	err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == root {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return filepath.SkipDir
		}
		switch strings.ToLower(filepath.Ext(name)) {
		case ".yaml", ".yml", ".json":
			if !hidden && !entry.IsDir() {
				files = append(files, name)
			}
		}
		return nil
	})
	return files, err
}
