#include "passes/device/resources/buffers.h"

#include "dialects/func/function.h"
#include "dialects/tensor/ops.h"
#include "dialects/tf/ops.h"
#include "passes/device/resources/signatures.h"
#include "passes/tf/resources/tensor_list_lowering.h"

namespace mini::resources {
namespace {

Dims withFirst(DimsRef shape, int64_t size) {
  Dims dims = shape.toVector();
  dims[0] = size;
  return dims;
}

// The first of the indices, if they are constants that rise by one within the buffer.
std::optional<int64_t> startOfRun(Value indices, Value buffer) {
  const std::optional<Dims> numbers =
      indices.type().hasRank(1) ? constantInts(indices) : std::nullopt;
  if (!numbers || numbers->empty() || numbers->front() < 0 ||
      numbers->back() >= buffer.type().dim(0)) {
    return std::nullopt;
  }
  const auto breaks = [](int64_t a, int64_t b) { return b != a + 1; };
  return std::ranges::adjacent_find(*numbers, breaks) == numbers->end()
             ? std::optional(numbers->front())
             : std::nullopt;
}

// The lowering gives results the best types that it knows, which a return or a call cannot take.
void lowerKeepingTypes(const TensorList& list) {
  std::vector<Operation*> casts;
  for (const ListOp& op : list.ops) {
    for (const Value result : op.op->results()) {
      if (result == op.updated) continue;
      for (Use& use : result.uses()) {
        if (use.user().isIn(tf::kDialect)) continue;
        use.set(Builder(use.user()).build(tf::Cast, {result}, result.type()));
        casts.push_back(use.value().producer());
      }
    }
  }
  lower(list, true);
  for (Operation* cast : casts) {
    if (cast->operand(0).type() != cast->type()) continue;
    cast->result().replaceAllUsesWith(cast->operand(0));
    cast->erase();
  }
}

}  // namespace

Type BufferBuilder::bufferType(Value count, Type element) const {
  const int64_t size = constantInt(count).value_or(-1);
  if (size < 0 && op_.is(tf::StackV2))
    failAt(op_.location(), "'{}' op unknown max element count", op_.name());
  if (size < 0) failOnDynamicSize(op_, "unknown max element count");
  Dims shape = element.shape().toVector();
  shape.insert(shape.begin(), size);
  if (element.dtype() > DType::String || std::ranges::max(shape) > INT32_MAX ||
      numElements(shape) == kDynamic) {
    failAt(op_.location(), "'{}' op has elements that no tensor can hold: {} of '{}'", op_.name(),
           size, element);
  }
  return element.withShape(shape);
}

Value BufferBuilder::zeros(Type buffer) {
  Value zero = make_.scalar(0, buffer.dtype() == DType::String ? DType::String : DType::I32);
  if (zero.type().dtype() != buffer.dtype())
    zero = builder_.build(tf::Cast, {zero}, buffer.withShape({}));
  return builder_.build(tf::BroadcastTo, {zero, make_.ints(buffer.shape())}, buffer);
}

Value BufferBuilder::reshape(Value x, DimsRef shape) {
  return builder_.build(tf::Reshape, {x, make_.ints(shape)},
                        x.type().withRef(false).withShape(shape));
}

Value BufferBuilder::startOf(Value buffer, Value index) {
  const int64_t rank = buffer.type().rank();
  if (rank == 1) return index;
  const Value rest = make_.ints(Dims(rank - 1, 0));
  return builder_.build(tf::ConcatV2, {index, rest, make_.scalar(0)},
                        index.type().withShape({rank}));
}

Value BufferBuilder::row(Value buffer, Value index) {
  if (buffer.type().dim(0) == 0)
    return zeros(buffer.type().withShape(withFirst(buffer.type().shape(), 1)));
  const Dims shape = withFirst(buffer.type().shape(), 1);
  const Value sizes = make_.ints(shape);
  return builder_.build(tf::Slice, {buffer, startOf(buffer, index), sizes},
                        buffer.type().withShape(shape));
}

Value BufferBuilder::asRow(Value buffer, Value element) {
  checkFits(buffer, element);
  return reshape(element, withFirst(buffer.type().shape(), 1));
}

Value BufferBuilder::withRow(Value buffer, Value index, Value row) {
  if (buffer.type().dim(0) == 0) return buffer;
  return builder_.build(tf::XlaDynamicUpdateSlice, {buffer, row, startOf(buffer, index)},
                        buffer.type());
}

Value BufferBuilder::gather(Value buffer, Value indices) {
  const Type type =
      buffer.type().withShape(withFirst(buffer.type().shape(), indices.type().dim(0)));
  if (const std::optional<int64_t> start = startOfRun(indices, buffer)) {
    const Value begin = make_.ints(withFirst(Dims(type.rank(), 0), *start));
    return builder_.build(tf::Slice, {buffer, begin, make_.ints(type.shape())}, type);
  }
  if (indices.type().hasRank() && !indices.type().hasRank(1)) {
    failAt(op_.location(), "'{}' op has indices that are no vector", op_.name());
  }
  return builder_.build(tf::GatherV2, {buffer, indices, make_.scalar(0)}, type);
}

Values BufferBuilder::concat(Value buffer) {
  const DimsRef shape = buffer.type().shape();
  if (shape.size() < 2)
    failAt(op_.location(), "'{}' op cannot concat on scalar-element tensor array or list",
           op_.name());
  const Value joined = reshape(buffer, withFirst(shape.dropFirst(), shape[0] * shape[1]));
  return {joined, make_.constant(Tensor::ofInts(DType::I64, {shape[0]}, {shape[1]}))};
}

Value BufferBuilder::sum(Value x, Value y) {
  const DType dtype = x.type().dtype();
  const OpDef& def = dtype == DType::Bool     ? tf::LogicalOr
                     : dtype == DType::String ? tf::Add
                                              : tf::AddV2;
  return builder_.build(def, {x, y}, x.type());
}

Value BufferBuilder::withRowsAdded(Value buffer, Value indices, Value rows) {
  constexpr int64_t kMostUnrolled = 16;
  checkFits(buffer, rows, true);
  const Type type = buffer.type();
  const int64_t count = indices.type().dim(0);
  if (count == type.dim(0) && startOfRun(indices, buffer)) return sum(buffer, rows);
  if (count == kDynamic || count > kMostUnrolled || type.dim(0) == 0) {
    const Value places = reshape(indices, {count, 1});
    const bool isNumeric = type.dtype() != DType::Bool && type.dtype() != DType::String;
    return builder_.build(isNumeric ? tf::TensorScatterAdd : tf::TensorScatterUpdate,
                          {buffer, places, rows}, type);
  }
  const Dims rowShape = withFirst(type.shape(), 1);
  const Value rowSizes = make_.ints(rowShape);
  for (int64_t i = 0; i < count; ++i) {
    const Value position = make_.ints({i});
    const Value index =
        builder_.build(tf::Slice, {indices, position, make_.ints({1})}, position.type());
    const Value old = row(buffer, index);
    const Value start = make_.ints(withFirst(Dims(type.rank(), 0), i));
    const Value added = builder_.build(tf::Slice, {rows, start, rowSizes}, old.type());
    buffer = withRow(buffer, index, sum(old, added));
  }
  return buffer;
}

Value BufferBuilder::variable(Type held) {
  return builder_.build(tf::MlirLocalVarOp, {}, variableType(held));
}

Value BufferBuilder::read(Value variable) {
  return builder_.build(tf::ReadVariableOp, {variable}, variable.type().subtypes()[0]);
}

void BufferBuilder::assign(Value variable, Value value) {
  builder_.create(tf::AssignVariableOp, {variable, value}, {});
}

void BufferBuilder::replace(size_t result, Value value) {
  const Value old = op_.result(result);
  if (!areCastCompatible(old.type(), value.type())) {
    failAt(op_.location(), "'{}' op gives '{}', but the elements make it '{}'", op_.name(),
           old.type(), value.type());
  }
  replaceCasting(old, value, tensor::cast);
}

void BufferBuilder::checkFits(Value buffer, Value value, bool isMany) const {
  const DimsRef shape = buffer.type().shape();
  const Type wanted =
      buffer.type().withShape(isMany ? withFirst(shape, kDynamic) : shape.dropFirst().toVector());
  if (!areCastCompatible(wanted, value.type())) {
    failAt(op_.location(), "'{}' op writes '{}' where the other elements need '{}'", op_.name(),
           value.type(), wanted);
  }
}

void findElementTypes(Operation& module, const OpDef& maker,
                      FunctionRef<Type(const Use&)> elementOf,
                      FunctionRef<void(Operation&, Type)> found) {
  const SymbolTable symbols(module);
  const HandleGraph graph(symbols, DType::Resource);
  std::vector<bool> isReached(graph.nodes().size());
  for (const Use* use : graph.accesses()) {
    const Type element = elementOf(*use);
    if (!element || !element.isStatic()) continue;
    std::vector<uint32_t> pending = {graph.numberOf(use->value())};
    while (!pending.empty()) {
      const uint32_t number = pending.back();
      pending.pop_back();
      if (isReached[number]) continue;
      isReached[number] = true;
      const HandleGraph::Node& node = graph.nodes()[number];
      pending.insert(pending.end(), node.from.begin(), node.from.end());
      if (Operation* op = node.value.producer(maker)) found(*op, element);
    }
  }
}

bool lowerDynamicLists(Operation& module, PassManager& passes,
                       FunctionRef<bool(const TensorList&)> needsIt) {
  // Lowering one list shows the shapes of what is written to the next. A cap keeps the time linear.
  constexpr int kMostRounds = 32;
  for (int round = 0; round < kMostRounds; ++round) {
    bool isAnyLowered = false;
    bool isAnyLeft = false;
    for (const Function function : Function::allIn(module)) {
      for (const TensorList& list : findTensorLists(function.op())) {
        if (!needsIt(list)) continue;
        const bool isLowered = canLower(list);
        if (isLowered) lowerKeepingTypes(list);
        (isLowered ? isAnyLowered : isAnyLeft) = true;
      }
    }
    if (!isAnyLowered || !isAnyLeft) break;
    if (!passes.run(module, {"tf-shape-inference"})) return false;
  }
  return true;
}

void failOnDynamicSize(const Operation& op, std::string_view problem) {
  failAt(op.location(),
         "'{}' op {}. Dynamic sizes are decomposed only within one function, so run "
         "tf-functional-control-flow-to-regions, inline and tf-shape-inference first",
         op.name(), problem);
}

}  // namespace mini::resources
