// The changes that shape inference makes, and their undoing.
#include "passes/tf/shape_inference/journal.h"

#include "dialects/tf/shape_rules.h"

namespace mini::tf {

Type joinTypes(Type a, Type b) {
  if (a == b || !a.isTensor() || !b.isTensor()) return a;
  Type joined = leastRefined(a, b.withElement(a.element()));
  if (a.subtypes().empty() || a.subtypes() == b.subtypes()) return joined;
  const Type first = contentType(a);
  const Type second = contentType(b);
  if (!first || !second || first.dtype() != second.dtype()) return joined.withElement(a.dtype());
  return withContentType(joined, joinTypes(first, second));
}

Type refinedType(Type declared, Type inferred) {
  if (!inferred || declared == inferred || !declared.isTensor() || !inferred.isTensor()) {
    return declared;
  }
  const bool addsContents =
      !inferred.subtypes().empty() && inferred.dtype() == declared.dtype() && !declared.isRef();
  return mostRefined(declared, addsContents ? inferred : inferred.withElement(declared.element()));
}

void Journal::setType(Value value, Type type) {
  if (value.type() == type) return;
  entries_.push_back({value, value.type(), nullptr});
  value.setType(type);
}

bool Journal::refine(Value value, Type inferred) {
  const Type type = refinedType(value.type(), inferred);
  if (type) setType(value, type);
  return static_cast<bool>(type);
}

void Journal::setEvaluated(Value value, Tensor tensor) {
  if (tensor.size() > kMaxEvaluatedElements || knownTensor(value)) return;
  entries_.push_back({value, Type(), nullptr});
  evaluated_.tensors[value] = std::move(tensor);
}

void Journal::forward(Value from, Value to) {
  if (!refine(to, from.type())) return;
  if (const Tensor* tensor = knownTensor(from)) setEvaluated(to, *tensor);
}

bool Journal::markVisited(Operation& function) {
  if (std::exchange(visited_[&function], true)) return false;
  entries_.push_back({Value(), Type(), &function});
  return true;
}

void Journal::rollBackTo(size_t position) {
  for (; entries_.size() > position; entries_.pop_back()) {
    const Entry& entry = entries_.back();
    if (entry.function) {
      visited_[entry.function] = false;
    } else if (entry.previous) {
      entry.value.setType(entry.previous);
    } else {
      evaluated_.tensors[entry.value].reset();
    }
  }
}

void Journal::forEachRetyped(FunctionRef<void(Value, Type)> visit) const {
  for (const Entry& entry : entries_) {
    if (entry.previous) visit(entry.value, entry.previous);
  }
}

}  // namespace mini::tf
