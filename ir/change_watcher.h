// Lets a tool stand by at each rewrite and each pass.
#pragma once

#include <memory>

#include "ir/operation.h"

namespace mini {

class ChangeWatcher {
 public:
  virtual ~ChangeWatcher() = default;

  // The IR may have changed in any way since the last call.
  virtual void startRewriting() = 0;
  // Each calls `apply` once and gives its result. It may throw an Error.
  virtual bool watchRewrite(std::string_view name, Operation& root, FunctionRef<bool()> apply) = 0;
  virtual bool watchPass(std::string_view name, Operation& op, FunctionRef<bool()> apply) = 0;
};

// A context extension.
struct Watch {
  std::unique_ptr<ChangeWatcher> watcher;
};

}  // namespace mini
