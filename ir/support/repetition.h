// The recipe of a deferred buffer that repeats one element, which nobody need compute whole.
#pragma once

#include "ir/support/buffer.h"

namespace mini {

struct Repetition {
  // Null unless the buffer is deferred, with such a recipe.
  static const Repetition* behind(const Buffer& bytes) {
    const std::function<void(char*)>* fill = bytes.deferredFill();
    return fill ? fill->target<Repetition>() : nullptr;
  }

  void operator()(char* out) const;

  Buffer element;
  size_t size = 0;
};

}  // namespace mini
