// What an op's `evaluate` hook works with: the values of its operands, a place for those of its
// results, and the running model around it. A fold is that hook plus a budget.
#pragma once

#include <memory>
#include <optional>

#include "ir/rewriter.h"

namespace mini {

// What a handle stands for: a variable, a table, a list.
struct Object {
  virtual ~Object() = default;
};

struct VariableCell : Object {
  std::string name;
  std::optional<Tensor> value;

  // Throws an Error if it was never set.
  Tensor& read();
};

// A value at run time. A quantized tensor holds its stored integers; its type has the scales.
struct Datum {
  Tensor tensor;
  std::shared_ptr<Object> object;  // instead of the tensor
};

using Data = std::vector<Datum>;

// The running model, for the ops that call, branch, loop or name a resource.
class Machine {
 public:
  virtual Data call(std::string_view function, Data arguments) = 0;
  // The region must belong to the op that is being evaluated. Gives its terminator's operands.
  virtual Data run(Region& region, Data arguments) = 0;
  // The model's resource of that name: null at first, and after a reset.
  virtual std::shared_ptr<Object>& resource(const std::string& name) = 0;

 protected:
  ~Machine() = default;
};

// What one op keeps from run to run.
struct OpMemory {
  std::shared_ptr<void> prepared;
  std::vector<Tensor> preparedFrom;
  std::shared_ptr<void> state;
};

// A hook sets every result, or throws an Error that says what is wrong with the operands. Types in
// the IR may be less exact than the values: shapes come from the inputs.
class Evaluation {
 public:
  struct Input {
    Datum* datum = nullptr;
    bool isLastUse = false;
  };

  // Without a machine, it is a fold.
  Evaluation(Operation& op, Span<Input> inputs, Datum* results, OpMemory& memory, Machine* machine)
      : op(op), inputs_(inputs), results_(results), memory_(memory), machine_(machine) {}

  Operation& op;

  // A fold must give the same bits on every processor, so it keeps to the plain kernels.
  bool isFolding() const { return machine_ == nullptr; }
  // In a fold, it throws.
  Machine& machine() const;

  size_t numInputs() const { return inputs_.size(); }
  // False for `none`, and past the last operand.
  bool has(size_t index) const { return index < numInputs() && !op.operand(index).type().isNone(); }
  // It may be a splat, or unaligned. Of a variable, it is the value.
  const Tensor& input(size_t index) const { return storedInput(index); }
  std::vector<Tensor> inputs(size_t first = 0, size_t count = SIZE_MAX) const;
  // With every element stored, and aligned for its type.
  const Tensor& dense(size_t index) const;
  template <typename T>
  const T* data(size_t index) const {
    return reinterpret_cast<const T*>(dense(index).bytes().data());
  }
  Dims ints(size_t index) const;
  // These throw unless there is exactly one element.
  int64_t integer(size_t index) const;
  double number(size_t index) const;

  // A tensor or a handle, to be passed on. At its last use it is moved, so that whoever then holds
  // the only reference to an object may change it in place.
  Datum take(size_t index) const;
  Datum handle(size_t index) const { return *inputs_[index].datum; }
  Data takeAll(size_t first = 0) const;
  template <typename T>
  T& object(size_t index) const {
    T* found = dynamic_cast<T*>(inputs_[index].datum->object.get());
    if (!found) failOnHandle(index);
    return *found;
  }

  void set(Tensor tensor, size_t result = 0) { results_[result] = {std::move(tensor)}; }
  // What a plain kernel gave. Nothing means that the operands did not fit it, and throws.
  void set(std::optional<Tensor> tensor, size_t result = 0);
  void set(Datum datum, size_t result = 0) { results_[result] = std::move(datum); }
  void setAll(const std::vector<Tensor>& tensors);
  void setAll(Data data);
  const Tensor& result(size_t index = 0) const { return results_[index].tensor; }
  // Sets a result to memory that the hook then fills. See Allocator for its alignment.
  template <typename T>
  T* allocate(DType dtype, DimsRef shape, size_t result = 0) {
    return reinterpret_cast<T*>(allocateBytes(dtype, shape, result));
  }

  // What `make` gave in an earlier run, as long as those inputs are still the same buffers: packed
  // weights, multipliers. An op has one such thing.
  template <typename T, typename Make>
  T& prepared(Span<size_t> inputs, const Make& make) {
    if (!isPreparedFrom(inputs)) setPrepared(inputs, std::make_shared<T>(make()));
    return *static_cast<T*>(memory_.prepared.get());
  }
  // The op's own T, which lasts until the model is reset.
  template <typename T>
  T& state() {
    machine();
    if (!memory_.state) memory_.state = std::make_shared<T>();
    return *static_cast<T*>(memory_.state.get());
  }

  // Comes before the work, since a fold gives up on too much of it. kDynamic is an overflow.
  void countMultiplications(int64_t count);
  int64_t multiplications() const { return multiplications_; }

  // "its operands do not fit it", with their types.
  [[noreturn]] void reject() const;
  void require(bool condition) const {
    if (!condition) reject();
  }
  template <typename T>
  T require(std::optional<T> value) const {
    if (!value) reject();
    return std::move(*value);
  }

 private:
  Tensor& storedInput(size_t index) const;
  char* allocateBytes(DType dtype, DimsRef shape, size_t result);
  bool isPreparedFrom(Span<size_t> inputs) const;
  void setPrepared(Span<size_t> inputs, std::shared_ptr<void> prepared);
  [[noreturn]] void failOnHandle(size_t index) const;

  Span<Input> inputs_;
  Datum* results_;
  OpMemory& memory_;
  Machine* machine_;
  int64_t multiplications_ = 0;
};

// As in "f32[2, 3]".
std::string describe(const Tensor& tensor);

// What the op's `evaluate` hook gives for these operands, one for each. Nothing if it throws, takes
// long, or outgrows limits::kFoldGrowthBytes or what is left of limits::kTotalFoldGrowthBytes.
Folded foldByEvaluating(Operation& op, Span<Tensor> operands);

// For a rewrite that computes with constants: nothing if that outgrows them as a fold may not.
std::optional<Tensor> withinFoldBudget(Span<Tensor> operands,
                                       FunctionRef<std::optional<Tensor>()> compute);

}  // namespace mini
