// Borrowed views: of consecutive elements, and of a callable.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>
#include <vector>

namespace mini {

// A read-only view that, unlike std::span, compares by content and binds to a braced list.
// One made from a braced list lasts only to the end of the statement: use it as an argument.
template <typename T>
class Span {
 public:
  constexpr Span() = default;
  // Not deduced from a literal 0, so that `{0, 1}` is always a list of two numbers.
  template <typename Pointer, typename = std::enable_if_t<std::is_pointer_v<Pointer> &&
                                                          std::is_convertible_v<Pointer, const T*>>>
  constexpr Span(Pointer data, size_t size) : data_(data), size_(size) {}
  constexpr Span(const std::initializer_list<T>& list)
      : data_(std::data(list)), size_(list.size()) {}
  Span(const std::vector<T>& vector) : data_(vector.data()), size_(vector.size()) {}
  template <size_t N>
  constexpr Span(const T (&array)[N]) : data_(array), size_(N) {}

  constexpr const T* data() const { return data_; }
  constexpr size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T* begin() const { return data_; }
  constexpr const T* end() const { return data_ + size_; }
  constexpr const T& operator[](size_t index) const { return data_[index]; }
  constexpr const T& front() const { return data_[0]; }
  constexpr const T& back() const { return data_[size_ - 1]; }

  constexpr Span first(size_t count) const { return Span(data_, count); }
  constexpr Span last(size_t count) const { return Span(end() - count, count); }
  constexpr Span dropFirst(size_t count = 1) const { return last(size_ - count); }
  constexpr Span dropLast(size_t count = 1) const { return first(size_ - count); }
  bool contains(const T& value) const { return std::find(begin(), end(), value) != end(); }
  std::vector<T> toVector() const { return std::vector<T>(begin(), end()); }

  friend bool operator==(Span a, Span b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  const T* data_ = nullptr;
  size_t size_ = 0;
};

template <typename Signature>
class FunctionRef;

// A callable passed down a call, without std::function's allocation. Never store one.
template <typename Return, typename... Args>
class FunctionRef<Return(Args...)> {
 public:
  template <typename Callable,
            typename = std::enable_if_t<!std::is_same_v<Callable, FunctionRef> &&
                                        std::is_invocable_r_v<Return, const Callable&, Args...>>>
  FunctionRef(const Callable& callable)
      : callable_(&callable), call_([](const void* target, Args... args) {
          return static_cast<Return>(
              (*static_cast<const Callable*>(target))(std::forward<Args>(args)...));
        }) {}

  Return operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }

 private:
  const void* callable_;
  Return (*call_)(const void*, Args...);
};

}  // namespace mini
