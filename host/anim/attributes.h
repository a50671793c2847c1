#pragma once

#include "anim/clip.h"
#include "content/library.h"
#include "content/xml_reading.h"

// What the readers of clips and controllers share. Each throws an Error at the attribute.
namespace pinion {

/// The newest `Version` of clip and controller files.
inline constexpr int kAnimationVersion = 1;
inline constexpr double kLongestClipSeconds = 1e6;
inline constexpr float kFastestAnimation = 100;

/// Counts the keys that one file makes. A few bytes of it can stand for thousands of frames.
class KeyCount {
public:
    /// These throw an Error past the limit, which must end the reading of the file.
    void Add(size_t keys, SourcePosition position);
    void Add(std::span<const PropertyTrack> tracks, SourcePosition position);

private:
    size_t count_ = 0;
};

double ReadNumber(const XmlElement& element, std::string_view name, double fallback, double min, double max);
Ticks ReadTime(const XmlElement& element, std::string_view name);
bool ReadFlag(const XmlElement& element, std::string_view name, bool fallback = false);
/// `Node` and `Optional`.
TrackTarget ReadTarget(const XmlElement& element);
ClipValue ReadClipValue(const XmlAttribute& attribute, Type type);
[[noreturn]] void RefuseChild(const XmlElement& parent, const XmlElement& child,
                              const std::vector<std::string_view>& known);

/// The asset that an attribute names. If it is broken, the file that wanted it is named too.
template <class T>
std::shared_ptr<const T> ReadAsset(AssetLoad& load, const XmlAttribute& path, AssetLoader<T> loader) {
    try {
        return load.library.Get(path.value, loader);
    } catch (const Error& error) {
        if (error.Position().file.Empty()) FailAt(path.position, "{}", error.what());
        FailAt(path.position, "'{}', which is used here, has errors", path.value);
    }
}

} // namespace pinion
