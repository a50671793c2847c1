#include "script/saving/kept_objects.h"

#include "script/program/program.h"
#include "script/reload/migrator.h"
#include "script/saving/savable.h"
#include "script/state/heap_reader.h"
#include "script/state/heap_writer.h"

#include <bit>
#include <unordered_set>
#include <utility>

namespace pinion::script {
namespace {

struct KeptKey {
    explicit KeptKey(uint32_t number) : bytes(std::bit_cast<std::array<char, sizeof number>>(number)) {}
    std::string_view View() const { return {bytes.data(), bytes.size()}; }

    std::array<char, sizeof(uint32_t)> bytes;
};

// A reload empties the handle of an object whose class is gone.
bool HoldsObject(const Variant& handle) { return handle.Type() != nullptr && Peek<void*>(handle.Slot()) != nullptr; }

} // namespace

SavedValues LostFields(const SavedObject& data, const ValueType& type) {
    SavedValues lost;
    if (type.storage != Storage::Object) return lost;
    for (const SavedValue& value : data.values) {
        const auto named = [&](const Member& member) { return member.name == value.name && CanSave(*member.type); };
        if (std::ranges::none_of(type.members, named)) lost.emplace_back(value).carried = true;
    }
    return lost;
}

const Variant* KeptObjects::Living(uint32_t number) const {
    const Variant* handle = living_ != nullptr ? living_->Find(KeptKey(number).View()) : nullptr;
    return handle != nullptr && HoldsObject(*handle) ? handle : nullptr;
}

const SavedObject* KeptObjects::Data(uint32_t number) const {
    const auto found = data_->objects.find(number);
    return found == data_->objects.end() ? nullptr : &found->second;
}

void KeptObjects::EachLiving(FunctionRef<void(uint32_t, const Variant&)> visit) const {
    if (living_ == nullptr) return;
    for (const auto& [key, handle] : living_->Items()) {
        if (HoldsObject(handle)) visit(Peek<uint32_t>(key.data()), handle);
    }
}

uint32_t KeptObjects::NumberOf(const void* object) {
    const auto list = [this](uint32_t number, const Variant& handle) { numbers_[Peek<void*>(handle.Slot())] = number; };
    if (listedBelow_ == 0) {
        numbers_.clear();
        EachLiving(list);
        listedBelow_ = next_;
    }
    for (; listedBelow_ < next_; listedBelow_++) {
        if (const Variant* handle = Living(listedBelow_)) list(listedBelow_, *handle);
    }
    const auto found = numbers_.find(object);
    return found != numbers_.end() ? found->second : 0;
}

void KeptObjects::Keep(uint32_t number, const ValueType& type, void* object) {
    if (number < listedBelow_ && NumberOf(object) != number) listedBelow_ = 0;
    if (living_ == nullptr) living_ = Dictionary::Create(type.table->DictionaryType());
    living_->At(KeptKey(number).View()).Set(type.table->TypeOf(type.id | asTYPEID_OBJHANDLE), &object);
    next_ = std::max(next_, number + 1);
}

void KeptObjects::Forget(uint32_t number) {
    listedBelow_ = 0;
    if (living_ != nullptr) living_->Remove(KeptKey(number).View());
}

void KeptObjects::ForgetAllBut(std::vector<uint32_t> numbers) {
    SavedObjects data;
    const auto keepData = [&](uint32_t number, SavedObject object) {
        for (const SavedValue& value : object.values) {
            if (value.form == SavedValue::Form::Object) numbers.push_back(value.number);
        }
        data[number] = std::move(object);
    };
    std::vector<uint32_t> living;
    EachLiving([&](uint32_t number, const Variant& handle) {
        living.push_back(number);
        const SavedObject* object = Data(number);
        SavedValues lost = object != nullptr ? LostFields(*object, *handle.Type()->object) : SavedValues();
        if (lost.empty()) return;
        numbers.push_back(number);
        keepData(number, {object->type, std::move(lost)});
    });
    std::unordered_set<uint32_t> wanted;
    // By index, since data leads to more.
    for (size_t i = 0; i < numbers.size(); i++) {
        const uint32_t number = numbers[i];
        if (wanted.insert(number).second && Living(number) == nullptr && Data(number) != nullptr)
            keepData(number, *Data(number));
    }
    for (const uint32_t number : living) {
        if (!wanted.contains(number)) Forget(number);
    }
    SetData(std::move(data));
}

void KeptObjects::SetData(SavedObjects objects) {
    if (objects.empty() && data_->objects.empty()) return;
    Hasher hasher;
    for (const auto& [number, object] : objects) {
        hasher.Add(number);
        hasher.Add(std::string_view(object.type));
        if (object.numbers) hasher.Add(std::string_view(*object.numbers));
        for (const SavedValue& value : object.values) {
            hasher.Add(std::string_view(value.name));
            hasher.Add(std::string_view(value.text));
            hasher.Add(value.number);
        }
    }
    data_ = std::make_shared<FileData>(FileData{std::move(objects), hasher.Result()});
}

void KeptObjects::Reset(SavedObjects objects) {
    Release();
    next_ = objects.empty() ? 1 : objects.rbegin()->first + 1;
    SetData(std::move(objects));
}

void KeptObjects::Release() {
    listedBelow_ = 0;
    if (living_ != nullptr) std::exchange(living_, nullptr)->Release();
}

void KeptObjects::Save(SnapshotWriter& writer) const {
    writer.Pin(initial);
    writer.Pin(data_);
}

void KeptObjects::Load(SnapshotReader& reader) {
    initial = reader.GetPinned<Initial>();
    data_ = reader.GetPinned<FileData>();
}

void KeptObjects::Write(HeapWriter& writer, const ValueType& dictionary) const {
    writer.Label({}, "save", "objects");
    writer.Plain(next_);
    writer.Plain(data_->hash);
    writer.WriteReference(dictionary, living_);
}

void KeptObjects::Read(HeapReader& reader, const ValueType& dictionary) {
    listedBelow_ = 0;
    reader.Plain(next_);
    reader.Plain<uint64_t>();
    reader.Read(dictionary, &living_);
}

void KeptObjects::Migrate(Migrator& migrator, const ValueType& dictionary) {
    if (living_ == nullptr) return;
    Dictionary* moved = nullptr;
    migrator.Copy(living_->Type(), &living_, dictionary, &moved);
    Release();
    living_ = moved;
}

} // namespace pinion::script
