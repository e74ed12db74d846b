// Finds a plan: tensors that can share memory become one chain, and the chains are placed in the
// order that needs least.
#include "importers/tflite/micro/placement.h"
#include "importers/tflite/micro/plan.h"

namespace mini::tflite::micro {
namespace {

// The search places at most about this many chains in all, in at most this many rounds.
constexpr size_t kMostPlacements = 40'000;
constexpr size_t kMostRounds = 200;

// Tensors at one offset. Its parts follow each other in time, each smaller than the one before.
struct Chain {
  std::vector<Lifetime> parts;
  int32_t lastWrite = -1;
};

struct Chains {
  std::vector<Chain> chains;
  std::vector<size_t> ofBuffer;  // an index into `chains`
};

// Whether nothing reads the chain after the op, and the op may write over all that it reads of it.
bool mayTakeOver(const Chains& all, const Step& step, size_t result, size_t index) {
  const Chain& chain = all.chains[index];
  if (chain.parts.empty() || chain.lastWrite == step.start) return false;
  if (chain.parts.back().isOutput || chain.parts.back().last > step.end) return false;
  for (size_t i = 0; i < step.op->inputs.size(); ++i) {
    if (step.op->inputs[i] == kOmitted || all.ofBuffer[step.input(i)] != index) continue;
    if (!mayOverwrite(step, result, i)) return false;
  }
  return true;
}

void append(Chains& all, size_t index, size_t buffer) {
  std::vector<Lifetime>& parts = all.chains[index].parts;
  const Lifetime next = std::exchange(all.chains[buffer].parts, {}).front();
  all.ofBuffer[buffer] = index;
  if (next.bytes != parts.back().bytes) return parts.push_back(next);
  parts.back().last = std::max(parts.back().last, next.last);
  parts.back().isOutput |= next.isOutput;
}

void chainResults(Chains& all, const Step& step) {
  for (size_t result = 0; result < step.op->outputs.size(); ++result) {
    const size_t buffer = step.output(result);
    if (step.isRepeated || all.chains[buffer].parts.empty()) continue;
    if (isView(step)) {
      const size_t index = all.ofBuffer[step.input(0)];
      if (!all.chains[index].parts.empty()) append(all, index, buffer);
      continue;
    }
    for (size_t i = 0; i < step.op->inputs.size(); ++i) {
      if (!mayOverwrite(step, result, i)) continue;
      const size_t index = all.ofBuffer[step.input(i)];
      if (!mayTakeOver(all, step, result, index)) continue;
      append(all, index, buffer);
      all.chains[index].lastWrite = step.start;
      break;
    }
  }
}

Chains chainsOf(const Timeline& timeline) {
  Chains all;
  for (const Lifetime& buffer : timeline.buffers) {
    all.ofBuffer.push_back(all.chains.size());
    all.chains.push_back({buffer.bytes > 0 ? std::vector{buffer} : std::vector<Lifetime>()});
  }
  for (const Step& step : timeline.steps) chainResults(all, step);
  return all;
}

// No placement of the chains can be lower.
int64_t leastHeight(Span<Chain> chains) {
  std::vector<Lifetime> parts;
  for (const Chain& chain : chains) {
    for (size_t i = 0; i < chain.parts.size(); ++i) {
      parts.push_back(chain.parts[i]);
      if (i > 0) ++parts.back().first;
    }
  }
  return busiestTime(parts).second;
}

// Largest first. After each round, the chains that reach highest move up in the order: a little
// further each time, so that the search does not go round in a circle.
std::vector<int64_t> searchOffsets(Span<Chain> chains, int32_t endTime) {
  std::vector<std::pair<int64_t, size_t>> order;  // by minus the priority
  for (size_t i = 0; i < chains.size(); ++i) {
    if (!chains[i].parts.empty()) order.emplace_back(-chains[i].parts.front().bytes, i);
  }
  const int64_t goal = leastHeight(chains);
  const size_t rounds = std::clamp<size_t>(kMostPlacements / (order.size() + 1), 1, kMostRounds);
  std::vector<int64_t> offsets(chains.size());
  std::vector<int64_t> best;
  int64_t lowest = INT64_MAX;
  for (size_t round = 0; round < rounds && lowest > goal; ++round) {
    std::sort(order.begin(), order.end());
    Placement placement(endTime);
    for (const auto& [priority, index] : order) {
      offsets[index] = placement.lowestOffset(chains[index].parts);
      for (const Lifetime& part : chains[index].parts) placement.place(part, offsets[index]);
    }
    if (placement.height() < lowest) {
      lowest = placement.height();
      best = offsets;
    }
    for (auto& [priority, index] : order) {
      const int64_t bytes = chains[index].parts.front().bytes;
      if (offsets[index] + bytes <= goal) continue;
      priority -= goal / 16 * static_cast<int64_t>(1 + (round + index) % 5);
    }
  }
  return best;
}

}  // namespace

std::vector<int32_t> makePlan(const Timeline& timeline) {
  const Chains all = chainsOf(timeline);
  // Scratch is placed too, to leave room for it, but a plan cannot say where.
  const std::vector<int64_t> offsets = searchOffsets(all.chains, timeline.end);
  std::vector<int32_t> none(timeline.tensorCount, kUnplanned);
  std::vector<int32_t> plan = none;
  for (size_t i = 0; i < plan.size(); ++i) {
    const int64_t offset = offsets[all.ofBuffer[i]];
    if (offset > INT32_MAX) return none;
    if (timeline.buffers[i].bytes > 0) plan[i] = static_cast<int32_t>(offset);
  }
  return heightInMicro(timeline, plan) <= heightInMicro(timeline, {}) ? plan : none;
}

}  // namespace mini::tflite::micro
