#include "ir/value.h"

#include "ir/operation.h"

namespace mini {

Operation* Value::producer(const OpDef& def) const {
  Operation* op = producer();
  return op && op->is(def) ? op : nullptr;
}

Block* Value::block() const {
  return isArgument() ? static_cast<Block*>(storage_->owner) : producer()->block();
}

Operation* Value::soleUser() const { return hasOneUse() ? &storage_->firstUse->user() : nullptr; }

void Value::replaceAllUsesWith(Value other) const {
  if (other == *this) return;
  while (storage_->firstUse) storage_->firstUse->set(other);
}

size_t Use::operandIndex() const { return this - &user_->use(0); }

template <typename Stored>
Values ValueRange<Stored>::toVector() const {
  return Values(begin(), end());
}

template <typename Stored>
Types ValueRange<Stored>::types() const {
  Types types(size_);
  for (size_t i = 0; i < size_; ++i) types[i] = (*this)[i].type();
  return types;
}

template class ValueRange<Use>;
template class ValueRange<ValueStorage>;

Types typesOf(Span<Value> values) {
  Types types(values.size());
  for (size_t i = 0; i < values.size(); ++i) types[i] = values[i].type();
  return types;
}

}  // namespace mini
