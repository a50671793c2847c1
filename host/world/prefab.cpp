#include "world/prefab.h"

namespace pinion {

const FieldValue* ComponentTemplate::Find(std::string_view fieldName) const {
    for (const FieldValue& value : fields) {
        if (value.field->name == fieldName) return &value;
    }
    return nullptr;
}

} // namespace pinion
