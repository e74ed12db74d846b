// Branches, loops and calls at run time, and ops that pass their operands on. `tfl` shares them.
#include "dialects/tf/ops.h"
#include "ir/evaluation.h"

namespace mini::tf {
namespace {

// A scalar that is not zero or the empty string, or another tensor that is not empty. TFLite's
// conditions may also be vectors of one bool.
bool isTrue(const Tensor& x, const Operation& op) {
  if (x.rank() > 0 && (op.isIn(kDialect) || x.size() != 1)) return x.size() > 0;
  return x.dtype() == DType::String ? !x.stringAt(0).empty() : x.complexAt(0) != 0.0;
}

void loop(Evaluation& e, FunctionRef<Data(Data)> condition, FunctionRef<Data(Data)> body) {
  Data values = e.takeAll();
  while (true) {
    Data answer = condition(values);
    if (answer.empty() || answer[0].object) fail("its condition gives no tensor");
    const bool goesOn = isTrue(answer[0].tensor, e.op);
    // A condition region may say what the body gets.
    if (answer.size() > 1) values.assign(answer.begin() + 1, answer.end());
    answer.clear();
    if (!goesOn) break;
    values = body(std::move(values));
  }
  // A `tfl.while` may take more than it gives.
  values.resize(std::min(values.size(), e.op.numResults()));
  e.setAll(std::move(values));
}

// An index out of range takes the last branch.
size_t chosenBranch(const Evaluation& e, size_t count) {
  e.require(count > 0);
  return std::min(static_cast<size_t>(e.integer(0)), count - 1);
}

}  // namespace

void evaluateIdentity(Evaluation& e) {
  for (size_t i = 0; i < e.op.numResults(); ++i) e.set(e.take(i), i);
}

void evaluateNothing(Evaluation&) {}

void evaluateToBool(Evaluation& e) { e.set(Tensor::scalar(DType::Bool, isTrue(e.input(0), e.op))); }

void evaluateIf(Evaluation& e) {
  const Identifier branch = isTrue(e.input(0), e.op) ? attr::then_branch : attr::else_branch;
  e.setAll(e.machine().call(e.op.stringAttr(branch), e.takeAll(1)));
}

void evaluateIfRegion(Evaluation& e) {
  e.setAll(e.machine().run(e.op.region(isTrue(e.input(0), e.op) ? 0 : 1), {}));
}

void evaluateCase(Evaluation& e) {
  const Span<Attribute> branches = e.op.attr(attr::branches).items();
  e.setAll(e.machine().call(branches[chosenBranch(e, branches.size())].string(), e.takeAll(1)));
}

void evaluateCaseRegion(Evaluation& e) {
  e.setAll(e.machine().run(e.op.region(chosenBranch(e, e.op.numRegions())), {}));
}

void evaluateWhile(Evaluation& e) {
  Machine& machine = e.machine();
  loop(
      e, [&](Data values) { return machine.call(e.op.stringAttr(attr::cond), std::move(values)); },
      [&](Data values) { return machine.call(e.op.stringAttr(attr::body), std::move(values)); });
}

void evaluateWhileRegion(Evaluation& e) {
  Machine& machine = e.machine();
  loop(
      e, [&](Data values) { return machine.run(e.op.region(0), std::move(values)); },
      [&](Data values) { return machine.run(e.op.region(1), std::move(values)); });
}

void evaluateBatchFunction(Evaluation& e) {
  e.setAll(e.machine().call(e.op.stringAttr(attr::f), e.takeAll()));
}

void evaluatePlaceholder(Evaluation&) { fail("nothing feeds it; name it in --input_arrays"); }

// Nothing may read it.
void evaluateFakeParam(Evaluation& e) { e.set(Tensor::ofInts(DType::I32, {0}, {})); }

// The model runs on the processor.
void evaluateDeviceIndex(Evaluation& e) {
  const Span<Attribute> names = e.op.attr(attr::device_names).items();
  const auto isCpu = [](Attribute name) { return name.string() == "CPU"; };
  e.set(Tensor::ofInts(DType::I32, {},
                       {std::find_if(names.begin(), names.end(), isCpu) - names.begin()}));
}

}  // namespace mini::tf
