#pragma once

#include <cstdint>
#include <string>
#include <vector>

// [Save] fields and globals as text, tied to no program, so that they load after the code has changed.
namespace pinion::script {

struct SavedValue {
    enum class Form { Text, Null, Object };

    /// A field's name, a dictionary's key, or empty in an array.
    std::string name;
    std::string type;
    Form form = Form::Text;
    /// A node, a component or a script is given by its node's path.
    std::string text = {};
    /// Into SavedFields::objects.
    size_t object = 0;
    /// Of a handle: what tells its node from others with that path, and which of the node's components of its type.
    int64_t nodeKey = 0;
    int ordinal = 0;
};

/// An object, an array or a dictionary.
struct SavedObject {
    std::string type;
    std::vector<SavedValue> values = {};
};

/// Objects are listed apart from the values that lead to them, so shared ones and cycles keep their shape.
struct SavedFields {
    std::vector<SavedValue> values;
    std::vector<SavedObject> objects;
};

/// Throws an Error if the text cannot be a value of the type that it claims.
void CheckSavedValue(const SavedValue& value);

} // namespace pinion::script
