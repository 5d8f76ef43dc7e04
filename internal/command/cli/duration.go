package cli

import (
	"errors"
	"time"

	"github.com/celhealth/celhealth/internal/base/yamlfile"
)

// timeout is the --timeout flag.
type timeout time.Duration

func (t *timeout) String() string { return time.Duration(*t).String() }
func (t *timeout) Type() string   { return "duration" }

func (t *timeout) Set(s string) error {
	d, err := yamlfile.ParseDuration(s)
	if d < 0 {
		return errors.New("it must not be negative; write 0 to wait without a limit")
	}
	*t = timeout(d)
	return err
}

// period is the --stable flag.
type period time.Duration

func (p *period) String() string { return time.Duration(*p).String() }
func (p *period) Type() string   { return "duration" }

func (p *period) Set(s string) error {
	d, err := yamlfile.ParseDuration(s)
	if d < 0 {
		return errors.New("it must not be negative")
	}
	*p = period(d)
	return err
}
