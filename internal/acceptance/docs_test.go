package acceptance_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func eachPage(t *testing.T, check func(t *testing.T, path, text string)) {
	t.Helper()
	pages, err := filepath.Glob(root + "/docs/*.md")
	require.NoError(t, err)
	for _, path := range append(pages, root+"/README.md", root+"/CONTRIBUTING.md", root+"/pkg/packs/README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			check(t, path, strings.ReplaceAll(readFile(t, path), "\r\n", "\n"))
		})
	}
}

var codeBlock = regexp.MustCompile("(?ms)(?:^ *<!-- (?:from: (\\S+)|exits: ([0-9 ]+)|diagram) -->\n)?^ *```(\\w*)\n(.*?)^ *```$")

// A console block is run. Any other is an excerpt of the file that the comment
// before it names, but for the diagram of the architecture.
func TestEveryCodeBlockInTheDocs(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		dir := ""
		for _, m := range codeBlock.FindAllStringSubmatch(text, -1) {
			switch source, language, body := m[1], m[3], m[4]; {
			case source != "":
				assert.Contains(t, unindent(readFile(t, filepath.Join(root, source))), unindent(body), "not an excerpt of %s", source)
			case language == "console":
				if dir == "" {
					dir = scratchRoot(t)
				}
				runSession(t, dir, body, strings.Fields(m[2]))
			default:
				assert.True(t, filepath.Base(path) == "architecture.md" && strings.Contains(m[0], "<!-- diagram -->"), "nothing checks\n%s", m[0])
			}
		}
	})
}

func unindent(s string) string {
	return regexp.MustCompile(`(?m)^[ \t]+|\r`).ReplaceAllString(strings.TrimSpace(s), "")
}

// scratchRoot is the repository as links, so that files written beside them are thrown away.
func scratchRoot(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	repository, err := filepath.Abs(root)
	require.NoError(t, err)
	for _, name := range []string{"pkg", "schemas", "testdata"} {
		require.NoError(t, os.Symlink(filepath.Join(repository, name), filepath.Join(dir, name)))
	}
	return dir
}

// runSession runs each "$ " line, and compares its output with the lines that
// follow, and its exit code with that in codes or else with 0. A line of three dots stands for any lines.
func runSession(t *testing.T, dir, session string, codes []string) {
	t.Helper()
	// This head reads to the end, so that no broken pipe hides a command's code.
	const prelude = `set -o pipefail; head() { command head "$@"; cat >/dev/null; }; `
	for i, exchange := range strings.Split("\n"+strings.TrimSuffix(session, "\n"), "\n$ ")[1:] {
		command, want, _ := strings.Cut(strings.ReplaceAll(exchange, "\\\n", ""), "\n")
		cmd := exec.CommandContext(t.Context(), "bash", "-c", prelude+command)
		if cmd.Dir = dir; strings.HasPrefix(command, "go ") {
			cmd.Dir = root
		}
		cmd.Env = append(os.Environ(), "PATH="+filepath.Dir(binary)+string(os.PathListSeparator)+os.Getenv("PATH"))
		out, err := cmd.CombinedOutput()
		require.NotNil(t, cmd.ProcessState, err)
		code := "0"
		if i < len(codes) {
			code = codes[i]
		}
		assert.Equal(t, code, strconv.Itoa(cmd.ProcessState.ExitCode()), "the exit code of $ %s", command)
		pattern := ""
		for line := range strings.Lines(want) {
			if line = strings.TrimSuffix(line, "\n"); line == "..." {
				pattern += `(?:.*\n)*`
			} else {
				pattern += regexp.QuoteMeta(line) + `\n`
			}
		}
		assert.True(t, regexp.MustCompile(`\A`+pattern+`\z`).Match(out), "$ %s\nwant:\n%s\ngot:\n%s", command, want, out)
	}
}

var (
	link     = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInTag = regexp.MustCompile(`[^\w-]`)
)

func TestEveryLinkInTheDocs(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		for _, m := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
			target := path
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(path), m[1])
			}
			if _, err := os.Stat(target); !assert.NotErrorIs(t, err, fs.ErrNotExist) || m[2] == "" {
				continue
			}
			var anchors []string
			for _, h := range heading.FindAllStringSubmatch(readFile(t, target), -1) {
				anchors = append(anchors, notInTag.ReplaceAllString(strings.ReplaceAll(strings.ToLower(h[1]), " ", "-"), ""))
			}
			assert.Contains(t, anchors, m[2], "in %s", target)
		}
	})
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := readFile(t, root+"/README.md")
	eachPage(t, func(t *testing.T, path, _ string) {
		if name := strings.TrimPrefix(filepath.ToSlash(path), root+"/"); name != "README.md" {
			assert.Contains(t, readme, "]("+name+")")
		}
	})
}
