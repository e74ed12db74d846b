#include "dialects/tf/window_attributes.h"

#include <limits>

#include "dialects/tf/ops.h"

namespace mini::tf {

bool areWithin(DimsRef values, int64_t least) {
  return std::all_of(values.begin(), values.end(), [least](int64_t value) {
    return value >= least && value <= std::numeric_limits<int32_t>::max();
  });
}

bool hasChannelsFirst(Operation& op) { return op.stringAttr(attr::data_format).starts_with("NC"); }

std::optional<Dims> spatialAttribute(Operation& op, Identifier name, size_t count) {
  const Dims all = op.intsAttr(name);
  if (all.empty()) return Dims(count, 1);
  if (all.size() != count + 2 || !areWithin(all, 1)) return std::nullopt;
  const bool channelsFirst = hasChannelsFirst(op);
  if (all.front() != 1 || (channelsFirst ? all[1] : all.back()) != 1) return std::nullopt;
  return DimsRef(all).dropFirst(channelsFirst ? 2 : 1).first(count).toVector();
}

Dims withBatchAndChannels(DimsRef spatial) {
  Dims all(spatial.size() + 2, 1);
  std::copy(spatial.begin(), spatial.end(), all.begin() + 1);
  return all;
}

std::optional<Dims> explicitPaddings(Operation& op) {
  Dims paddings = op.intsAttr(attr::explicit_paddings);
  if (paddings.size() != 8 || !areWithin(paddings, 0)) return std::nullopt;
  return paddings;
}

}  // namespace mini::tf
