#include "content/json_reader.h"

#include "core/line_counter.h"
#include "core/unicode.h"

#include <nlohmann/json.hpp>

#include <unordered_set>
#include <utility>

namespace pinion {
namespace {

// The parser tells no positions, so it reads through this, which keeps count.
struct JsonCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *at; }
    JsonCursor& operator++() {
        ++at;
        ++*read;
        return *this;
    }
    bool operator==(const JsonCursor&) const = default;

    const char* at;
    size_t* read;
};

class JsonTreeBuilder : public nlohmann::json::json_sax_t {
public:
    JsonTreeBuilder(std::string_view text, Name file, RepeatedKeys repeats)
        : text_(text), repeats_(repeats), lines_(text, file) {}

    DataNode Run() {
        nlohmann::json::sax_parse(JsonCursor{text_.data(), &read_}, JsonCursor{text_.data() + text_.size(), &read_},
                                  this, nlohmann::json::input_format_t::json, true, true);
        return std::move(root_);
    }

    bool null() override { return Add(Make(Form::Null)); }
    bool boolean(bool value) override { return Add(Make(Form::Bool, value ? "true" : "false")); }
    bool number_integer(number_integer_t value) override { return AddNumber(value); }
    bool number_unsigned(number_unsigned_t value) override { return AddNumber(value); }
    // The text that comes with it has the locale's decimal mark.
    bool number_float(number_float_t value, const string_t& /*text*/) override { return AddNumber(value); }
    bool string(string_t& value) override { return Add(Make(Form::Text, std::move(value))); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return Open(Form::Object); }
    bool start_array(size_t /*size*/) override { return Open(Form::Array); }
    bool end_array() override { return Close(); }
    bool key(string_t& name) override {
        key_ = std::move(name);
        return true;
    }
    bool end_object() override {
        if (repeats_ == RepeatedKeys::Kept) return Close();
        std::unordered_set<std::string_view> keys;
        for (const DataNode& member : open_.back().children) {
            if (!keys.insert(member.name).second) FailAt(member.position, "the key '{}' is here twice", member.name);
        }
        return Close();
    }
    bool parse_error(size_t offset, const std::string& /*token*/, const nlohmann::json::exception& error) override {
        const size_t at = std::min(offset == 0 ? 0 : offset - 1, text_.size());
        if (const std::string_view here = text_.substr(at, 4); FindLookalike(here) == 0)
            FailAt(lines_.At(at), "this is not valid JSON: it is {}", DescribeLookalike(here));
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        if (cause.starts_with("parse error")) cause.remove_prefix(cause.find(": ") + 2);
        FailAt(lines_.At(at), "this is not valid JSON: {:.200}", cause);
    }

private:
    using Form = DataNode::Form;

    // The parser stands at most one character past the value that it has read.
    DataNode Make(Form form, std::string text = {}) {
        DataNode node{form, std::exchange(key_, {}), std::move(text), {}, {}, lines_.At(read_ - 1)};
        return node;
    }
    template <class T> bool AddNumber(T value) { return Add(Make(Form::Number, fmt::format("{}", value))); }
    bool Add(DataNode node) {
        (open_.empty() ? root_ : open_.back().children.emplace_back()) = std::move(node);
        return true;
    }
    bool Open(Form form) {
        open_.push_back(Make(form));
        if (std::ssize(open_) > kMaxXmlDepth) {
            FailAt(open_.back().position, "values nest past the limit of {}", kMaxXmlDepth);
        }
        return true;
    }
    bool Close() {
        DataNode node = std::move(open_.back());
        open_.pop_back();
        return Add(std::move(node));
    }

    std::string_view text_;
    RepeatedKeys repeats_;
    size_t read_ = 0;
    LineCounter lines_;
    std::vector<DataNode> open_;
    DataNode root_;
    std::string key_;
};

// Counted first, since the tree takes many times the memory of its text. A comma or a bracket comes before each value.
void RefuseTooManyValues(std::string_view text, Name file) {
    size_t values = 0;
    for (size_t at = 0; at < text.size(); at++) {
        if (text[at] == '"') {
            for (at++; at < text.size() && text[at] != '"'; at++) at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '/') {
            at = std::min(text.find(text.substr(at).starts_with("/*") ? "*/" : "\n", at + 2), text.size());
            if (text.substr(at).starts_with('*')) at++;
        } else if ((text[at] == ',' || text[at] == '[' || text[at] == '{') && ++values > kMaxXmlItems) {
            FailAt(LineCounter(text, file).At(at), "more values than the limit of {}", kMaxXmlItems);
        }
    }
}

} // namespace

DataNode ReadJson(std::string_view text, Name file, RepeatedKeys repeats) {
    if (text.size() > kMaxXmlItems) RefuseTooManyValues(text, file);
    return JsonTreeBuilder(text, file, repeats).Run();
}

} // namespace pinion
