#include "passes/left_out.h"

#include "ir/support/error.h"

namespace mini {

void refuseLeftOutPass(std::string_view name) {
  constexpr std::string_view kPartsOfTpuNames[] = {"-tpu-", "outside-compil", "tf-embedding-",
                                                   "to-device-ordinal"};
  const auto isPart = [&](std::string_view part) { return name.find(part) != name.npos; };
  const bool isForTpus = name.starts_with("tpu-") || name.ends_with("-tpu") ||
                         std::ranges::any_of(kPartsOfTpuNames, isPart);
  if (!isForTpus && !name.starts_with("tf-data-") && !name.ends_with("-dataset")) return;
  fail("'{}' is a pass for {}, and mini-ir leaves those out", name, isForTpus ? "TPUs" : "tf.data");
}

}  // namespace mini
