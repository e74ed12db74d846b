// Offline memory plans: an offset in the arena for each tensor, which a file keeps as metadata.
#pragma once

#include <optional>

#include "importers/tflite/micro/lifetimes.h"

namespace mini::tflite {

inline constexpr std::string_view kOfflinePlan = "OfflineMemoryAllocation";

// Why TFLite Micro's reference kernels would go wrong under the plan in these bytes, worded to
// follow "the plan ". Nothing if no op writes over a tensor that is still to be read.
std::optional<std::string> whyPlanFails(const Model& model, std::string_view plan);

namespace micro {

// Reshapes share their operand's memory, and ops work in place where they may. Never needs more
// memory than no plan.
std::vector<int32_t> makePlan(const Timeline& timeline);

std::string encodePlan(Span<int32_t> offsets, size_t subgraphCount);
// Nothing if the bytes are too few for the count that they state.
std::optional<std::vector<int32_t>> decodePlan(std::string_view bytes);

}  // namespace micro
}  // namespace mini::tflite
