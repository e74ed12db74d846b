// Questions about shapes, which fold where the shapes are static.
#include "dialects/arith/ops.h"
#include "dialects/shape/ops.h"
#include "ir/common_syntax.h"
#include "ir/rewriter.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::shape {
namespace {

constexpr std::string_view kShapeType = "!shape.shape";
constexpr std::string_view kSizeType = "!shape.size";

Type indexType(Context& context) { return Type::scalar(context, DType::Index); }

Attribute extents(Context& context, DimsRef sizes) {
  const Tensor tensor = Tensor::vector(DType::I64, sizes);
  return Attribute::dense(Type::tensor(tensor.shape(), indexType(context)), tensor);
}

Attribute sizeOf(const Operation& op, int64_t size) {
  return Attribute::integer(indexType(op.context()), size);
}

// The sizes of a shape, of which some may be dynamic, if its rank is known.
std::optional<Dims> knownSizes(Value value) {
  if (const Operation* query = value.producer(shape_of)) {
    const Type type = query->operand(0).type();
    return type.hasRank() ? type.shape().toVector() : std::optional<Dims>();
  }
  if (const Operation* constant = value.producer(const_shape)) {
    return constant->intsAttr(attr::shape);
  }
  return constantInts(value);
}

Folded constantShape(const Operation& op, const std::optional<Dims>& sizes) {
  if (!sizes || !isStatic(*sizes)) return {};
  const Attribute value = extents(op.context(), *sizes);
  return !op.type().isTensor() || haveCompatibleShapes(op.type(), value.type()) ? value : Folded();
}

Value materializeConstant(Builder& builder, Attribute value, Type type) {
  if (value.is(AttrKind::Dense)) {
    return builder.build(const_shape, {}, type, {{attr::shape, value}});
  }
  if (type == value.type()) return builder.constant(arith::constant, value);
  return builder.build(const_size, {}, type, {{attr::value, value}});
}

}  // namespace

bool isShapeLike(Type type) {
  return type.isTensor() ? type.dtype() == DType::Index && type.hasRank(1)
                         : type.text() == kShapeType;
}

bool isSizeLike(Type type) { return type == indexType(type.context()) || type.text() == kSizeType; }

void parseConstShape(OpParser& parser, OpState& state) {
  parser.optionalAttributes(state.attributes);
  Dims sizes;
  parser.expect("[");
  while (!parser.consume("]")) {
    if (!sizes.empty()) parser.expect(",");
    sizes.push_back(parser.integer());
  }
  parser.expect(":");
  state.resultTypes.push_back(parser.type());
  state.attributes.push_back({attr::shape, extents(parser.context(), sizes)});
}

void printConstShape(OpPrinter& printer, Operation& op) {
  printer.attributes(op.attributes(), {attr::shape});
  printer << " [" << join(op.intsAttr(attr::shape)) << "] : " << op.type();
}

bool verifyConstShape(Operation& op) {
  const Attribute sizes = op.attr(attr::shape);
  return (sizes.is(AttrKind::Dense) && isShapeLike(sizes.type()) &&
          sizes.type().dim(0) <= limits::kRank) ||
         op.opError("attribute 'shape' must be a vector of at most {} indices", limits::kRank);
}

void parseConstSize(OpParser& parser, OpState& state) {
  Context& context = parser.context();
  state.attributes.push_back(
      {attr::value, Attribute::integer(indexType(context), parser.integer())});
  parser.optionalAttributes(state.attributes);
  state.resultTypes.push_back(Type::opaque(context, kSizeType));
}

void printConstSize(OpPrinter& printer, Operation& op) {
  printer << " " << op.intAttr(attr::value);
  printer.attributes(op.attributes(), {attr::value});
}

bool verifyConstSize(Operation& op) {
  return (op.attr(attr::value).is(AttrKind::Integer) && op.type().text() == kSizeType) ||
         op.opError("must make a '{}' of an index", kSizeType);
}

std::string nameConstSize(Operation& op, size_t /*result*/) {
  return fmt::format("c{}", op.intAttr(attr::value));
}

void parseQuery(OpParser& parser, OpState& state) { parseConversionForm(parser, state, "->"); }
void printQuery(OpPrinter& printer, Operation& op) { printConversionForm(printer, op, "->"); }

void parseIndexToSize(OpParser& parser, OpState& state) {
  parser.resolve({parser.operand()}, {indexType(parser.context())}, state);
  parser.optionalAttributes(state.attributes);
  state.resultTypes.push_back(Type::opaque(parser.context(), kSizeType));
}

void printIndexToSize(OpPrinter& printer, Operation& op) {
  printer << " " << op.operand(0);
  printer.attributes(op.attributes());
}

void parseSizeToIndex(OpParser& parser, OpState& state) {
  const OperandName operand = parser.operand();
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  parser.resolve({operand}, {parser.type()}, state);
  state.resultTypes.push_back(indexType(parser.context()));
}

void printSizeToIndex(OpPrinter& printer, Operation& op) {
  printIndexToSize(printer, op);
  printer << " : " << op.operand(0).type();
}

Folded foldShapeOf(Operation& op) { return constantShape(op, knownSizes(op.result())); }

Folded foldToExtentTensor(Operation& op) {
  if (op.operand(0).type() == op.type()) return op.operand(0);
  return isShapeLike(op.type()) ? constantShape(op, knownSizes(op.operand(0))) : Folded();
}

Folded foldGetExtent(Operation& op) {
  const std::optional<Dims> sizes = knownSizes(op.operand(0));
  const std::optional<int64_t> axis = constantInt(op.operand(1));
  if (!sizes || !axis || static_cast<uint64_t>(*axis) >= sizes->size()) return {};
  return (*sizes)[*axis] == kDynamic ? Attribute() : sizeOf(op, (*sizes)[*axis]);
}

Folded foldRank(Operation& op) {
  const std::optional<Dims> sizes = knownSizes(op.operand(0));
  return sizes ? sizeOf(op, std::ssize(*sizes)) : Attribute();
}

Folded foldNumElements(Operation& op) {
  const std::optional<Dims> sizes = knownSizes(op.operand(0));
  return sizes && numElements(*sizes) >= 0 ? sizeOf(op, numElements(*sizes)) : Attribute();
}

Folded foldSameSize(Operation& op) {
  if (op.operand(0).type() == op.type()) return op.operand(0);
  const std::optional<int64_t> size = constantInt(op.operand(0));
  return size ? sizeOf(op, *size) : Attribute();
}

constinit const Dialect kDialect = {
    .name = "shape", .ops = &kOps, .materializeConstant = materializeConstant};

}  // namespace mini::shape
