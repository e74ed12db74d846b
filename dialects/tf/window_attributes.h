// Reads the attributes of TensorFlow's convolutions and poolings, whatever their data format.
#pragma once

#include <optional>

#include "ir/operation.h"

namespace mini::tf {

inline constexpr int64_t kToChannelsLast[] = {0, 2, 3, 1};
inline constexpr int64_t kToChannelsFirst[] = {0, 3, 1, 2};

// Whether all are at least `least`, and fit i32.
bool areWithin(DimsRef values, int64_t least);

bool hasChannelsFirst(Operation& op);

// What a list such as `strides` says of the `count` spatial axes; ones if it is absent. Nothing
// unless those are positive, and it has 1 for the batch and the channels.
std::optional<Dims> spatialAttribute(Operation& op, Identifier name, size_t count);

// The list for an op with the channels last: 1, the spatial values, 1.
Dims withBatchAndChannels(DimsRef spatial);

// `explicit_paddings`: a count before and after each of four axes. Nothing if it is malformed.
std::optional<Dims> explicitPaddings(Operation& op);

}  // namespace mini::tf
