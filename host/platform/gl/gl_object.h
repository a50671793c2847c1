#pragma once

#include "platform/gl/system.h"

#include <utility>

namespace pinion {

/// Owns a texture, a buffer or the like, for as long as the context that it was made in lasts.
class GlObject {
public:
    using Delete = void (*)(GLsizei, const GLuint*);

    GlObject(GLuint name, Delete destroy) : name_(name), destroy_(destroy) {}
    GlObject(void (*generate)(GLsizei, GLuint*), Delete destroy) : destroy_(destroy) { generate(1, &name_); }
    ~GlObject() {
        if (name_ != 0 && !IsLost()) WithGl([this] { destroy_(1, &name_); });
    }
    GlObject(GlObject&& other) noexcept
        : name_(std::exchange(other.name_, 0)), destroy_(other.destroy_), generation_(other.generation_) {}
    GlObject& operator=(GlObject&&) = delete;

    GLuint Get() const { return name_; }
    bool IsLost() const { return generation_ != GlGeneration(); }

private:
    std::shared_ptr<void> keeper_ = KeepGlObjects();
    GLuint name_ = 0;
    Delete destroy_;
    int generation_ = GlGeneration();
};

} // namespace pinion
