#pragma once

#include "core/name.h"
#include "core/node_id.h"

#include <cstring>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace pinion {

uint64_t HashBytes(const void* data, size_t size);
inline uint64_t HashText(std::string_view text) { return HashBytes(text.data(), text.size()); }

/// The hash of one field, for finding where two worlds differ.
struct TracedField {
    NodeId node;
    std::string name;
    uint64_t hash = 0;
};

/// Folds state into 64 bits. Feed it values, never padding or addresses.
class Hasher {
public:
    /// With a trace, it also lists the hash of each labelled field.
    explicit Hasher(std::vector<TracedField>* trace = nullptr) : trace_(trace) {}
    /// Takes only a part of whatever is long, and so has a bounded cost. Each turn takes the next part.
    static Hasher Sampling(uint32_t turn) {
        Hasher hasher;
        hasher.turn_ = turn;
        return hasher;
    }

    bool IsSampling() const { return turn_ >= 0; }
    /// Which of so many items to hash: the first, and the end. All of them, unless it is sampling.
    std::pair<size_t, size_t> Part(size_t count, size_t most = 1024) const;

    /// Says whose the next values are.
    void Label(NodeId node, std::string_view owner, std::string_view field) {
        if (trace_ != nullptr) BeginTrace(node, owner, field);
    }

    void AddWord(uint64_t word) {
        state_ = Mix(state_, word);
        if (trace_ != nullptr && !trace_->empty()) trace_->back().hash = Mix(trace_->back().hash, word);
    }

    /// For numbers, and structs of them that have no padding. The sign of a NaN is left out, since processors differ on
    /// it.
    void AddBytes(const void* data, size_t size);
    /// The same. A size_t or a long has another width on another machine, so convert it first.
    template <class T> void Add(const T& value) {
        static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>);
        AddBytes(&value, sizeof value);
    }
    void Add(Name name) { AddWord(name.Hash()); }
    void Add(std::string_view text) { AddWord(Digest(text.data(), text.size())); }
    template <class T> void Add(const std::vector<T>& values) { AddBytes(values.data(), values.size() * sizeof(T)); }

    uint64_t Result() const { return state_; }

private:
    static uint64_t Mix(uint64_t state, uint64_t word) {
        state = (state ^ word) * 0x9E3779B97F4A7C15ULL + 1;
        return state ^ (state >> 29U);
    }
    static uint64_t Digest(const void* data, size_t size) {
        uint64_t word = 0;
        if (size > sizeof word) {
            word = HashBytes(data, size);
        } else if (size > 0) {
            std::memcpy(&word, data, size);
        }
        return word + size;
    }
    void BeginTrace(NodeId node, std::string_view owner, std::string_view field);

    uint64_t state_ = 0;
    int64_t turn_ = -1;
    std::vector<TracedField>* trace_;
};

} // namespace pinion
