#include "ir/matchers.h"

namespace mini {
namespace {

constexpr uint8_t kAllEffects = kReads | kWrites | kAllocates | kFrees;

uint8_t effectsOf(Operation& op);

uint8_t nestedEffects(Operation& op) {
  uint8_t effects = 0;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (Block& block : op.region(i)) {
      for (Operation& nested : block) {
        if (!nested.has(Trait::Terminator)) effects |= effectsOf(nested);
        if (effects == kAllEffects) return effects;
      }
    }
  }
  return effects;
}

uint8_t effectsOf(Operation& op) {
  if (op.has(Trait::Pure)) return 0;
  if (op.has(Trait::PureIfStateless) && op.boolAttr("is_stateless")) return 0;
  if (op.has(Trait::RecursiveEffects)) return nestedEffects(op);
  if (!op.has(Trait::OperandEffects)) return kAllEffects;
  uint8_t effects = 0;
  for (const ValueDef& group : op.def().operands) effects |= group.effects;
  for (const ValueDef& group : op.def().results) effects |= group.effects;
  return effects;
}

}  // namespace

Attribute constantAttribute(Value value) {
  const Operation* op = value.producer();
  if (!op || !op->has(Trait::Constant)) return {};
  const Attribute held = op->attr("value");
  return held ? held : op->attr("values");
}

const Tensor* constantTensor(Value value) {
  const Attribute attribute = constantAttribute(value);
  return attribute.is(AttrKind::Dense) ? &attribute.tensor() : nullptr;
}

std::optional<std::vector<int64_t>> constantInts(Value value) {
  constexpr int64_t kMostElements = int64_t{1} << 20;
  const Tensor* tensor = constantTensor(value);
  if (!tensor || !isInteger(tensor->dtype()) || tensor->size() > kMostElements) return std::nullopt;
  return tensor->ints();
}

std::optional<int64_t> constantInt(Value value) {
  const Attribute attribute = constantAttribute(value);
  if (attribute.is(AttrKind::Integer)) return attribute.integer();
  const Tensor* tensor = constantTensor(value);
  if (!tensor || !isInteger(tensor->dtype()) || tensor->size() != 1) return std::nullopt;
  return tensor->intAt(0);
}

std::optional<double> constantSplat(Value value) {
  const Tensor* tensor = constantTensor(value);
  if (!tensor || tensor->size() == 0 || isComplex(tensor->dtype()) ||
      isQuantized(value.type().dtype())) {
    return std::nullopt;
  }
  // Computing a deferred weight, only to learn that it varies, would defeat its purpose.
  if (tensor->bytes().isDeferred() || !tensor->allEqual(tensor->floatAt(0))) return std::nullopt;
  return tensor->floatAt(0);
}

Operation* soleProducer(Value value) {
  Operation* op = value.producer();
  if (!op || !value.hasOneUse()) return nullptr;
  for (const Value result : op->results()) {
    if (result != value && !result.isUnused()) return nullptr;
  }
  return op;
}

Operation* soleProducer(Value value, const OpDef& def) {
  return value.producer(def) ? soleProducer(value) : nullptr;
}

bool isPure(Operation& op) { return effectsOf(op) == 0; }

bool isDroppable(Operation& op) {
  return !op.has(Trait::Terminator) && (effectsOf(op) & (kWrites | kFrees)) == 0;
}

bool ownsState(const Operation& op) {
  for (const NamedAttribute& attribute : op.attributes()) {
    const Dialect* dialect = op.context().dialectOf(attribute.name);
    if (dialect && dialect->stateMarker == attribute.name) return true;
  }
  return false;
}

bool isDead(Operation& op) { return op.isUnused() && isDroppable(op) && !op.attr("sym_name"); }

}  // namespace mini
