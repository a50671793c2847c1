#pragma once

#include "core/function_ref.h"
#include "core/snapshot.h"
#include "script/saved_values.h"
#include "script/values/dictionary.h"

#include <memory>
#include <unordered_map>

namespace pinion::script {

class HeapReader;
class HeapWriter;
class Migrator;

/// The objects that remembered values name by number. One may be alive, or still be data from a file, or both: the
/// data of a living one then holds the fields that its class has lost.
class KeptObjects {
public:
    /// What the initialisers of the [Save] globals give.
    struct Initial {
        SavedValues globals;
        SavedObjects objects;
    };

    KeptObjects() = default;
    ~KeptObjects() { Release(); }
    KeptObjects(const KeptObjects&) = delete;
    KeptObjects& operator=(const KeptObjects&) = delete;

    /// These two give null when there is none.
    const Variant* Living(uint32_t number) const;
    const SavedObject* Data(uint32_t number) const;
    void EachLiving(FunctionRef<void(uint32_t number, const Variant& handle)> visit) const;
    /// Of a living one, or 0.
    uint32_t NumberOf(const void* object);
    /// No object has this number, or a higher one.
    uint32_t NextNumber() const { return next_; }

    void Keep(uint32_t number, const ValueType& type, void* object);
    void Forget(uint32_t number);
    void ForgetAllBut(std::vector<uint32_t> numbers);
    /// Lets go of the living objects, and takes these as data.
    void Reset(SavedObjects objects = {});
    /// Lets go of the living objects, as the program that made them must before it ends.
    void Release();

    void Save(SnapshotWriter& writer) const;
    void Load(SnapshotReader& reader);
    void Write(HeapWriter& writer, const ValueType& dictionary) const;
    void Read(HeapReader& reader, const ValueType& dictionary);
    void Migrate(Migrator& migrator, const ValueType& dictionary);

    std::shared_ptr<const Initial> initial;

private:
    /// Never changed once shared, so that a snapshot only has to pin it.
    struct FileData {
        SavedObjects objects;
        uint64_t hash = 0;
    };

    void SetData(SavedObjects objects);

    /// Handles by number. As a script's dictionary, it is in snapshots, the hash and reloads like any other.
    Dictionary* living_ = nullptr;
    std::shared_ptr<const FileData> data_ = std::make_shared<FileData>();
    uint32_t next_ = 1;
    /// Of the living ones whose numbers are below `listedBelow_`. That is 0 when the list must be made again.
    std::unordered_map<const void*, uint32_t> numbers_;
    uint32_t listedBelow_ = 0;
};

/// The values of an object's data that its class has no field for.
SavedValues LostFields(const SavedObject& data, const ValueType& type);

} // namespace pinion::script
