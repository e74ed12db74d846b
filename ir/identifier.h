// The name of an attribute.
#pragma once

#include <cstdint>
#include <string_view>

namespace mini {

// A name with its hash, so that telling two names apart is one integer comparison. A literal is
// hashed at compile time; any other text goes through Context::identifier, which keeps it alive.
class Identifier {
 public:
  constexpr Identifier() = default;
  consteval Identifier(const char* literal) : Identifier(borrow(literal)) {}

  // For a look-up: `text` must outlive the result.
  static constexpr Identifier borrow(std::string_view text) {
    Identifier name;
    name.data_ = text.data();
    name.size_ = static_cast<uint32_t>(text.size());
    for (const char c : text) name.hash_ = (name.hash_ ^ static_cast<uint8_t>(c)) * 16777619U;
    name.hash_ = (name.hash_ & ~kHasDot) | (text.find('.') != text.npos ? kHasDot : 0);
    return name;
  }

  constexpr std::string_view text() const { return {data_, size_}; }
  constexpr uint32_t hash() const { return hash_; }
  // As in "tf.device".
  constexpr bool namesDialect() const { return (hash_ & kHasDot) != 0; }

  friend constexpr bool operator==(Identifier a, Identifier b) {
    return a.hash_ == b.hash_ && a.size_ == b.size_ && (a.data_ == b.data_ || a.text() == b.text());
  }

 private:
  static constexpr uint32_t kHasDot = 1U << 30;  // a bit of the hash

  const char* data_ = "";
  uint32_t size_ = 0;
  uint32_t hash_ = 2166136261U;
};

inline uint64_t hashOf(Identifier name) { return name.hash(); }

}  // namespace mini
