// The recipe of a deferred buffer that can be compared with another, without computing either.
#pragma once

#include "ir/support/buffer.h"

namespace mini {

class Formula {
 public:
  // What Buffer::deferred is given.
  struct Fill {
    void operator()(char* out) const { formula->fill(out); }

    std::shared_ptr<const Formula> formula;
  };

  virtual ~Formula() = default;
  virtual void fill(char* out) const = 0;
  // True only if both give the same bytes.
  virtual bool equals(const Formula& other) const = 0;
};

}  // namespace mini
