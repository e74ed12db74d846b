// The interpreter that must run a model, and what its kernels accept.
#pragma once

#include <optional>
#include <string>

#include "ir/op_constraints.h"
#include "ir/operation.h"

namespace mini::tfl {

// A context extension: `context.extension<tfl::TargetRuntime>().set("2.4")`.
class TargetRuntime {
 public:
  // "2.3" or any later version, "micro", or "" for today's TFLite. Throws an Error otherwise.
  void set(std::string_view text);

  bool isDefault() const { return !isMicro_ && !version_; }
  bool isMicro() const { return isMicro_; }
  // False unless the target is a version.
  bool isOlderThan(RuntimeVersion version) const { return version_ && *version_ < version; }
  // Whether the limits of its kernels were found by running it.
  bool isMeasured() const;
  // "TFLite", "TFLite 2.4" or "TFLite Micro".
  std::string text() const;

 private:
  bool isMicro_ = false;
  std::optional<RuntimeVersion> version_;
};

// The first declared constraint that the op breaks on the target (types, else shapes, else its
// version), worded to follow "'tfl.add' op ". Reports nothing, and gives nothing for an op of
// another dialect.
std::optional<std::string> brokenConstraint(Operation& op);

// Whether the target has any version of the op.
bool targetHas(Context& context, const OpDef& def);

// What the target's kernel for an op really does. Past a rank limit, it aborts or miscomputes.
struct KernelLimits {
  static constexpr int64_t kAnyRank = 1000;

  int64_t rank = kAnyRank;           // of any operand or result
  int64_t broadcastRank = kAnyRank;  // of operands whose shapes differ; 0 if they may not
  uint64_t dtypes = ~uint64_t{0};    // of the data that it works on, as bits

  bool accepts(DType dtype) const { return (dtypes & bitOf(dtype)) != 0; }
};

KernelLimits kernelLimits(Context& context, const OpDef& def);

// The kernel limit that the op is past, worded likewise. It goes by known ranks even where sizes
// are dynamic, which the declared constraint of `tfl.add` does not.
std::optional<std::string> exceededKernelLimit(Operation& op);

}  // namespace mini::tfl
