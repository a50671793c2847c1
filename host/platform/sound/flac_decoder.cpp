#include "core/diagnostics.h"
#include "platform/sound/sound_formats.h"

#include <FLAC/stream_decoder.h>

#include <algorithm>
#include <vector>

namespace pinion {
namespace {

class FlacDecoder final : public SoundDecoder {
public:
    explicit FlacDecoder(std::string_view bytes) : file_{bytes} {
        if (flac_ == nullptr) throw std::bad_alloc();
        FLAC__stream_decoder_set_metadata_respond(flac_.get(), FLAC__METADATA_TYPE_VORBIS_COMMENT);
        const FLAC__StreamDecoderInitStatus status = FLAC__stream_decoder_init_stream(
            flac_.get(), OnRead, OnSeek, OnTell, OnLength, OnEnd, OnBlock, OnMetadata, OnError, this);
        if (status != FLAC__STREAM_DECODER_INIT_STATUS_OK ||
            FLAC__stream_decoder_process_until_end_of_metadata(flac_.get()) == 0 || channels == 0)
            Fail("this FLAC file's header is damaged or cut off, before byte {}", file_.at);
    }

    size_t Read(std::span<int16_t> samples) override {
        while (taken_ == block_.size()) {
            if (IsComplete() || FLAC__stream_decoder_get_state(flac_.get()) >= FLAC__STREAM_DECODER_END_OF_STREAM ||
                FLAC__stream_decoder_process_single(flac_.get()) == 0)
                return 0;
        }
        const size_t count = std::min(samples.size(), block_.size() - taken_) / channels;
        std::copy_n(block_.data() + taken_, count * channels, samples.data());
        taken_ += count * channels;
        return count;
    }

    bool Seek(uint64_t frame) override {
        block_.clear();
        taken_ = 0;
        decoded_ = frame;
        if (FLAC__stream_decoder_get_state(flac_.get()) > FLAC__STREAM_DECODER_END_OF_STREAM)
            FLAC__stream_decoder_flush(flac_.get());
        return FLAC__stream_decoder_seek_absolute(flac_.get(), frame) != 0;
    }

private:
    using Native = const FLAC__StreamDecoder*;
    static FlacDecoder& Of(void* self) { return *static_cast<FlacDecoder*>(self); }
    // A tagger may have put anything after the last block.
    bool IsComplete() const { return frames > 0 && decoded_ >= frames; }

    static FLAC__StreamDecoderReadStatus OnRead(Native /*flac*/, FLAC__byte* target, size_t* size, void* self) {
        *size = Of(self).file_.Read(target, *size);
        return *size > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
    }
    static FLAC__StreamDecoderSeekStatus OnSeek(Native /*flac*/, FLAC__uint64 offset, void* self) {
        return Of(self).file_.Seek(offset) ? FLAC__STREAM_DECODER_SEEK_STATUS_OK
                                           : FLAC__STREAM_DECODER_SEEK_STATUS_ERROR;
    }
    static FLAC__StreamDecoderTellStatus OnTell(Native /*flac*/, FLAC__uint64* offset, void* self) {
        *offset = Of(self).file_.at;
        return FLAC__STREAM_DECODER_TELL_STATUS_OK;
    }
    static FLAC__StreamDecoderLengthStatus OnLength(Native /*flac*/, FLAC__uint64* size, void* self) {
        *size = Of(self).file_.bytes.size();
        return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
    }
    static FLAC__bool OnEnd(Native /*flac*/, void* self) {
        return static_cast<FLAC__bool>(Of(self).file_.at == Of(self).file_.bytes.size());
    }
    static void OnError(Native /*flac*/, FLAC__StreamDecoderErrorStatus /*status*/, void* self) {
        Of(self).damaged = true;
    }

    static void OnMetadata(Native /*flac*/, const FLAC__StreamMetadata* metadata, void* opaque) {
        FlacDecoder& self = Of(opaque);
        if (metadata->type == FLAC__METADATA_TYPE_STREAMINFO && self.channels == 0) {
            self.channels = metadata->data.stream_info.channels;
            self.rate = metadata->data.stream_info.sample_rate;
            self.frames = metadata->data.stream_info.total_samples;
        }
        if (metadata->type != FLAC__METADATA_TYPE_VORBIS_COMMENT) return;
        const FLAC__StreamMetadata_VorbisComment& tags = metadata->data.vorbis_comment;
        for (const auto& comment : std::span(tags.comments, tags.comments != nullptr ? tags.num_comments : 0)) {
            if (comment.entry != nullptr)
                self.ReadLoopComment({reinterpret_cast<const char*>(comment.entry), comment.length});
        }
    }

    static FLAC__StreamDecoderWriteStatus OnBlock(Native /*flac*/, const FLAC__Frame* frame,
                                                  const FLAC__int32* const planes[], void* opaque) {
        // After damage, libFLAC makes up to five seconds of silence in one go.
        constexpr size_t kMostWaiting = size_t{4} << 20U;
        FlacDecoder& self = Of(opaque);
        const FLAC__FrameHeader& header = frame->header;
        if (self.taken_ == self.block_.size()) self.block_.resize(self.taken_ = 0);
        if (header.channels != self.channels || header.bits_per_sample > 32 || self.block_.size() > kMostWaiting) {
            self.damaged = true;
            return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
        }
        const int64_t scale = int64_t{1} << (32 - header.bits_per_sample);
        for (size_t i = 0; i < header.blocksize; i++) {
            for (size_t c = 0; c < header.channels; c++)
                self.block_.push_back(static_cast<int16_t>(planes[c][i] * scale >> 16));
        }
        self.decoded_ += header.blocksize;
        return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
    }

    SoundBytes file_;
    std::vector<int16_t> block_;
    /// Samples of `block_` that have been read.
    size_t taken_ = 0;
    uint64_t decoded_ = 0;
    std::unique_ptr<FLAC__StreamDecoder, void (*)(FLAC__StreamDecoder*)> flac_{FLAC__stream_decoder_new(),
                                                                               FLAC__stream_decoder_delete};
};

} // namespace

std::unique_ptr<SoundDecoder> OpenFlac(std::string_view bytes) { return std::make_unique<FlacDecoder>(bytes); }

} // namespace pinion
