// The ops that are left after lowering and that a .tflite file cannot hold, and why.
#pragma once

#include "tools/convert/converter.h"

namespace mini::convert {

struct Obstacle {
  enum class Kind : uint8_t {
    NoValue,    // no delegate can make up for it
    Unfit,      // a builtin op that the target cannot run
    Unlowered,  // a tf op
  };

  Operation* op;
  Kind kind;
  std::string cause;  // empty for a tf op, until it is explained
};

// Why a tf op has no value in any format, or nothing.
std::string_view lackOfValue(Operation& op);

std::vector<Obstacle> findObstacles(Operation& module, const ConvertOptions& options);

// The cause of a tf op that nothing would convert, whatever its types and sizes.
inline constexpr std::string_view kNoSuchOp = "TFLite has no such op, or not with these attributes";

// Gives each a short cause. That of a tf op is found by trying variants of it.
void explain(PassManager& passes, std::vector<Obstacle>& obstacles);

// Runs `work` without a diagnostic reaching the user. False if it reports or throws an error.
bool quietly(Context& context, FunctionRef<bool()> work);

}  // namespace mini::convert
