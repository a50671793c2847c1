#pragma once

#include "core/diagnostics.h"
#include "reflect/phase.h"
#include "reflect/value.h"

#include <deque>

namespace pinion {

class World;
struct ComponentTemplate;
struct Description;

/// The base of every component. A component is a plain struct with `static void Describe(Describer<T>&)`.
struct Component {
    NodeId node;
};

/// On one node. A script's handle to a component has eight bits for its ordinal.
inline constexpr uint32_t kMaxComponentsOfOneType = 255;

/// No number given to the engine may be larger. It keeps sums and squares finite.
inline constexpr float kLargestNumber = 1e9F;

enum class Access : uint8_t {
    Authored, ///< set in files, read and written by scripts
    Writable, ///< runtime state that scripts may write
    ReadOnly, ///< runtime state that scripts may read
    Hidden,   ///< only in the snapshot and the hash
};

/// What kind of file a path field names.
enum class AssetKind : uint8_t { None, Prefab, Scene, Texture, Font, Shader, Sound, Clip, Controller, Map };

/// Untyped access to a member that owns memory: a std::string, or a std::vector of plain data.
struct ListAccess {
    std::string_view (*bytes)(const void* list) = nullptr;
    void (*assign)(void* list, std::string_view bytes) = nullptr;
};

struct Field {
    const Description* owner = nullptr;
    std::string_view name;
    std::string_view doc;
    Type type;
    Access access = Access::Authored;
    /// Where it lies in the struct. A computed field has size 0.
    size_t offset = 0;
    size_t size = 0;
    size_t alignment = 1;
    ListAccess list;

    /// Bounds for a number, or for both parts of a Vec2.
    float min = -kLargestNumber;
    float max = kLargestNumber;
    bool minExcluded = false;
    AssetKind asset = AssetKind::None;
    /// Kept in saved games.
    bool saved = false;
    /// Left out of the hash, because it may depend on the window or on assets.
    bool cosmetic = false;

    Value (*get)(World&, void* object) = nullptr;
    /// Takes the place of the plain store once the component is live. Loading does not call it.
    void (*set)(World&, void* object, const Value&) = nullptr;
    /// Runs after a script has set the field, which a file, a clip or the editor may also do.
    void (*afterScriptSet)(World&, void* object) = nullptr;

    bool IsWritable() const { return access == Access::Authored || access == Access::Writable; }
    /// Throws an Error that names the field unless the value is of its type and within its bounds.
    void Validate(const Value& value) const;
    Value Get(World& world, void* object) const {
        return get != nullptr ? get(world, object) : LoadValue(type.kind, static_cast<char*>(object) + offset);
    }
    /// Stores with no checks and no hooks.
    void Store(void* object, const Value& value) const {
        StoreValue(type.kind, static_cast<char*>(object) + offset, value);
    }
};

struct Parameter {
    Type type;
    std::string_view name;
    /// As a script would write it, or empty.
    std::string_view defaultValue;
};

inline constexpr size_t kMaxParameters = 8;

struct Method {
    const Description* owner = nullptr;
    std::string_view name;
    std::string_view doc;
    Type result;
    std::vector<Parameter> parameters;
    /// Returned text must outlive the call.
    Value (*call)(World&, void* object, const Value* arguments) = nullptr;
    /// It is const and has a result. A reload of Ready takes every other method for one that changes the game.
    bool isQuery = false;

    /// Throws an Error that names the parameter for a number that is not finite or an unknown enum value.
    void Validate(const Value* arguments) const;
};

inline constexpr size_t kMaxSignalArguments = 3;

/// A signal's identity is the address of its key.
struct SignalKey {
    std::string_view name;
    /// Its nodes may be null, so scripts are also given null for one that is gone.
    bool nodesAreOptional = false;
};

/// Declared in a component as `static constexpr Signal<float, NodeId> Damaged{{"Damaged"}};`.
template <class... Args> struct Signal : SignalKey { static_assert(sizeof...(Args) <= kMaxSignalArguments); };

struct SignalInfo {
    const SignalKey* key = nullptr;
    std::string_view doc;
    std::vector<Parameter> parameters;
};

/// A component that another brings along. `prepare` adjusts it only when it was not there already.
struct Requirement {
    const Description& (*type)() = nullptr;
    void (*prepare)(void* component) = nullptr;
};

struct SystemEntry {
    Phase phase;
    void (*run)(World&);
};

/// Everything known about a component type, or about a service that scripts see as a global such as `camera`.
/// Files, script bindings, snapshots, the hash and the reference all read this, and nothing else.
struct Description {
    std::string_view name;
    std::string_view doc;
    /// A deque, because templates and bindings point at its items.
    std::deque<Field> fields;
    std::deque<Method> methods;
    std::vector<SignalInfo> signals;
    std::vector<Requirement> requirements;
    std::vector<SystemEntry> systems;
    /// A node may have up to kMaxComponentsOfOneType.
    bool allowsSeveral = false;
    /// Files may give it attributes and child elements that are not fields; see ComponentTemplate::extras.
    bool allowsExtras = false;
    bool isService = false;

    using Hook = void (*)(World&, void* component);
    /// Runs once every node and field of the scene or prefab is in place. `source` is null when code added it.
    void (*onAdded)(World&, void* component, const ComponentTemplate* source) = nullptr;
    /// Runs after World::SetField wrote any field.
    Hook onChanged = nullptr;
    /// A reload has applied the difference between these two to its fields.
    void (*onPatched)(World&, void* component, const ComponentTemplate& before,
                      const ComponentTemplate& after) = nullptr;
    /// Its node, or one above it, was enabled or disabled.
    Hook onActiveChanged = nullptr;
    /// Runs while its node is still alive.
    Hook onRemoved = nullptr;
    /// Reports what is wrong with how the component is set up.
    void (*check)(World&, void* component, SourcePosition, Diagnostics&) = nullptr;

    /// The game is about to enter another scene than the one that it has left. Only persistent nodes are there.
    void (*onSceneChange)(World&) = nullptr;
    /// The game is about to start again. No nodes are there.
    void (*onRestart)(World&) = nullptr;

    size_t typeSlot = 0;
    size_t size = 0;
    size_t alignment = 1;
    void (*construct)(void* memory) = nullptr;
    void (*destroy)(void* object) = nullptr;
    /// Assigns the defaults, keeping the memory of its lists.
    void (*reset)(void* object) = nullptr;
    void (*swap)(void* a, void* b) = nullptr;
    /// Whether it has no lists, and so can be copied as bytes.
    bool plain = true;
    const void* defaults = nullptr;

    /// In any letter case. Hidden fields are not found.
    const Field* FindField(std::string_view fieldName) const;
    const Method* FindMethod(std::string_view methodName) const;
    const Field& FieldAt(size_t offset) const;
    std::vector<std::string_view> FieldNames(Access mostRestricted) const;
};

/// Pairs types with the names in a list such as "amount, source = null".
std::vector<Parameter> NameParameters(std::initializer_list<Type> types, std::string_view names);
/// Throws unless the fields account for the whole struct, since a member left out would escape the hash.
void VerifyDescription(const Description& description);

size_t NextTypeSlot();
/// A small number for each C++ type, for indexing tables. It varies by build, so it never decides an order.
template <class T> inline const size_t kTypeSlot = NextTypeSlot();

} // namespace pinion
