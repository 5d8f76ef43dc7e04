package health

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const historyVersion = 1

type savedHistory struct {
	Version int          `json:"version"`
	Entries []savedEntry `json:"entries"`
}

type savedEntry struct {
	Key          string    `json:"key"`
	Seen         savedTime `json:"seen"`
	Expires      savedTime `json:"expires"`
	Generation   int64     `json:"generation,omitempty"`
	Count        *int64    `json:"count,omitempty"`
	Failing      savedTime `json:"failing,omitempty"`
	Quiet        savedTime `json:"quiet,omitempty"`
	Waiting      savedTime `json:"waiting,omitempty"`
	Over         savedTime `json:"over,omitempty"`
	Rose         savedTime `json:"rose,omitempty"`
	FailingFloor savedTime `json:"failingFloor,omitempty"`
	WaitingFloor savedTime `json:"waitingFloor,omitempty"`
	Unsettled    bool      `json:"unsettled,omitempty"`
}

// savedTime is written in RFC 3339.
type savedTime instant

var (
	firstSavable = instantOf(time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC))
	lastSavable  = instantOf(time.Date(9999, time.December, 31, 23, 59, 59, 0, time.UTC))
)

func (t savedTime) MarshalText() ([]byte, error) {
	return min(max(instant(t), firstSavable), lastSavable).time().MarshalText()
}

func (t *savedTime) UnmarshalText(data []byte) error {
	var parsed time.Time
	err := parsed.UnmarshalText(data)
	*t = savedTime(instantOf(parsed))
	return err
}

// MarshalJSON saves the History in a versioned format that every later release reads.
func (h *History) MarshalJSON() ([]byte, error) {
	h.mu.Lock()
	saved := savedHistory{Version: historyVersion, Entries: make([]savedEntry, 0, len(h.entries))}
	for key, e := range h.entries {
		saved.Entries = append(saved.Entries, save(key, e))
	}
	h.mu.Unlock()
	slices.SortFunc(saved.Entries, func(a, b savedEntry) int { return strings.Compare(a.Key, b.Key) })
	return json.Marshal(saved)
}

// UnmarshalJSON replaces the entries with saved ones, all of them even past
// MaxEntries. Data that is corrupt, or from a newer release, is an error and
// leaves the History as it was.
func (h *History) UnmarshalJSON(data []byte) error {
	entries, err := decodeHistory(data)
	if err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.entries, h.idle, h.peak, h.swept, h.expiry = nil, 0, 0, never, never
	for key, e := range entries {
		h.insert(key, e)
	}
	return nil
}

func decodeHistory(data []byte) (map[entryKey]*entry, error) {
	// The version comes first: a newer format may differ in any other way.
	var header struct {
		Version int `json:"version"`
	}
	switch err := json.Unmarshal(data, &header); {
	case err != nil:
		return nil, fmt.Errorf("the history is corrupt: %w", err)
	case header.Version > historyVersion:
		return nil, fmt.Errorf("the history has format version %d, from a newer celhealth; this one reads up to version %d", header.Version, historyVersion)
	case header.Version < 1:
		return nil, errors.New("this is not a celhealth history: it has no version")
	}
	var saved savedHistory
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&saved); err != nil {
		return nil, fmt.Errorf("the history is corrupt: %w", err)
	}
	entries := make(map[entryKey]*entry, len(saved.Entries))
	for i, s := range saved.Entries {
		key, e, err := s.restore()
		if err == nil && entries[key] != nil {
			err = errors.New("its key is repeated")
		}
		if err != nil {
			return nil, fmt.Errorf("the history is corrupt: entry %d: %w", i+1, err)
		}
		entries[key] = e
	}
	return entries, nil
}

func save(key entryKey, e *entry) savedEntry {
	s := savedEntry{
		Key: hex.EncodeToString(key[:]), Seen: savedTime(e.seen), Expires: savedTime(e.expires), Generation: e.generation,
		Failing: savedTime(e.failing), Quiet: savedTime(e.quiet), Waiting: savedTime(e.waiting),
		Over: savedTime(e.over), Rose: savedTime(e.rose), Unsettled: e.unsettled,
		FailingFloor: savedTime(e.failingFloor), WaitingFloor: savedTime(e.waitingFloor),
	}
	if e.counted {
		s.Count = new(e.count)
	}
	return s
}

func (s savedEntry) restore() (entryKey, *entry, error) {
	key, err := hex.DecodeString(s.Key)
	switch {
	case err != nil || len(key) != len(entryKey{}):
		return entryKey{}, nil, errors.New("its key is not 32 hexadecimal digits")
	case instant(s.Seen) == never || instant(s.Expires) == never:
		return entryKey{}, nil, errors.New("seen or expires is missing")
	case max(s.Failing, s.Quiet, s.Waiting, s.Over, s.Rose, s.FailingFloor, s.WaitingFloor) > s.Seen:
		return entryKey{}, nil, errors.New("a clock starts after the last look")
	}
	return entryKey(key), &entry{
		seen: instant(s.Seen), expires: instant(s.Expires), generation: s.Generation,
		count: orZero(s.Count), counted: s.Count != nil,
		failing: instant(s.Failing), quiet: instant(s.Quiet), waiting: instant(s.Waiting),
		over: instant(s.Over), rose: instant(s.Rose), unsettled: s.Unsettled,
		failingFloor: instant(s.FailingFloor), waitingFloor: instant(s.WaitingFloor),
	}, nil
}
