// Package statefile keeps a History in a file between runs.
package statefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2/maybe"

	"github.com/celhealth/celhealth/internal/base/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// MaxSize is the size of the largest state file, in bytes. A History that needs
// more is saved with its running timers only.
const MaxSize = 64 << 20

const (
	lockPoll = 10 * time.Millisecond
	// lockNotice is longer than runs that take turns usually wait.
	lockNotice = time.Second
	maxLinks   = 40
)

// ErrLocked is wrapped by the error of an Update whose context ended before its turn.
var ErrLocked = errors.New("another run holds it")

// Update calls use with the History at path, empty if there is no file, and
// saves it if use succeeds. A file that cannot be read is left untouched.
//
// Runs on one file take turns, by a lock on path + ".lock"; warn is told if that
// takes long. The file is replaced by a rename, so a run that is killed leaves
// the old one whole.
func Update(ctx context.Context, path string, warn func(string), use func(*health.History) error) error {
	// Runs that reach one file by different links must share its lock, and the
	// rename must not replace a link.
	path, err := followLinks(path)
	if err != nil {
		return fmt.Errorf("finding the state file: %w", err)
	}
	lock := flock.New(path + ".lock")
	defer func() { _ = lock.Close() }()
	if err := acquire(ctx, lock, warn); err != nil {
		return fmt.Errorf("locking the state file: %w", err)
	}

	history := new(health.History)
	if err := read(path, history); err != nil {
		return fmt.Errorf("%s: %w; the file was left as it is (remove it to start afresh)", path, err)
	}
	if err := use(history); err != nil {
		return err
	}
	data, dropped, err := history.MarshalWithin(MaxSize - len("\n"))
	if dropped > 0 {
		warn(fmt.Sprintf("%s is full at %d MiB: the %d timers that were seen longest ago are not saved", path, MaxSize>>20, dropped))
	}
	if err == nil {
		err = maybe.WriteFile(path, append(data, '\n'), 0o600)
	}
	if err != nil {
		return fmt.Errorf("saving the state file: %w", err)
	}
	return nil
}

// followLinks also follows a link to a file that does not exist yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(cmp.Or(dir, "."))
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // the file may be absent, and reading it reports anything else
		}
		if path, err = os.Readlink(path); err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			path = dir + string(filepath.Separator) + path // Join would resolve .. before the links
		}
	}
	return "", fmt.Errorf("%s: too many links", path)
}

func acquire(ctx context.Context, lock *flock.Flock, warn func(string)) error {
	briefly, cancel := context.WithTimeout(ctx, lockNotice)
	defer cancel()
	_, err := lock.TryLockContext(briefly, lockPoll)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		warn("another run holds " + lock.Path() + "; waiting for it to finish")
		_, err = lock.TryLockContext(ctx, lockPoll)
	}
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("%w: %w", ErrLocked, err)
	}
	return err
}

func read(path string, history *health.History) error {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(text.NewReader(f), MaxSize+1))
	switch {
	case err != nil:
		return err
	case len(data) > MaxSize:
		return fmt.Errorf("larger than the limit of %d MiB", MaxSize>>20)
	case len(data) == 0: // as mktemp and touch leave it
		return nil
	}
	return history.UnmarshalJSON(data)
}
