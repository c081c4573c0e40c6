#pragma once

#include <optional>
#include <utility>

namespace glacis {

/// A cached value that is recomputed only when its key changes.
template <typename Key, typename Value>
class Memo {
public:
    template <typename Compute>
    const Value& get(const Key& key, Compute compute) {
        if (!entry_ || !(entry_->first == key)) {
            Value value = compute();
            entry_.emplace(key, std::move(value));
        }
        return entry_->second;
    }

private:
    std::optional<std::pair<Key, Value>> entry_;
};

} // namespace glacis
