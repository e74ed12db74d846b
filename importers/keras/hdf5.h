// A read-only view of as much of HDF5 as Keras writes: groups, string attributes, and arrays that
// are stored in one piece. Everything throws an Error where the file is damaged or has more.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/support/tensor.h"

namespace mini::hdf5 {

bool isHdf5(std::string_view bytes);

// A group or an array. It keeps the file's bytes alive.
class Object {
 public:
  static Object rootOf(const Buffer& file);

  // The members of a group; an array has none.
  std::vector<std::pair<std::string_view, Object>> members() const;
  // The strings of an attribute, or nothing if there is none of that name.
  std::optional<std::vector<std::string_view>> strings(std::string_view attribute) const;

  bool isArray() const;
  // A view into the file.
  Tensor array() const;

  uint64_t address() const { return address_; }

 private:
  Object(Buffer file, uint64_t address) : file_(std::move(file)), address_(address) {}

  Buffer file_;
  uint64_t address_;
};

}  // namespace mini::hdf5
