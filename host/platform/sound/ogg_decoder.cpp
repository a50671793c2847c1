#include "core/diagnostics.h"
#include "platform/sound/sound_formats.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>

namespace pinion {
namespace {

constexpr ov_callbacks kOggCallbacks = {
    [](void* target, size_t size, size_t count, void* file) {
        return static_cast<SoundBytes*>(file)->Read(target, size * count) / size;
    },
    [](void* opaque, ogg_int64_t offset, int from) {
        auto* file = static_cast<SoundBytes*>(opaque);
        const size_t base = from == SEEK_SET ? 0 : from == SEEK_CUR ? file->at : file->bytes.size();
        return file->Seek(base + static_cast<uint64_t>(offset)) ? 0 : -1;
    },
    nullptr, [](void* file) { return static_cast<long>(static_cast<SoundBytes*>(file)->at); }};

class OggDecoder final : public SoundDecoder {
public:
    explicit OggDecoder(std::string_view bytes) : file_{bytes} {}
    ~OggDecoder() override { ov_clear(&ogg_); }

    void Open() {
        constexpr size_t kFirstPacketEnd = 64;
        const std::string_view start = file_.bytes.substr(0, kFirstPacketEnd);
        for (const std::string_view codec : {"Opus", "FLAC", "Speex"}) {
            if (start.find(codec) != std::string_view::npos)
                Fail("this Ogg file holds {}, not Vorbis; save it as Ogg Vorbis", codec);
        }
        if (ov_open_callbacks(&file_, &ogg_, nullptr, 0, kOggCallbacks) != 0)
            Fail("this Ogg file's headers are damaged or cut off, or it holds no Vorbis");
        const vorbis_info& first = *ov_info(&ogg_, 0);
        for (int link = 1; link < ov_streams(&ogg_); link++) {
            const vorbis_info& next = *ov_info(&ogg_, link);
            if (next.channels != first.channels || next.rate != first.rate)
                Fail("part {} of this Ogg file has other channels or another rate than its first", link + 1);
        }
        channels = static_cast<unsigned>(first.channels);
        rate = static_cast<unsigned>(first.rate);
        frames = static_cast<uint64_t>(std::max<ogg_int64_t>(ov_pcm_total(&ogg_, -1), 0));
        const vorbis_comment& comments = *ov_comment(&ogg_, 0);
        for (int i = 0; i < comments.comments; i++)
            ReadLoopComment({comments.user_comments[i], static_cast<size_t>(comments.comment_lengths[i])});
    }

    size_t Read(std::span<int16_t> samples) override {
        const auto room = static_cast<int>(std::min<size_t>(samples.size_bytes(), 1U << 20U));
        long size = OV_HOLE;
        while (size == OV_HOLE) size = ov_read(&ogg_, reinterpret_cast<char*>(samples.data()), room, 0, 2, 1, nullptr);
        damaged = damaged || size < 0;
        return size > 0 ? static_cast<size_t>(size) / sizeof(int16_t) / channels : 0;
    }
    bool Seek(uint64_t frame) override { return ov_pcm_seek(&ogg_, static_cast<ogg_int64_t>(frame)) == 0; }

private:
    SoundBytes file_;
    OggVorbis_File ogg_{};
};

} // namespace

std::unique_ptr<SoundDecoder> OpenOgg(std::string_view bytes) {
    auto decoder = std::make_unique<OggDecoder>(bytes);
    decoder->Open();
    return decoder;
}

} // namespace pinion
