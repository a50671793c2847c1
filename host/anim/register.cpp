#include "anim/register.h"

#include "anim/animator.h"
#include "anim/clip_reader.h"
#include "anim/tween.h"
#include "content/xml_markup.h"
#include "core/text.h"
#include "reflect/describer.h"

namespace pinion {

// A tween runs after the clips, so it wins over one that keys the same field.
void RegisterAnimation(Registry& registry) {
    registry.Add<AnimationMemory>();
    registry.Add<Animator>();
    registry.Add<Tweens>();
}

bool CheckAnimationFile(Library& library, std::string_view path) {
    const std::string text = library.Files().ReadText(path);
    XmlMarkup root = NextXmlMarkup(text, 0);
    while (root.type != XmlMarkup::Type::None && root.name.empty()) root = NextXmlMarkup(text, root.end);
    if (EqualsIgnoreCase(root.name, "Clip")) {
        library.TryGet(path, &ReadClipFile);
    } else if (EqualsIgnoreCase(root.name, "Controller")) {
        library.TryGet(path, &ReadControllerFile);
    } else {
        return false;
    }
    return true;
}

} // namespace pinion
