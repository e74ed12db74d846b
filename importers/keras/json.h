// The JSON of a Keras config. Each value remembers whether it was asked for, so that a key which
// nothing has read can be refused rather than ignored.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/support/dims.h"

namespace mini::keras {

// The accessors throw an Error, which names the key, for a value of another kind.
class Json {
 public:
  enum class Kind : uint8_t { Null, Bool, Integer, Float, String, List, Map };

  // Python's tuples, shapes and arrays, which Keras wraps in maps, become plain lists and numbers.
  static Json parse(std::string_view text);
  static const Json& null();

  bool is(Kind kind) const { return kind_ == kind; }
  bool isNull() const { return is(Kind::Null); }
  bool isNumber() const { return is(Kind::Integer) || is(Kind::Float); }
  // Under which its map has it.
  const std::string& key() const { return key_; }
  bool wasRead() const { return wasRead_; }

  // Null unless this is a map with that key.
  const Json& operator[](std::string_view key) const;
  // Of a list, or of a map in the order of its keys.
  const std::vector<Json>& items() const { return items_; }
  const Json& at(size_t index) const;

  // Null gives the fallback, and without one is an error.
  bool flag(bool fallback = false) const;
  int64_t integer(std::optional<int64_t> fallback = {}) const;
  double number(std::optional<double> fallback = {}) const;
  std::string_view string(std::optional<std::string_view> fallback = {}) const;
  // A list, or a single number as a list of one. In a list, null is kDynamic.
  Dims integers() const;
  // The same, where a single number stands for `count` equal ones. None is under `least`.
  Dims integers(size_t count, int64_t least, std::optional<int64_t> fallback = {}) const;

 private:
  friend struct JsonReader;
  [[noreturn]] void failAsNot(std::string_view wanted) const;

  Kind kind_ = Kind::Null;
  mutable bool wasRead_ = false;
  int64_t integer_ = 0;
  double number_ = 0;
  std::string key_;
  std::string text_;
  std::vector<Json> items_;
};

}  // namespace mini::keras
