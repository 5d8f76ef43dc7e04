package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/celhealth/celhealth/internal/base/recording"
)

var errReached = errors.New("the replay has reached its end")

// PlayAll plays the recording in r as it arrives. With until it stops there, or
// runs the clock on to there. note is as for [recording.Read].
func (p *Player) PlayAll(ctx context.Context, name string, r io.Reader, until *recording.Mark, note func(string)) error {
	byTime := until != nil && until.Event == 0
	err := recording.Read(name, r, func(event recording.Event) error {
		if byTime && event.At.After(until.Time(cmp.Or(p.start, event.At))) {
			return errReached
		}
		if err := p.Play(ctx, event); err != nil || until == nil || event.Number != until.Event {
			return err
		}
		return errReached
	}, note)
	switch {
	case err != nil && !errors.Is(err, errReached):
		return err
	case len(p.objects) == 0:
		return fmt.Errorf("%s: the recording holds no object until %s", name, until)
	case byTime:
		return p.RunTo(ctx, until.Time(p.start))
	case until != nil && p.event != until.Event:
		return fmt.Errorf("%s: the recording ends at event %d, before %s", name, p.event, until)
	}
	return p.RunTo(ctx, *p.now)
}
