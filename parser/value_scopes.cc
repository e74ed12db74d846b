#include "parser/value_scopes.h"

namespace mini {

void ValueScopes::enterRegion(bool isIsolated) {
  scopes_.push_back({isIsolated, definitions_.size(), hidden_.size(), earlyUses_.size()});
  isolation_ += isIsolated;
}

void ValueScopes::leaveRegion() {
  const Scope scope = scopes_.back();
  scopes_.pop_back();
  for (; definitions_.size() > scope.definitions; definitions_.pop_back()) {
    at(definitions_.back()) = {};
  }
  if (!scope.isIsolated) return;

  for (size_t i = scope.earlyUses; i < earlyUses_.size(); ++i) {
    const EarlyUse& use = earlyUses_[i];
    if (use.placeholder) failUndeclared(use.name);
  }
  earlyUses_.resize(scope.earlyUses);
  for (; hidden_.size() > scope.hidden; hidden_.pop_back()) {
    at(hidden_.back().first) = hidden_.back().second;
  }
  --isolation_;
}

ValueScopes::Slot ValueScopes::slotOf(std::string_view name) {
  constexpr size_t kMostDigits = 8;
  constexpr size_t kBytesForEachNumber = 16;  // keeps the table in proportion to the text
  const std::string_view digits = name.substr(1);
  if (isDigit(digits[0]) && digits.size() <= kMostDigits && (digits[0] != '0' || digits == "0")) {
    uint32_t number = 0;
    for (const char digit : digits) number = 10 * number + (digit - '0');
    if (number <= in_.text().size() / kBytesForEachNumber) {
      if (number >= numbered_.size()) numbered_.resize(number + number / 2 + 1);
      return 2 * number;
    }
  }
  Slot& slot = slots_[name];
  if (slot == 0) {
    slot = static_cast<Slot>(2 * named_.size() + 1);
    named_.emplace_back();
  }
  return slot;
}

ValueScopes::Binding& ValueScopes::visibleAt(Slot slot) {
  Binding& binding = at(slot);
  if (binding.isolation == isolation_) return binding;
  if (binding.first || binding.lastEarlyUse) hidden_.emplace_back(slot, binding);
  binding = {};
  binding.isolation = isolation_;
  return binding;
}

Value ValueScopes::select(const Binding& binding, const OperandName& name, Type type) const {
  if (name.resultNumber >= binding.count) {
    in_.failAt(name.position, "reference to invalid result number");
  }
  const Value value(binding.first.storage() + name.resultNumber);
  if (type && value.type() != type) {
    const bool isKnown = in_.text().size() <= UINT32_MAX;
    throw ConflictingUse(
        in_.locationOf(name.position),
        fmt::format("use of value '{}' expects different type than prior uses: '{}' vs '{}'",
                    name.name, type, value.type()),
        in_.locationOf(isKnown ? in_.text().data() + binding.offset : nullptr));
  }
  return value;
}

void ValueScopes::failUndeclared(const OperandName& name) const {
  in_.failAt(name.position, "use of undeclared SSA value name '{}'", name.name);
}

void ValueScopes::define(std::string_view name, Value first, uint32_t count) {
  const Slot slot = slotOf(name);
  Binding& binding = visibleAt(slot);
  if (binding.first) in_.failAt(name.data(), "redefinition of SSA value '{}'", name);
  binding.first = first;
  binding.count = count;
  binding.offset = static_cast<uint32_t>(name.data() - in_.text().data());
  definitions_.push_back(slot);
  while (binding.lastEarlyUse != 0) {
    EarlyUse& use = earlyUses_[binding.lastEarlyUse - 1];
    // Its user is still being read, so the definition is within the user's own region.
    if (use.placeholder.isUnused()) failUndeclared(use.name);
    use.placeholder.replaceAllUsesWith(select(binding, use.name, use.placeholder.type()));
    use.placeholder = {};
    binding.lastEarlyUse = use.previous;
  }
}

Value ValueScopes::use(const OperandName& name, Type type) {
  Binding& binding = visibleAt(slotOf(name.name));
  if (binding.first) return select(binding, name, type);
  // A null type accepts a value of any type, which must then be defined already.
  if (!type) in_.failAt(name.position, "use of undeclared SSA value name");
  const Value placeholder(context_.arena().make<ValueStorage>());
  placeholder.setType(type);
  earlyUses_.push_back({name, placeholder, binding.lastEarlyUse});
  binding.lastEarlyUse = static_cast<uint32_t>(earlyUses_.size());
  return placeholder;
}

}  // namespace mini
