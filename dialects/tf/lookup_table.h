// A table at run time, of `tf` or of `tfl`.
#pragma once

#include <unordered_map>

#include "ir/evaluation.h"

namespace mini::tf {

// Keys are integers or strings. A value is a scalar, or a vector of one length.
struct LookupTable : Object {
  void insert(const Tensor& keys, const Tensor& values, bool keepsEarlier = false);
  // `fallback` is one value, or one for each key.
  Tensor find(const Tensor& keys, const Tensor& fallback) const;

  struct Entry {
    uint32_t batch;
    int64_t row;
  };
  std::unordered_map<std::string, Entry> entries;
  std::vector<Tensor> batches;
  Dims valueShape;
  bool isFilled = false;
};

// Sets the result to the model's table of that name.
LookupTable& setTable(Evaluation& e, const std::string& name);

}  // namespace mini::tf
