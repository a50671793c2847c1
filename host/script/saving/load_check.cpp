// Finds what a saved game holds that today's code could load only as something else.
#include "script/instances/instances.h"
#include "script/saving/savable.h"
#include "script/saving/saved_functions.h"
#include "script/saving/saved_state.h"
#include "script/saving/saved_text.h"
#include "script/source/tags.h"

#include <unordered_set>

namespace pinion::script {
namespace {

class LoadCheck {
public:
    LoadCheck(Program& program, const SavedObjects& objects) : program_(program), objects_(objects) {}

    void Globals(const SavedValues& values) {
        const SavedByName saved(values);
        for (const Global& global : program_.Globals()) {
            if ((global.tags & kSave) != 0) Follow(saved.First(global.name.View()), global.type);
        }
    }

    void Members(const ValueType& type, const SavedValues& values, bool onlyTagged) {
        const SavedByName saved(values);
        for (const Member& member : type.members) {
            if (!onlyTagged || (member.tags & kSave) != 0) Follow(saved.First(member.name.View()), member.type);
        }
    }

    void Finish() {
        // By index, since one object can list more.
        for (size_t i = 0; i < due_.size(); i++) Check(*due_[i].first, due_[i].second);
    }

private:
    // What has no field now is only carried along, so it needs no class.
    void Follow(const SavedValue* value, const ValueType* field) {
        if (value == nullptr || value->form != SavedValue::Form::Object) return;
        const SavedObject& object = objects_.at(value->number);
        const bool fits = field == nullptr || field->storage == Storage::Variant || CanBeReadInto(object, *field);
        if (fits && field != nullptr && field->storage == Storage::Object) CheckStillDerives(*value, object, *field);
        const ValueType* element = fits && field != nullptr ? field->object->element : nullptr;
        if (fits && met_.insert(value->number).second) due_.emplace_back(&object, element);
    }

    const ValueType& ClassOf(const SavedObject& object) const {
        const ValueType* type = program_.types.FindType(Name::MadeUp(object.type));
        if (type != nullptr && type->storage == Storage::Object) return *type;
        Fail("it holds an object of the class {0}, which the game no longer has. Add "
             "<RenameScript From=\"{0}\" To=\"...\"/> to a new step of migrations.xml, with the class to use instead",
             object.type);
    }

    // The field is as it was, so it is the class that has changed.
    void CheckStillDerives(const SavedValue& value, const SavedObject& object, const ValueType& field) const {
        if (value.type.substr(0, value.type.find('@')) != field.name.View() || field.Accepts(ClassOf(object))) return;
        Fail("it holds an object of the class {0}, which no longer derives from {1}. Add "
             "<RenameScript From=\"{0}\" To=\"...\"/> to a new step of migrations.xml, with the class to use instead",
             object.type, field.name.View());
    }

    void CheckFunction(const SavedObject& function) {
        const SavedValue* name = FindSaved(function.values, kSavedFunctionName);
        const SavedValue* bound = FindSaved(function.values, kSavedFunctionObject);
        if (name == nullptr || IsSavedLambda(function)) return;
        if (bound == nullptr && FindSavedFunction(program_, function, nullptr) == nullptr) {
            Fail("it holds a handle to the function {0}, which the game no longer has. Add "
                 "<RenameGlobal From=\"{0}\" To=\"...\"/> to a new step of migrations.xml, with the function to use "
                 "instead",
                 name->text);
        }
        if (bound == nullptr) return;
        Follow(bound, nullptr);
        const std::string& owner =
            bound->form == SavedValue::Form::Object ? objects_.at(bound->number).type : bound->text;
        const ValueType* type = program_.types.FindType(Name::MadeUp(owner));
        if (type == nullptr || type->storage != Storage::Object || FindSavedMethod(*type, function, nullptr) != nullptr)
            return;
        Fail("it holds a handle to the method {0}::{1}, which the game no longer has. Add <RenameField Script=\"{0}\" "
             "From=\"{1}\" To=\"...\"/> to a new step of migrations.xml, with the method to use instead",
             owner, name->text);
    }

    void Check(const SavedObject& object, const ValueType* element) {
        if (StorageOf(object) == Storage::Function) return CheckFunction(object);
        if (StorageOf(object) == Storage::Object) return Members(ClassOf(object), object.values, false);
        for (const SavedValue& value : object.values) Follow(&value, element);
    }

    Program& program_;
    const SavedObjects& objects_;
    std::unordered_set<uint32_t> met_;
    /// Each with the type of its elements, if it is an array that a field asks for.
    std::vector<std::pair<const SavedObject*, const ValueType*>> due_;
};

} // namespace

void SavedState::CheckLoadable(const SavedObjects& objects,
                               const std::vector<std::pair<std::string_view, const SavedValues*>>& fields) const {
    Program& program = instances_.Code();
    LoadCheck check(program, objects);
    std::map<std::string_view, const ValueType*> classes;
    for (const auto& [className, values] : fields) {
        if (className.empty()) {
            check.Globals(*values);
            continue;
        }
        const auto [known, isNew] = classes.try_emplace(className);
        if (isNew) known->second = program.types.FindType(Name::MadeUp(className));
        if (known->second != nullptr) check.Members(*known->second, *values, true);
    }
    check.Finish();
}

} // namespace pinion::script
