#include "script/export_survey.h"

#include "core/text.h"
#include "script/program/program.h"
#include "script/program/signal_types.h"
#include "script/source/tags.h"
#include "script/state/heap_writer.h"
#include "script/values/array.h"
#include "script/values/map.h"

#include <algorithm>

namespace pinion::script {
namespace {

void DescribeExportType(const ValueType& type, ExportInfo& info) {
    info.typeName = type.name.View();
    info.kind = type.handle ? Kind::Node : type.kind;
    if (type.storage == Storage::Enum) {
        info.kind = Kind::Enum;
        for (asUINT i = 0; i < type.info->GetEnumValueCount(); i++)
            info.choices.emplace_back(type.info->GetEnumValueByIndex(i, nullptr));
    } else if (type.storage == Storage::Number && IsReal(type)) {
        info.kind = Kind::Float;
    } else if (type.storage == Storage::Number && type.id != asTYPEID_BOOL) {
        info.kind = type.id == asTYPEID_UINT32 ? Kind::Bits : Kind::Int;
        const bool isSigned = type.id <= asTYPEID_INT64;
        const double count = std::ldexp(1, std::min(static_cast<int>(type.cellSize) * 8 - (isSigned ? 1 : 0), 63));
        info.min = isSigned ? -count : 0;
        info.max = count - 1;
    }
}

std::string ExportedText(const ValueType& type, const void* slot) {
    if (type.handle || slot == nullptr) return {};
    if (type.storage == Storage::Enum) return std::string(type.EnumName(Peek<int>(slot)).value_or(""));
    if (type.id == asTYPEID_DOUBLE) return fmt::format("{}", Peek<double>(slot));
    if (type.storage == Storage::Number && !IsReal(type) && type.id != asTYPEID_BOOL)
        return std::to_string(ReadInteger(type, slot));
    const std::optional<Value> value = ReadValue(type, slot);
    return value ? FormatValue({type.kind}, *value) : "";
}

SourcePosition PositionOfExport(const Program& program, const ValueType& type, const Member& member) {
    // Where a class does not declare the member itself, PositionOf gives the class.
    for (const asITypeInfo* info = type.info; info != nullptr; info = info->GetBaseType()) {
        const std::string owner = AuthorName(info->GetNamespace(), info->GetName());
        const SourcePosition position =
            program.declarations.PositionOf(fmt::format("{}::{}", owner, member.name.View()));
        if (position != program.declarations.PositionOf(owner)) return position;
    }
    return {};
}

void SurveyMap(const ValueType& type, const Map* initial, ExportInfo& info) {
    info.isList = true;
    info.typeName = AuthorMessage(type.name.View());
    DescribeExportType(*type.key, info.keyAndValue.emplace_back());
    DescribeExportType(*type.element, info.keyAndValue.emplace_back());
    if (initial == nullptr) return;
    for (Map::Entry* entry : initial->Items()) {
        info.defaultItems.push_back(fmt::format("{} = {}", ExportedText(*type.key, initial->KeyOf(*entry)),
                                                ExportedText(*type.element, initial->SlotOf(*entry))));
    }
}

ExportInfo SurveyExport(const Program& program, const ValueType& type, const Member& member) {
    ExportInfo info{std::string(member.name.View())};
    info.isList = member.type->storage == Storage::Array;
    info.position = PositionOfExport(program, type, member);
    asIScriptObject* pristine = program.PristineObject(type);
    const void* slot = pristine != nullptr ? SlotOfMember(pristine, member) : nullptr;
    if (member.type->storage == Storage::Map) {
        SurveyMap(*member.type->object, slot != nullptr ? Peek<Map*>(slot) : nullptr, info);
        return info;
    }
    const ValueType& one = info.isList ? *member.type->object->element : *member.type;
    DescribeExportType(one, info);
    if (!info.isList) {
        info.defaultText = ExportedText(one, slot);
    } else if (const Array* array = slot != nullptr ? Peek<Array*>(slot) : nullptr) {
        for (uint32_t i = 0; i < array->Size(); i++)
            info.defaultItems.push_back(ExportedText(one, one.SlotOf(array->Cell(i))));
    }
    return info;
}

SignatureInfo SurveySignal(Program& program, const Member& member) {
    SignatureInfo info{std::string(member.name.View())};
    const SignalTypes types = TypesOf(program, *member.type->object);
    for (const int id : types.Span()) info.parameters.push_back(WrittenType(program, id));
    return info;
}

std::vector<SignatureInfo> SurveyHandlers(Program& program, const ValueType& type) {
    std::vector<SignatureInfo> handlers;
    for (const auto& [name, overloads] : type.methods) {
        const std::string_view text = name.View();
        if (std::ranges::count(kHookNames, text) > 0 || text.starts_with("__") || text == "opAssign") continue;
        for (asIScriptFunction* function : overloads) {
            if (function->IsProperty() || program.waiting.Contains(function)) continue;
            SignatureInfo& info =
                handlers.emplace_back(SignatureInfo{std::string(text), {}, program.declarations.PositionOf(function)});
            for (asUINT i = 0; i < function->GetParamCount(); i++) {
                int id = 0;
                function->GetParam(i, &id);
                info.parameters.push_back(WrittenType(program, id));
            }
        }
    }
    std::ranges::stable_sort(handlers, {}, &SignatureInfo::name);
    return handlers;
}

std::string_view WithoutSlashes(std::string_view comment) {
    return Trim(comment.substr(std::min(comment.find_first_not_of('/'), comment.size())));
}

} // namespace

std::vector<ScriptClassInfo> SurveyScriptClasses(Program& program) {
    if (Diagnostics reportedBefore; program.GetSandbox().AttachedWorld() == nullptr)
        program.NoteInitialValues(reportedBefore);
    std::vector<ScriptClassInfo> classes;
    for (const ValueType* type : program.types.Classes()) {
        if (!type->isScript || type->info->GetBaseType() == nullptr || (type->info->GetFlags() & asOBJ_ABSTRACT) != 0)
            continue;
        ScriptClassInfo info{std::string(type->name.View()), program.declarations.PositionOf(type->name.View())};
        for (const Member& member : type->members) {
            if ((member.tags & kExport) != 0) info.exports.push_back(SurveyExport(program, *type, member));
            if (member.type->isSignal) info.signals.push_back(SurveySignal(program, member));
        }
        info.handlers = SurveyHandlers(program, *type);
        classes.push_back(std::move(info));
    }
    std::ranges::sort(classes, {}, &ScriptClassInfo::name);
    return classes;
}

std::string CommentAtLine(std::string_view source, int line) {
    std::string above;
    for (int number = 1; !source.empty(); number++) {
        const std::string_view whole = source.substr(0, source.find('\n'));
        source.remove_prefix(std::min(whole.size() + 1, source.size()));
        const std::string_view text = Trim(whole);
        if (number == line) {
            size_t slashes = text.find("//");
            while (slashes != std::string_view::npos && std::count(text.begin(), text.begin() + slashes, '"') % 2 != 0)
                slashes = text.find("//", slashes + 2);
            return slashes != std::string_view::npos ? std::string(WithoutSlashes(text.substr(slashes))) : above;
        }
        if (text.starts_with("//")) {
            above.append(above.empty() ? "" : " ").append(WithoutSlashes(text));
        } else if (!text.starts_with('[') || !text.ends_with(']')) {
            above.clear();
        }
    }
    return {};
}

} // namespace pinion::script
