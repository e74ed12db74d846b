// Quantized constants, initializers and tables at run time. Branches, loops and variables have the
// hooks of `tf`.
#include "dialects/tf/lookup_table.h"
#include "dialects/tfl/ops.h"

namespace mini::tfl {

void evaluatePseudoQconst(Evaluation& e) {
  const Attribute value = e.op.attr(attr::value);
  if (!value.is(AttrKind::Dense)) fail("its value is no dense tensor");
  const Tensor& stored = value.tensor();
  const DType dtype = e.op.type().storageDType();
  // Text may spell unsigned bytes as signed ones.
  const bool isRespelt = dtype != stored.dtype() && byteSize(dtype) == byteSize(stored.dtype());
  e.set(isRespelt ? Tensor(dtype, stored.shape(), stored.bytes()) : stored);
}

void evaluateComposite(Evaluation& e) {
  e.setAll(e.machine().call(e.op.stringAttr(attr::decomposition), e.takeAll()));
}

void evaluateCallOnce(Evaluation& e) {
  const std::string_view function = e.op.stringAttr(attr::session_init_function);
  std::shared_ptr<Object>& hasRun = e.machine().resource(fmt::format("called {}", function));
  if (hasRun) return;
  e.machine().call(function, {});
  hasRun = std::make_shared<Object>();
}

void evaluateControlNode(Evaluation& e) {
  Data results = e.machine().run(e.op.region(), {});
  results.emplace_back();
  e.setAll(std::move(results));
}

// custom_tf and poly_call, whose regions are equivalent.
void evaluateFirstRegion(Evaluation& e) {
  e.require(e.op.numRegions() > 0);
  e.setAll(e.machine().run(e.op.region(), e.takeAll()));
}

void evaluateHashtable(Evaluation& e) {
  tf::setTable(e, fmt::format("#{}", e.op.intAttr(attr::table_id)));
}

// TFLite's tables are filled once, and keep the first value of a key.
void evaluateHashtableImport(Evaluation& e) {
  auto& table = e.object<tf::LookupTable>(0);
  if (!table.isFilled) table.insert(e.input(1), e.input(2), true);
}

}  // namespace mini::tfl
