package snapshot

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"
)

// blockSize trades how well objects compress against what it costs to read one.
const blockSize = 32 << 10

// store keeps objects as JSON in compressed blocks, which takes a tenth of the
// memory. The zero value is ready.
type store struct {
	blocks [][]byte
	open   []byte // the block that is being filled
	packer *flate.Writer

	// The block that was read last.
	unpacked   []byte
	unpackedAt int32
	unpacker   io.ReadCloser
}

// stored is an object's place in a store.
type stored struct{ block, start, end int32 }

func (s *store) put(object map[string]any) (stored, error) {
	data, err := json.Marshal(object)
	if err != nil {
		return stored{}, err
	}
	at := stored{int32(len(s.blocks)), int32(len(s.open)), int32(len(s.open) + len(data))}
	if s.open = append(s.open, data...); len(s.open) >= blockSize {
		s.seal()
	}
	return at, nil
}

// seal ignores errors: the level is valid, and a Buffer takes every write.
func (s *store) seal() {
	var packed bytes.Buffer
	if s.packer == nil {
		s.packer, _ = flate.NewWriter(nil, flate.BestSpeed)
	}
	s.packer.Reset(&packed)
	_, _ = s.packer.Write(s.open)
	_ = s.packer.Close()
	s.blocks, s.open = append(s.blocks, bytes.Clone(packed.Bytes())), s.open[:0]
}

func (s *store) get(at stored) []byte {
	if int(at.block) == len(s.blocks) {
		return bytes.Clone(s.open[at.start:at.end])
	}
	if s.unpacker == nil || s.unpackedAt != at.block {
		if s.unpacker == nil {
			s.unpacker = flate.NewReader(bytes.NewReader(nil))
		}
		// The block is as seal wrote it, so it can be read.
		_ = s.unpacker.(flate.Resetter).Reset(bytes.NewReader(s.blocks[at.block]), nil)
		block := bytes.NewBuffer(s.unpacked[:0])
		_, _ = block.ReadFrom(s.unpacker)
		s.unpacked, s.unpackedAt = block.Bytes(), at.block
	}
	return bytes.Clone(s.unpacked[at.start:at.end])
}
