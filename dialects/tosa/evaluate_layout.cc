// Constants, the ops that move elements, control flow and variables.
#include "dialects/kernels/layout.h"
#include "dialects/kernels/scatter.h"
#include "dialects/kernels/shapes.h"
#include "dialects/tosa/evaluating.h"
#include "dialects/tosa/shapes.h"

namespace mini::tosa {
namespace {

VariableCell& cellOf(const Evaluation& e) {
  const std::string_view name = e.op.stringAttr(attr::name);
  std::shared_ptr<Object>& object = e.machine().resource(fmt::format("tosa.variable {}", name));
  if (!object) {
    const auto cell = std::make_shared<VariableCell>();
    cell->name = name;
    e.op.parentWith(Trait::SymbolScope)->forEachChild([&](Operation& op) {
      if (!op.is(variable) || op.stringAttr(attr::sym_name) != name) return;
      if (const Attribute initial = op.attr(attr::initial_value)) cell->value = initial.tensor();
    });
    object = cell;
  }
  return static_cast<VariableCell&>(*object);
}

}  // namespace

void evaluateConstant(Evaluation& e) {
  const Attribute values = e.op.attr(attr::values);
  if (!values.is(AttrKind::Dense)) fail("its elements are not in the text");
  e.set(values.tensor());
}

void evaluateIdentity(Evaluation& e) { e.set(e.input(0)); }

void evaluateConcat(Evaluation& e) { e.set(kernels::concat(e.inputs(), e.op.intAttr(attr::axis))); }

void evaluatePad(Evaluation& e) {
  e.require(e.input(2).size() == 1);
  const Tensor value = e.input(2).reshaped({});
  e.set(kernels::pad(e.input(0), e.ints(1), &value));
}

void evaluateReshape(Evaluation& e) {
  e.set(e.input(0).reshaped(kernels::reshapedShape(e.input(0).size(), e.ints(1))));
}

void evaluateReverse(Evaluation& e) {
  e.set(kernels::reverse(e.input(0), {e.op.intAttr(attr::axis)}));
}

void evaluateSlice(Evaluation& e) { e.set(kernels::slice(e.input(0), e.ints(1), e.ints(2))); }

void evaluateTile(Evaluation& e) { e.set(kernels::tile(e.input(0), e.ints(1))); }

void evaluateTranspose(Evaluation& e) {
  e.set(kernels::transpose(e.input(0), e.op.attr(attr::perms).ints()));
}

void evaluateGather(Evaluation& e) {
  gatheredRowsShape(e.input(0).shape(), e.input(1).shape());
  e.set(kernels::gather(e.input(0), e.input(1), 1, 1));
}

void evaluateScatter(Evaluation& e) {
  const Tensor& values = e.input(0);
  const Dims updated = gatheredRowsShape(values.shape(), e.input(1).shape());
  e.require(e.input(2).shape() == DimsRef(updated) && e.input(2).dtype() == values.dtype());
  Dims rows = e.ints(1);
  for (int64_t i = 0; i < std::ssize(rows); ++i) {
    if (rows[i] < 0 || rows[i] >= values.dim(1)) fail("the index {} is out of range", rows[i]);
    rows[i] += i / updated[1] * values.dim(1);
  }
  Dims sorted = rows;
  std::ranges::sort(sorted);
  if (std::ranges::adjacent_find(sorted) != sorted.end()) fail("an index comes twice");
  e.set(kernels::scatterRows(values, values.dim(2), rows, e.input(2)));
}

void evaluateCondIf(Evaluation& e) {
  Region& branch = e.op.region(e.integer(0) != 0 ? 0 : 1);
  e.setAll(e.machine().run(branch, e.takeAll(1)));
}

void evaluateVariableRead(Evaluation& e) { e.set(cellOf(e).read()); }

void evaluateVariableWrite(Evaluation& e) { cellOf(e).value = e.input(0); }

}  // namespace mini::tosa
