#pragma once

#include "script/dispatch/dispatcher.h"
#include "script/dispatch/stored_connections.h"
#include "script/values/any.h"
#include "world/signals.h"

namespace pinion::script {

class Tasks;

/// What can be connected to: a component's signal on a node, or a script's own Signal.
struct SignalSource {
    /// A script's signal has none when it is a global or belongs to a plain object.
    NodeId node;
    const SignalInfo* engine = nullptr;
    uint32_t scriptSignal = 0;
};

/// The scripts' value for `health.Damaged`.
struct EngineSignal {
    NodeId node;
    /// Into the registry: the description, and its signal.
    uint16_t type = 0;
    uint16_t signal = 0;
};

/// Who listens to what, in the order of connection.
class Connections {
public:
    Connections(Instances& instances, Dispatcher& dispatcher, Tasks& tasks)
        : stored(instances, dispatcher, *this), instances_(instances), dispatcher_(dispatcher), tasks_(tasks) {
        Reindex();
    }

    SignalSource SourceOf(const EngineSignal& signal) const;
    /// Gives the signal its number, if it has none yet.
    SignalSource SourceOf(asIScriptObject* scriptSignal);
    static void ForgetNumber(asIScriptObject* scriptSignal);

    /// Throws unless the method can take what the signal gives, and then the values, which may be null.
    uint32_t Connect(const EngineSignal& signal, const BoundName& handler, Array* values);
    uint32_t Connect(asIScriptObject* scriptSignal, const BoundName& handler, Array* values);
    /// Wakes the task at the signal's next delivery, and stops it if the signal's node goes first.
    uint32_t WakeOn(const SignalSource& source, uint32_t task, Owner owner);
    void Disconnect(uint32_t id);
    bool IsConnected(uint32_t id) const;
    /// Ids rise, so this parts the connections so far from later ones.
    uint32_t NextId() const { return nextId_; }

    /// As a handler that is called now gets them.
    std::array<Value, kMaxSignalArguments> ValuesOf(const SignalEvent& event) const;
    void Deliver(const SignalEvent& event);
    /// A script's signal is delivered at once, since its values can be objects of any kind.
    void Emit(uint32_t scriptSignal, NodeId node, std::span<const Any> arguments);

    /// Forgets connections that have ended, or whose nodes have. Not during a delivery.
    void Sweep();
    void SweepIfDue();
    void Clear();
    HeapRows Rows();
    void Save(HeapWriter& writer);
    void Load(HeapReader& reader);
    void Migrate(Migrator& migrator);

    // For a reload of Ready.
    uint32_t NextScriptSignal() const { return nextScriptSignal_; }
    /// Null if it has ended, or is a coroutine's wait.
    Callback* CallbackOf(uint32_t id, SignalSource& source);
    void SetSource(uint32_t id, const SignalSource& source);
    /// An earlier connection of the same signal and handler, or 0.
    uint32_t FindSame(uint32_t id);

    /// Those that scenes make. They hear a signal first.
    StoredConnections stored;

private:
    static constexpr uint32_t kEnd = UINT32_MAX;

    struct Connection {
        uint32_t id = 0;
        SignalSource source;
        Callback callback;
        /// Instead of a callback's function.
        uint32_t task = 0;
        bool ended = false;
        uint32_t next = kEnd;
    };
    struct Bucket {
        uint32_t first = kEnd;
        uint32_t last = kEnd;
    };

    uint32_t Add(const SignalSource& source, const Callback& callback, uint32_t task);
    Bucket& BucketOf(const SignalSource& source);
    void Index(uint32_t position);
    void Reindex();
    bool IsLive(const Connection& connection) const;
    void End(Connection& connection);
    const Connection* Find(uint32_t id) const;
    template <class Visit> void ForEachListener(const SignalSource& source, const SignalKey* key, Visit visit);
    void Drop(Connection& connection, std::string_view why);

    Instances& instances_;
    Dispatcher& dispatcher_;
    Tasks& tasks_;
    /// In rising order of id.
    WatchedVector<Connection> connections_;
    RowPieces pieces_;
    std::vector<Bucket> buckets_;
    uint32_t nextId_ = 1;
    uint32_t nextScriptSignal_ = 1;
    size_t ended_ = 0;
};

} // namespace pinion::script
