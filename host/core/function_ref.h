#pragma once

#include <type_traits>
#include <utility>

namespace pinion {

template <class Signature> class FunctionRef;

/// A callback parameter that never allocates. It must not outlive the call that it is passed to.
template <class Result, class... Args> class FunctionRef<Result(Args...)> {
public:
    template <class F>
    requires std::is_invocable_v<const F&, Args...>
    FunctionRef(const F& function) // NOLINT(google-explicit-constructor): lambdas convert at the call
        : function_(&function), call_([](const void* target, Args... args) -> Result {
              return (*static_cast<const F*>(target))(std::forward<Args>(args)...);
          }) {}

    Result operator()(Args... args) const { return call_(function_, std::forward<Args>(args)...); }

private:
    const void* function_;
    Result (*call_)(const void*, Args...);
};

} // namespace pinion
