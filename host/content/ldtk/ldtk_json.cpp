#include "content/ldtk/ldtk_json.h"

#include "content/tiled/tiled_values.h"
#include "core/parse.h"

namespace pinion {
namespace {

std::string_view LdtkLabel(const DataNode& value) {
    return value.name.empty() ? std::string_view("this value") : value.name;
}

const DataNode& RequireLdtkForm(const DataNode& value, DataNode::Form form, std::string_view what) {
    if (value.form != form) FailAt(value.position, "{} must be {}", LdtkLabel(value), what);
    return value;
}

double LdtkNumber(const DataNode& value, int min, int max) {
    const double number = ParseDouble(RequireLdtkForm(value, DataNode::Form::Number, "a number").text);
    if (number < min || number > max)
        FailAt(value.position, "{} must be from {} to {}, not {}", LdtkLabel(value), min, max, value.text);
    return number;
}

float LdtkLength(const DataNode& value) { return static_cast<float>(LdtkNumber(value, -kMaxMapPixels, kMaxMapPixels)); }

} // namespace

LdtkJson::LdtkJson(const DataNode& object) : node(RequireLdtkForm(object, DataNode::Form::Object, "an object")) {}

const DataNode* LdtkJson::Find(std::string_view key) const {
    const DataNode* found = node.Find(key);
    return found != nullptr && found->form != DataNode::Form::Null ? found : nullptr;
}

const DataNode& LdtkJson::Get(std::string_view key) const {
    const DataNode* found = Find(key);
    if (found == nullptr) FailAt(node.position, "this object needs '{}'", key);
    return *found;
}

std::string_view LdtkJson::Text(std::string_view key, std::optional<std::string_view> fallback) const {
    if (fallback && Find(key) == nullptr) return *fallback;
    return RequireLdtkForm(Get(key), DataNode::Form::Text, "text").text;
}

std::string_view LdtkJson::ShortText(std::string_view key, std::optional<std::string_view> fallback,
                                     size_t most) const {
    const std::string_view text = Text(key, fallback);
    if (text.size() > most) FailAt(Get(key).position, "{} is longer than the limit of {} bytes", key, most);
    return text;
}

float LdtkJson::Number(std::string_view key, std::optional<float> fallback) const {
    return fallback && Find(key) == nullptr ? *fallback : LdtkLength(Get(key));
}

int LdtkJson::IntegerOf(const DataNode& value, int min, int max) {
    const double number = LdtkNumber(value, min, max);
    if (number != std::floor(number))
        FailAt(value.position, "{} must be a whole number, not {}", LdtkLabel(value), value.text);
    return static_cast<int>(number);
}

int LdtkJson::Integer(std::string_view key, int min, int max, std::optional<int> fallback) const {
    return fallback && Find(key) == nullptr ? *fallback : IntegerOf(Get(key), min, max);
}

bool LdtkJson::Flag(std::string_view key, bool fallback) const {
    if (Find(key) == nullptr) return fallback;
    return RequireLdtkForm(Get(key), DataNode::Form::Bool, "true or false").text == "true";
}

Color LdtkJson::Colour(std::string_view key) const {
    const std::string_view text = Text(key, "#00000000");
    try {
        return ParseColor(text);
    } catch (const Error& error) {
        FailAt(Get(key).position, "{}: {}", key, error.what());
    }
}

Vec2 LdtkJson::Pair(std::string_view x, std::string_view y, Vec2 fallback) const {
    return {Number(x, fallback.x), Number(y, fallback.y)};
}

Vec2 LdtkJson::Pair(std::string_view key, size_t first) const {
    const std::span<const DataNode> items = List(key);
    if (items.size() < first + 2) FailAt(Get(key).position, "{} must have {} numbers", key, first + 2);
    return {LdtkLength(items[first]), LdtkLength(items[first + 1])};
}

std::span<const DataNode> LdtkJson::List(std::string_view key) const {
    if (Find(key) == nullptr) return {};
    return RequireLdtkForm(Get(key), DataNode::Form::Array, "an array").children;
}

} // namespace pinion
