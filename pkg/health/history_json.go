package health

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const historyVersion = 2

type savedHistory[E any] struct {
	Version int `json:"version"`
	Entries []E `json:"entries"`
}

// MarshalJSON saves the History in a versioned format that every later release reads.
func (h *History) MarshalJSON() ([]byte, error) { return encodeHistory(h.snapshot()) }

// MarshalWithin is MarshalJSON in at most limit bytes. If the whole does not
// fit, it keeps only running timers, the most recently seen first, and dropped
// says how many of those were left out.
func (h *History) MarshalWithin(limit int) (data []byte, dropped int, err error) {
	entries := h.snapshot()
	if data, err = encodeHistory(entries); err != nil || len(data) <= limit {
		return data, 0, err
	}
	entries = slices.DeleteFunc(entries, func(s savedEntry) bool { return s.Kept == 0 })
	slices.SortStableFunc(entries, func(a, b savedEntry) int { return cmp.Compare(b.Seen, a.Seen) })
	if data, err = encodeHistory(entries[:0]); err != nil {
		return nil, 0, err
	}
	room, fit := limit-len(data), 0
	if room < 0 {
		return nil, 0, fmt.Errorf("even an empty history needs %d bytes, and the limit is %d", len(data), limit)
	}
	for ; fit < len(entries); fit++ {
		if data, err = json.Marshal(entries[fit]); err != nil {
			return nil, 0, err
		}
		if room -= len(data) + min(fit, len(",")); room < 0 {
			break
		}
	}
	data, err = encodeHistory(entries[:fit])
	return data, len(entries) - fit, err
}

func (h *History) snapshot() []savedEntry {
	h.mu.Lock()
	defer h.mu.Unlock()
	entries := make([]savedEntry, 0, len(h.slots))
	for _, s := range h.queue {
		entries = append(entries, save(hex.EncodeToString(s.key[:]), &s.entry))
	}
	return entries
}

// encodeHistory sorts entries in place.
func encodeHistory(entries []savedEntry) ([]byte, error) {
	slices.SortFunc(entries, func(a, b savedEntry) int { return strings.Compare(a.Key, b.Key) })
	return json.Marshal(savedHistory[savedEntry]{Version: historyVersion, Entries: entries})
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
	changes := h.stats.Changes
	h.slots, h.queue, h.swept, h.stats.Timers = nil, nil, never, 0
	for key, e := range entries {
		h.insert(key, e).restored = true
	}
	h.stats.Changes, h.restored = changes, len(entries)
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
	if header.Version == 1 {
		return decodeEntries[savedEntryV1](data)
	}
	return decodeEntries[savedEntry](data)
}

// restorer is a saved entry of any version.
type restorer interface {
	restore() (key string, e *entry, err error)
}

func decodeEntries[E restorer](data []byte) (map[entryKey]*entry, error) {
	var saved savedHistory[E]
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&saved); err != nil {
		return nil, fmt.Errorf("the history is corrupt: %w", err)
	}
	entries := make(map[entryKey]*entry, len(saved.Entries))
	for i, s := range saved.Entries {
		key, e, err := restore(s)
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

func restore(s restorer) (entryKey, *entry, error) {
	text, e, err := s.restore()
	if err != nil {
		return entryKey{}, nil, err
	}
	key, err := hex.DecodeString(text)
	if err != nil || len(key) != len(entryKey{}) {
		return entryKey{}, nil, errors.New("its key is not 32 hexadecimal digits")
	}
	latest := max(e.seen.high, e.seen.low, e.wellSince, e.healedSince, e.rose, e.failingFloor, e.waitingFloor)
	for _, r := range slices.Concat(e.failing, e.waiting) {
		latest = max(latest, r.start, r.breakStart)
	}
	switch {
	case e.seen.now == never || e.expires == never:
		return entryKey{}, nil, errors.New("seen or expires is missing")
	case latest > e.seen.now:
		return entryKey{}, nil, errors.New("a clock starts after the last look")
	}
	return entryKey(key), e, nil
}
