// Every change that shape inference makes, so that what followed from a wrong guess can be undone.
#pragma once

#include "dialects/tf/known_values.h"

namespace mini::tf {

// What is known of a value that has one type or the other, with the elements of the first.
Type joinTypes(Type a, Type b);

// `declared` with all that `inferred` adds about the shape and a handle's contents. Null if they
// contradict each other.
Type refinedType(Type declared, Type inferred);

class Journal {
 public:
  explicit Journal(Context& context) : evaluated_(context.extension<EvaluatedValues>()) {}
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal() { evaluated_.tensors.clear(); }

  void setType(Value value, Type type);
  // False, changing nothing, if `inferred` contradicts the value's type. Null says nothing.
  bool refine(Value value, Type inferred);
  void setEvaluated(Value value, Tensor tensor);
  // `to` is `from` under another name: it gets its type and, if that is small, its value.
  void forward(Value from, Value to);

  // False if the function has been marked before.
  bool markVisited(Operation& function);
  void forgetVisits() { visited_.clear(); }

  size_t position() const { return entries_.size(); }
  void rollBackTo(size_t position);
  // In the order of the changes, so a value comes first with its original type.
  void forEachRetyped(FunctionRef<void(Value, Type previous)> visit) const;

 private:
  // A new type, an evaluated value (without a type), or a visit.
  struct Entry {
    Value value;
    Type previous;
    Operation* function = nullptr;
  };

  EvaluatedValues& evaluated_;
  HashMap<const Operation*, bool> visited_;
  std::vector<Entry> entries_;
};

// Shape computations are far smaller; anything larger is left to constant folding.
inline constexpr int64_t kMaxEvaluatedElements = 256;

}  // namespace mini::tf
