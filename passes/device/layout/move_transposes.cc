// Moves transposes through ops that need no order of axes, in one sweep, and cancels those that
// meet.
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "ir/matchers.h"
#include "passes/device/layout/layout.h"
#include "passes/pass.h"

namespace mini::layout {
namespace {

// So many transposes in a row may pass one op. Without a bound, the work could be quadratic.
constexpr int kMostInARow = 4;
// A constant of this many elements is transposed to let a transpose pass its user.
constexpr int64_t kMostTransposedElements = 1 << 14;

constexpr OpRef kElementwise[] = {tf::Abs,       tf::Add,  tf::AddN,    tf::AddV2,
                                  tf::Cast,      tf::Ceil, tf::Div,     tf::Elu,
                                  tf::Erf,       tf::Exp,  tf::Floor,   tf::Identity,
                                  tf::LeakyRelu, tf::Log,  tf::Log1p,   tf::Maximum,
                                  tf::Minimum,   tf::Mul,  tf::Neg,     tf::Pow,
                                  tf::RealDiv,   tf::Relu, tf::Relu6,   tf::Round,
                                  tf::Rsqrt,     tf::Selu, tf::Sigmoid, tf::Softplus,
                                  tf::Softsign,  tf::Sqrt, tf::Square,  tf::SquaredDifference,
                                  tf::Sub,       tf::Tanh};

// Nothing unless the op is a transpose by a constant order.
std::optional<Dims> orderOf(const Operation* op) {
  if (!op || !op->is(tf::Transpose) || op->operand(0).type().isRef()) return std::nullopt;
  std::optional<Dims> order = constantInts(op->operand(1));
  if (!order || !isPermutation(*order)) return std::nullopt;
  for (const Type type : {op->operand(0).type(), op->type()}) {
    if (type.hasRank() && !type.hasRank(std::ssize(*order))) return std::nullopt;
  }
  return order;
}

bool mayHaveRank(Type type, size_t rank) { return !type.hasRank() || type.shape().size() == rank; }

void eraseUnusedConstant(Value value) {
  if (value.isUnused() && constantAttribute(value) && !value.producer()->isErased()) {
    value.producer()->erase();
  }
}

void eraseUnusedTranspose(Operation& transpose) {
  if (transpose.isErased() || !transpose.isUnused()) return;
  const Value order = transpose.operand(1);
  transpose.erase();
  eraseUnusedConstant(order);
}

// Transpose(Transpose(x)) -> x, if one undoes the other
void cancel(Operation& op) {
  const std::optional<Dims> order = orderOf(&op);
  if (!order) return;
  Operation* inner = op.operand(0).producer();
  const bool isIdle = std::ranges::is_sorted(*order);
  if (!isIdle && orderOf(inner) != inverseOrder(*order)) return;
  const Value x = (isIdle ? op : *inner).operand(0);
  if (x.type() != op.type()) return;
  op.result().replaceAllUsesWith(x);
  eraseUnusedTranspose(op);
  if (!isIdle) eraseUnusedTranspose(*inner);
}

// Transpose(op(x, y)) -> op(Transpose(x), Transpose(y)), if nothing else uses the op
bool hoistTranspose(Operation& op) {
  if (!op.isAnyOf(kElementwise) || op.isUnused()) return false;
  Operation& first = (*op.result().uses().begin()).user();
  const std::optional<Dims> order = orderOf(&first);
  if (!order) return false;
  for (const Use& use : op.result().uses()) {
    const Operation& user = use.user();
    if (user.block() != op.block() || user.type() != first.type() || orderOf(&user) != order) {
      return false;
    }
  }
  for (const Value x : op.operands()) {
    if (!x.type().hasRank(0) && !x.type().hasRank(std::ssize(*order))) return false;
  }

  const Value constant = first.operand(1);
  if (constant.block() == op.block() && constant.producer()->previous()) {
    constant.producer()->moveBefore(*op.block()->first());
  }
  Builder builder(op);
  ValueMap transposed;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const Value x = op.operand(i);
    if (x.type().hasRank(0)) continue;
    if (!transposed.contains(x)) transposed[x] = buildTranspose(builder, x, constant, op);
    op.setOperand(i, transposed.lookup(x));
  }
  retype(op, first.type());
  std::vector<Operation*> users;
  for (const Use& use : op.result().uses()) users.push_back(&use.user());
  for (Operation* user : users) {
    user->result().replaceAllUsesWith(op.result());
    eraseUnusedTranspose(*user);
  }
  return true;
}

void setList(Operation& op, size_t operand, DimsRef list) {
  const Value old = op.operand(operand);
  const Tensor tensor = Tensor::ofInts(old.type().dtype(), constantTensor(old)->shape(), list);
  op.setOperand(operand, Builder(op).constant(tf::Const, tensor));
  eraseUnusedConstant(old);
}

// What an op gives once it has been fitted to work on the operand of a transpose.
enum class Absorbed : uint8_t { No, SameResult, ResultToTranspose };

Absorbed absorbIntoReduction(Operation& op, DimsRef order) {
  std::optional<Dims> axes = constantInts(op.operand(1));
  if (!axes) return Absorbed::No;
  Dims kept = order.toVector();
  for (int64_t& axis : *axes) {
    const std::optional<int64_t> index = normalizeAxis(axis, std::ssize(order));
    if (!index) return Absorbed::No;
    axis = order[*index];
    std::erase(kept, axis);
  }
  const bool keepsRank = op.boolAttr(attr::keep_dims);
  if (keepsRank ? !mayHaveRank(op.type(), order.size()) : !std::ranges::is_sorted(kept)) {
    return Absorbed::No;
  }
  setList(op, 1, *axes);
  return keepsRank ? Absorbed::ResultToTranspose : Absorbed::SameResult;
}

// Fits the op to take its data as they were before a transpose by `order`.
Absorbed absorb(Operation& op, DimsRef order, Absorbing absorbing) {
  if (op.isAnyOf({tf::All, tf::Any, tf::Max, tf::Mean, tf::Min, tf::Prod, tf::Sum})) {
    return absorbIntoReduction(op, order);
  }
  if (op.is(tf::ConcatV2)) {
    const size_t last = op.numOperands() - 1;
    const std::optional<int64_t> given = constantInt(op.operand(last));
    const auto axis = given ? normalizeAxis(*given, std::ssize(order)) : std::nullopt;
    if (!axis || !mayHaveRank(op.type(), order.size())) return Absorbed::No;
    setList(op, last, {order[*axis]});
    return Absorbed::ResultToTranspose;
  }
  if (op.isAnyOf({tf::MirrorPad, tf::Pad, tf::PadV2})) {
    const std::optional<Dims> paddings = constantInts(op.operand(1));
    if (!paddings || paddings->size() != 2 * order.size() ||
        !mayHaveRank(op.type(), order.size())) {
      return Absorbed::No;
    }
    setList(op, 1, permuteGroups(*paddings, inverseOrder(order), 2));
    return Absorbed::ResultToTranspose;
  }
  const bool takesFormat = absorbing == Absorbing::AxesAndFormats &&
                           op.isAnyOf({tf::FusedBatchNormV2, tf::FusedBatchNormV3, tf::MaxPool});
  if (!takesFormat || !imagesOf(op) || orderToOtherFormat(op) != DimsRef(inverseOrder(order))) {
    return Absorbed::No;
  }
  switchFormat(op);
  return Absorbed::ResultToTranspose;
}

// op(Transpose(x), Transpose(y)) -> Transpose(op(x, y))
bool sinkTranspose(Operation& op, Absorbing absorbing) {
  const bool isElementwise = op.isAnyOf(kElementwise);
  if (op.numOperands() == 0 || (!isElementwise && absorbing == Absorbing::None)) return false;
  std::vector<std::pair<size_t, Operation*>> transposes;
  std::vector<size_t> constants;
  std::optional<Dims> order;
  const size_t count = isElementwise         ? op.numOperands()
                       : op.is(tf::ConcatV2) ? op.numOperands() - 1
                                             : 1;
  for (size_t i = 0; i < count; ++i) {
    if (isElementwise && op.operand(i).type().hasRank(0)) continue;
    const Tensor* known = constantTensor(op.operand(i));
    if (known && known->size() <= kMostTransposedElements && isElementwise &&
        absorbing != Absorbing::None) {
      constants.push_back(i);
      continue;
    }
    Operation* transpose = op.operand(i).producer();
    const std::optional<Dims> own = orderOf(transpose);
    if (!own || (order && own != order)) return false;
    order = own;
    transposes.emplace_back(i, transpose);
  }
  if (!order || (isElementwise && !mayHaveRank(op.type(), order->size()))) return false;
  const auto hasMoreAxes = [&](size_t i) {
    return constantTensor(op.operand(i))->rank() > std::ssize(*order);
  };
  if (std::ranges::any_of(constants, hasMoreAxes)) return false;
  const Value constant = transposes[0].second->operand(1);
  const Absorbed absorbed =
      isElementwise ? Absorbed::ResultToTranspose : absorb(op, *order, absorbing);
  if (absorbed == Absorbed::No) return false;

  for (const auto& [index, transpose] : transposes) op.setOperand(index, transpose->operand(0));
  Builder builder(op);
  for (const size_t i : constants) {
    const Value old = op.operand(i);
    const Tensor& tensor = *constantTensor(old);
    Dims shape(order->size() - tensor.rank(), 1);
    shape.insert(shape.end(), tensor.shape().begin(), tensor.shape().end());
    const Value expanded = builder.constant(tf::Const, tensor.reshaped(shape));
    op.setOperand(i, TensorBuilder::forTf(builder).transpose(expanded, inverseOrder(*order)));
    eraseUnusedConstant(expanded);
    eraseUnusedConstant(old);
  }
  if (absorbed == Absorbed::ResultToTranspose) {
    builder.insertAfter(op);
    restoreResult(builder, op, constant);
  }
  for (const auto& [index, transpose] : transposes) eraseUnusedTranspose(*transpose);
  return true;
}

std::vector<Operation*> opsIn(Operation& root) {
  std::vector<Operation*> ops;
  root.walk([&](Operation& op) { ops.push_back(&op); });
  return ops;
}

void cancelAll(Operation& root) {
  for (Operation* op : opsIn(root)) {
    if (!op->isErased()) cancel(*op);
  }
}

bool runMoveTransposes(Operation& root, PassInstance& pass) {
  const std::string_view direction = pass.option("direction");
  if (direction == "begin") {
    moveTransposesToStart(root);
  } else if (direction == "end") {
    const bool folds = pass.flag("fold-transpose-in-ops");
    moveTransposesToEnd(root, folds ? Absorbing::AxesAndFormats : Absorbing::None);
  } else {
    fail("option 'direction' of '{}' is begin or end, not '{}'", pass.pass().name, direction);
  }
  return true;
}

constexpr PassOption kMoveOptions[] = {
    {"direction", "begin", "`begin` moves them towards the arguments, `end` towards the results"},
    {"fold-transpose-in-ops", "true",
     "Towards the end, also through ops whose constants, axes or format must change"},
};

}  // namespace

void moveTransposesToStart(Operation& root) {
  cancelAll(root);
  const std::vector<Operation*> ops = opsIn(root);
  for (size_t i = ops.size(); i-- > 0;) {
    int moves = 0;
    while (moves < kMostInARow && !ops[i]->isErased() && hoistTranspose(*ops[i])) ++moves;
  }
  cancelAll(root);
}

void moveTransposesToEnd(Operation& root, Absorbing absorbing) {
  for (Operation* op : opsIn(root)) {
    if (!op->isErased()) cancel(*op);
    int moves = 0;
    while (moves < kMostInARow && !op->isErased() && sinkTranspose(*op, absorbing)) ++moves;
  }
  cancelAll(root);
}

extern const Pass kMoveTransposes = {
    .name = "tf-move-transposes",
    .summary = "Move transposes through element-wise ops, and cancel those that meet",
    .scope = Pass::Scope::Any,
    .options = kMoveOptions,
    .run = runMoveTransposes,
};

}  // namespace mini::layout
