#include "dialects/tfl/runtime.h"

#include <bit>

#include "dialects/tfl/builtin.h"
#include "dialects/tfl/oldest_runtime.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime_constraints.h"
#include "ir/support/strings.h"

namespace mini::tfl {
namespace {

constexpr RuntimeVersion kOldestTarget = {2, 3};
// The two releases whose kernels were run. The newer one stands for today's TFLite.
constexpr RuntimeVersion kOldMeasured = {2, 4};
constexpr RuntimeVersion kNewMeasured = {2, 19};
// TFLite Micro's kernels keep a shape in an array of this size.
constexpr int64_t kMicroRank = 6;

constexpr TypeConstraint kOldestAddTypes = {
    "tensor of 32-bit float or 32-bit signless integer or QI8 type or QUI8 type or QI16 type "
    "values",
    bitOf(DType::F32) | bitOf(DType::I32) | bitOf(DType::QI8) | bitOf(DType::QUI8) |
        bitOf(DType::QI16)};

std::optional<RuntimeVersion> parseVersion(std::string_view text) {
  const std::vector<std::string> parts = splitAndTrim(text, '.');
  if (parts.size() != 2 && parts.size() != 3) return std::nullopt;
  uint8_t numbers[3] = {};
  for (size_t i = 0; i < parts.size(); ++i) {
    const int64_t number = parseInteger(parts[i]).value_or(-1);
    if (number < 0 || number > UINT8_MAX) return std::nullopt;
    numbers[i] = static_cast<uint8_t>(number);
  }
  return RuntimeVersion{numbers[0], numbers[1], numbers[2]};
}

std::string shortText(RuntimeVersion version) {
  return version.patch ? version.text() : fmt::format("{}.{}", version.major, version.minor);
}

const TargetRuntime& targetOf(Context& context) { return context.extension<TargetRuntime>(); }

// A version that no release is known to have counts as newer than all.
bool lacksVersion(const TargetRuntime& target, const VersionRule& rule) {
  return target.isOlderThan(rule.since ? rule.since : RuntimeVersion{UINT8_MAX});
}

std::optional<std::string> brokenOldestAddType(Operation& op) {
  const Type types[] = {op.operand(0).type(), op.operand(1).type(), op.type()};
  for (size_t i = 0; i < std::size(types); ++i) {
    if (kOldestAddTypes.accepts(types[i])) continue;
    return fmt::format("{} #{} must be {}, but got '{}'", i < 2 ? "operand" : "result", i % 2,
                       kOldestAddTypes.wording, types[i]);
  }
  return std::nullopt;
}

std::optional<std::string> brokenPredicate(Operation& op, Span<OpPredicate> predicates) {
  for (const OpPredicate& predicate : predicates) {
    if (!predicate.holdsFor(op)) return fmt::format("failed to verify that {}", predicate.wording);
  }
  return std::nullopt;
}

std::optional<std::string> missingVersion(Operation& op, const RuntimeDef& builtin) {
  const TargetRuntime& target = targetOf(op.context());
  if (target.isMicro() && builtin.microMethod.empty()) return "has no kernel in TFLite Micro";
  const VersionRule& rule = versionOf(builtin, op);
  if (!lacksVersion(target, rule)) return std::nullopt;
  const std::string since = rule.since ? "TFLite " + shortText(rule.since) : "a newer runtime";
  return fmt::format("needs {} (version {} of {}), but the target is {}", since, rule.number,
                     builtin.builtin, target.text());
}

uint64_t runtimeDTypes(const ValueDef& operand) {
  return operand.runtimeType ? operand.runtimeType->dtypes : ~uint64_t{0};
}

// The data is the operand that can have the most types: not an axis, a shape or a condition.
size_t dataOperand(const OpDef& def) {
  size_t data = 0;
  for (size_t i = 1; i < def.operands.size(); ++i) {
    const ValueDef& operand = def.operands[i];
    if (!operand.runtimeType || operand.runtimeType->allowsNone) continue;
    if (std::popcount(runtimeDTypes(operand)) > std::popcount(runtimeDTypes(def.operands[data]))) {
      data = i;
    }
  }
  return data;
}

// Those that by themselves need a version of the op that the kernel does not have.
uint64_t tooNewDTypes(const TargetRuntime& target, const OpDef& def) {
  uint64_t dtypes = 0;
  for (const VersionRule& rule : def.runtime->versions) {
    const bool isTooNew =
        target.isDefault() ? rule.since > kNewMeasured : lacksVersion(target, rule);
    if (!isTooNew || rule.conditions.size() != 1) continue;
    const VersionCondition& condition = rule.conditions.front();
    if (!condition.ofResult && condition.index == dataOperand(def)) dtypes |= condition.dtypes;
  }
  return dtypes;
}

// TFLite Micro's kernels descend from old ones, and are held to their limits.
bool applies(const KernelLimit& limit, const TargetRuntime& target) {
  if (limit.isFault) return false;
  if (limit.isMicro) return target.isMicro();
  return !limit.before || target.isMicro() || target.isOlderThan(limit.before);
}

bool broadcastFits(Operation& op, int64_t rank) {
  if (rank > 0) return broadcastsWithin(op, {rank});
  // Such a kernel reports sizes that turn out to differ.
  const Type lhs = op.operand(0).type();
  const Type rhs = op.operand(1).type();
  return !lhs.hasRank() || !rhs.hasRank() || lhs.shape() == rhs.shape();
}

bool isPast(Operation& op, const KernelLimit& limit) {
  if (limit.lackedDTypes & bitOf(op.operand(dataOperand(op.def())).type().dtype())) return true;
  const auto isTooHigh = [&](Value value) { return value.type().rank() > limit.rank; };
  if (limit.rank >= 0 && (std::any_of(op.operands().begin(), op.operands().end(), isTooHigh) ||
                          std::any_of(op.results().begin(), op.results().end(), isTooHigh))) {
    return true;
  }
  return (limit.broadcastRank >= 0 && !broadcastFits(op, limit.broadcastRank)) ||
         brokenPredicate(op, limit.predicates);
}

}  // namespace

RuntimeVersion oldestRuntimeFor(DType dtype) {
  constexpr std::pair<DType, RuntimeVersion> kSince[] = {
      {DType::F64, {2, 3}}, {DType::Complex128, {2, 4}}, {DType::U32, {2, 5}},
      {DType::U64, {2, 5}}, {DType::Resource, {2, 5}},   {DType::Variant, {2, 5}},
      {DType::U16, {2, 9}}, {DType::QUInt16, {2, 9}},    {DType::QUI16, {2, 9}},
      {DType::I4, {2, 11}}, {DType::QI4, {2, 11}},       {DType::BF16, {2, 17}}};
  for (const auto& [newer, since] : kSince) {
    if (dtype == newer) return since;
  }
  return {};
}

RuntimeVersion oldestRuntimeFor(const RuntimeDef& builtin, Operation& op) {
  RuntimeVersion oldest = versionOf(builtin, op).since;
  for (const KernelLimit& limit : builtin.kernelLimits) {
    if (limit.before > oldest && op.numOperands() > 0 && isPast(op, limit)) oldest = limit.before;
  }
  return oldest;
}

void TargetRuntime::set(std::string_view text) {
  *this = TargetRuntime();
  isMicro_ = text == "micro";
  if (text.empty() || isMicro_) return;
  version_ = parseVersion(text);
  if (!version_) fail("unknown target runtime '{}': give a version, such as 2.4, or 'micro'", text);
  if (*version_ < kOldestTarget) fail("the oldest target runtime is {}", shortText(kOldestTarget));
}

bool TargetRuntime::isMeasured() const {
  if (!version_) return isMicro_;
  const RuntimeVersion release = {version_->major, version_->minor};
  return release == kOldMeasured || release == kNewMeasured;
}

std::string TargetRuntime::text() const {
  if (isMicro_) return "TFLite Micro";
  return version_ ? "TFLite " + shortText(*version_) : "TFLite";
}

std::optional<std::string> brokenConstraint(Operation& op) {
  if (!op.isIn(kDialect)) return std::nullopt;
  if (op.is(opaque)) {
    return fmt::format("stands for a use of {} that no op declares, so it cannot be checked",
                       op.stringAttr(attr::code));
  }
  if (op.is(add) && targetOf(op.context()).isOlderThan(kOldMeasured)) {
    if (std::optional<std::string> broken = brokenOldestAddType(op)) return broken;
  }
  if (std::string broken = brokenTypeConstraint(op, &ValueDef::runtimeType); !broken.empty()) {
    return broken;
  }
  const RuntimeDef* builtin = builtinOf(op.def());
  if (!builtin) return std::nullopt;
  if (std::optional<std::string> broken = brokenPredicate(op, builtin->predicates)) return broken;
  return missingVersion(op, *builtin);
}

bool targetHas(Context& context, const OpDef& def) {
  const RuntimeDef* builtin = builtinOf(def);
  if (!builtin) return true;
  const TargetRuntime& target = targetOf(context);
  if (target.isMicro()) return !builtin->microMethod.empty();
  return std::any_of(builtin->versions.begin(), builtin->versions.end(),
                     [&](const VersionRule& rule) { return !lacksVersion(target, rule); });
}

KernelLimits kernelLimits(Context& context, const OpDef& def) {
  KernelLimits limits;
  if (!builtinOf(def) || def.operands.empty()) return limits;
  const TargetRuntime& target = targetOf(context);
  limits.dtypes = runtimeDTypes(def.operands[dataOperand(def)]) & ~tooNewDTypes(target, def);
  for (const KernelLimit& limit : def.runtime->kernelLimits) {
    if (!applies(limit, target)) continue;
    if (limit.rank >= 0) limits.rank = std::min<int64_t>(limits.rank, limit.rank);
    if (limit.broadcastRank >= 0) {
      limits.broadcastRank = std::min<int64_t>(limits.broadcastRank, limit.broadcastRank);
    }
    if (!limit.before || !target.isMicro()) limits.dtypes &= ~limit.lackedDTypes;
  }
  if (target.isMicro() && def.has(Trait::Pure) && &def != &reshape) {
    limits.rank = std::min(limits.rank, kMicroRank);
  }
  return limits;
}

std::optional<std::string> exceededKernelLimit(Operation& op) {
  if (!builtinOf(op.def()) || op.numOperands() == 0) return std::nullopt;
  const TargetRuntime& target = targetOf(op.context());
  const KernelLimits limits = kernelLimits(op.context(), op.def());
  const Type data = op.operand(dataOperand(op.def())).type();
  if (!limits.accepts(data.dtype())) {
    return fmt::format("has no kernel for {} in {}", data.element(), target.text());
  }
  int64_t rank = 0;
  for (const Value operand : op.operands()) rank = std::max(rank, operand.type().rank());
  for (const Value result : op.results()) rank = std::max(rank, result.type().rank());
  if (rank > limits.rank) {
    return fmt::format("has rank {}, but its kernel in {} takes at most {}", rank, target.text(),
                       limits.rank);
  }
  if (limits.broadcastRank != KernelLimits::kAnyRank && !broadcastFits(op, limits.broadcastRank)) {
    return fmt::format("broadcasts at rank {}, but its kernel in {} does so up to rank {}", rank,
                       target.text(), limits.broadcastRank);
  }
  for (const KernelLimit& limit : op.def().runtime->kernelLimits) {
    if (!applies(limit, target)) continue;
    if (std::optional<std::string> broken = brokenPredicate(op, limit.predicates)) return broken;
  }
  return target.isMicro() ? tensorThatMicroLacks(op) : std::nullopt;
}

}  // namespace mini::tfl
