package manifest

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Open opens a file or standard input, and gives its name for messages.
func Open(path string, stdin io.Reader) (name string, r io.ReadCloser, err error) {
	if path == Stdin {
		return "standard input", io.NopCloser(stdin), nil
	}
	r, err = os.Open(path)
	return path, r, err
}

// Files returns path unless it is a folder, or else the YAML and JSON files below
// it in lexical order. Hidden files and folders are passed over. Links are
// followed, and a file that several of them reach is listed once.
func Files(path string) ([]string, error) {
	if path == Stdin {
		return []string{path}, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	w := walk{seen: map[string]bool{}}
	err = w.visit(path)
	return w.files, err
}

type walk struct {
	files []string
	seen  map[string]bool // by absolute path, without links
}

func (w *walk) visit(path string) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		// Even a link that is not named like a manifest may have led to a folder of them.
		return fmt.Errorf("cannot follow the link %s: %w", path, err)
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if target, err = filepath.Abs(target); err != nil || w.seen[target] || (!info.IsDir() && !isManifestName(path)) {
		return err
	}
	if w.seen[target] = true; !info.IsDir() {
		w.files = append(w.files, path)
		return nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if err := w.visit(filepath.Join(path, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

func isManifestName(path string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path)))
}
