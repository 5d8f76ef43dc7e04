// Package statefile keeps a History in a file between runs.
package statefile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2/maybe"

	"github.com/celhealth/celhealth/internal/safe/text"
	"github.com/celhealth/celhealth/pkg/health"
)

// MaxSize is the size of the largest state file, in bytes: more than a full History needs.
const MaxSize = 64 << 20

const lockPoll = 10 * time.Millisecond

// Update calls use with the History at path, empty if there is no file, and
// saves it if use succeeds. A file that cannot be read is left untouched.
//
// Runs on one file take turns, by a lock on path + ".lock". The file is replaced
// by a rename, so a run that is killed leaves the old one whole.
func Update(ctx context.Context, path string, use func(*health.History) error) error {
	// Runs that reach one file by different links must share its lock.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return fmt.Errorf("locking the state file: %w", err)
	}
	defer func() { _ = lock.Close() }()

	history := new(health.History)
	if err := read(path, history); err != nil {
		return fmt.Errorf("%s: %w; the file was left as it is (remove it to start afresh)", path, err)
	}
	if err := use(history); err != nil {
		return err
	}
	data, err := json.Marshal(history)
	if err == nil {
		err = maybe.WriteFile(path, append(data, '\n'), 0o600)
	}
	if err != nil {
		return fmt.Errorf("saving the state file: %w", err)
	}
	return nil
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
