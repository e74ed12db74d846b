// tfl-guard-empty-tensors: keeps the kernels that fail on an empty tensor from meeting one.
//
// Only tensors whose sizes depend on values are guarded, so most models gain no ops.
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/matchers.h"
#include "passes/pass_manager.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/fit/varying_sizes.h"

namespace mini::tfl {
namespace {

// XNNPACK crashes on these, or makes up a shape, if there are no images.
constexpr OpRef kImageOps[] = {average_pool_2d,   conv_2d,     depth_to_space,
                               depthwise_conv_2d, max_pool_2d, space_to_depth};

class Guards {
 public:
  explicit Guards(Operation& module) : sizes_(module), builder_(module.context()) {}

  // Whether it changed anything.
  bool guard(Operation& op) {
    builder_.moveTo(op);
    if (op.isAnyOf({softmax, log_softmax})) return runPadded(op, op.type().rank() - 1);
    if (op.isAnyOf(kImageOps)) return runPadded(op, 0);
    if (op.is(reverse_sequence)) return guardSequences(op);
    if (op.is(unpack)) return unpackBySlicing(op);
    if (op.is(topk_v2)) return guardTopK(op);
    if (op.is(scatter_nd)) return guardScatter(op);
    if (op.isAnyOf({reduce_max, reduce_min})) return guardExtreme(op);
    if (op.isAnyOf({batch_matmul, fully_connected})) return guardProduct(op);
    return op.isAnyOf({div, floor_div, floor_mod}) && guardDivisor(op);
  }

 private:
  // `x` with that size along the axis.
  struct Cut {
    Value x;
    int64_t axis = 0;
    Size size = 0;
  };

  bool mayBeEmpty(Value x, int64_t axis) const {
    return axis >= 0 && axis < x.type().rank() && sizes_.mayBeEmpty(x, axis);
  }

  bool mayBeEmpty(Value x) const { return sizes_.varies(x) || x.type().numElements() == 0; }

  // With one slice of zeros if the axis has none.
  Cut padded(Value x, int64_t axis) {
    if (const Cut* made = cuts_.find(x); made && made->axis == axis) return *made;
    const Size size = t_.sizeOf(x, axis);
    const Size missing = Size(t_.maximum(t_.shape({t_.difference(1, size)}), t_.scalar(0)));
    const Value result = t_.padAxis(x, axis, 0, missing);
    sizes_.inherit(result, x);
    return {result, axis, size};
  }

  // The result's users get what `make` builds from it.
  void follow(Value result, FunctionRef<Value(Value)> make) {
    std::vector<Use*> uses;
    for (Use& use : result.uses()) uses.push_back(&use);
    builder_.insertAfter(*result.producer());
    const Value made = make(result);
    sizes_.inherit(made, result);
    for (Use* use : uses) use->set(made);
  }

  void cutBack(Value result, int64_t axis, Size size) {
    Dims shape = result.type().shape().toVector();
    shape[axis] = kDynamic;
    result.setType(result.type().withShape(shape));
    follow(result, [&](Value x) {
      const Value cut = t_.sliceAxis(x, axis, 0, size);
      cuts_.insert(cut, {x, axis, size});
      return cut;
    });
  }

  // op(x) -> slice(op(pad(x)))
  bool runPadded(Operation& op, int64_t axis) {
    if (!mayBeEmpty(op.operand(0), axis) || !op.type().hasRank(op.operand(0).type().rank())) {
      return false;
    }
    const Cut input = padded(op.operand(0), axis);
    op.setOperand(0, input.x);
    cutBack(op.result(), axis, input.size);
    return true;
  }

  bool guardSequences(Operation& op) {
    const int64_t batch = op.intAttr(attr::batch_dim);
    if (!runPadded(op, batch)) return false;
    builder_.moveTo(op);
    op.setOperand(1, padded(op.operand(1), 0).x);
    return true;
  }

  // unpack(x) -> x[i] for each i
  bool unpackBySlicing(Operation& op) {
    const Value x = op.operand(0);
    const std::optional<int64_t> axis = normalizeAxis(op.intAttr(attr::axis), x.type().rank());
    if (!axis || !mayBeEmpty(x)) return false;
    for (const Value result : op.results()) {
      const Value part = t_.gather(x, t_.scalar(result.index()), *axis);
      sizes_.inherit(part, result);
      result.replaceAllUsesWith(part);
    }
    return true;
  }

  // topk(x, k) -> topk(x, max(k, 1))[..., :k]
  bool guardTopK(Operation& op) {
    const Value k = op.operand(1);
    const int64_t last = op.operand(0).type().rank() - 1;
    if (last < 0 || !(sizes_.isData(k) || constantInt(k) == 0) || k.type().dtype() != DType::I32 ||
        !op.type().hasRank() || !op.result(1).type().hasRank()) {
      return false;
    }
    if (mayBeEmpty(op.operand(0), last)) op.setOperand(0, padded(op.operand(0), last).x);
    op.setOperand(1, t_.maximum(k, t_.scalar(1)));
    const Size count(t_.reshape(k, {1}));
    for (const Value result : op.results()) cutBack(result, last, count);
    return true;
  }

  // scatter_nd(indices, updates, shape) -> the same with at least 1 for each indexed size, sliced
  bool guardScatter(Operation& op) {
    const Value sizes = op.operand(2);
    const int64_t depth = op.operand(0).type().dim(-1);
    const int64_t rank = op.type().rank();
    bool isNeeded = false;
    for (int64_t axis = 0; axis < depth; ++axis) isNeeded |= mayBeEmpty(op.result(), axis);
    if (!isNeeded || depth > rank || !sizes_.isData(sizes)) return false;
    Dims least(rank, 0);
    std::fill_n(least.begin(), depth, 1);
    op.setOperand(2, t_.maximum(sizes, t_.ints(least)));
    follow(op.result(), [&](Value x) {
      return builder_.build(slice, {x, t_.ints(Dims(rank, 0)), sizes}, x.type());
    });
    return true;
  }

  // The largest of no floats is minus infinity, where the kernel has the lowest finite one. An old
  // kernel leaves its result as it was, so it gets that one as one more element.
  bool guardExtreme(Operation& op) {
    const Value x = op.operand(0);
    Sizes paddings(2 * std::max<int64_t>(x.type().rank(), 0), 0);
    bool isNeeded = false;
    for (const int64_t given : constantInts(op.operand(1)).value_or(Dims())) {
      const int64_t axis = normalizeAxis(given, x.type().rank()).value_or(-1);
      if (!mayBeEmpty(x, axis)) continue;
      paddings[2 * axis + 1] = 1;
      isNeeded = true;
    }
    const DType dtype = x.type().dtype();
    if (!isNeeded || (dtype != DType::F32 && dtype != DType::I32)) return false;
    const bool isMax = op.is(reduce_max);
    const bool isOld = op.context().extension<TargetRuntime>().isOlderThan(kReducesNothingSince);
    if (isOld) {
      const double highest = dtype == DType::F32 ? kLargestFloat : INT32_MAX;
      const double lowest = dtype == DType::F32 ? -kLargestFloat : INT32_MIN;
      op.setOperand(0, t_.pad(x, paddings, t_.scalar(isMax ? lowest : highest, dtype)));
    }
    if (dtype != DType::F32) return isOld;
    follow(op.result(), [&](Value y) { return withInfinity(t_, y, isMax ? -1 : 1); });
    return true;
  }

  // XNNPACK cannot sum no products, so both sides get a slice of zeros.
  bool guardProduct(Operation& op) {
    const bool isDense = op.is(fully_connected);
    const int64_t ofX = op.operand(0).type().rank() - (op.boolAttr(attr::adj_x) ? 2 : 1);
    const int64_t ofY = op.operand(1).type().rank() - (isDense || op.boolAttr(attr::adj_y) ? 1 : 2);
    if (!mayBeEmpty(op.operand(0), ofX) || !mayBeEmpty(op.operand(1), ofY)) return false;
    op.setOperand(0, t_.padAxis(op.operand(0), ofX, 0, 1));
    op.setOperand(1, t_.padAxis(op.operand(1), ofY, 0, 1));
    return true;
  }

  // x % n -> x % (n + zeros like x), since the kernels look for a zero even if they divide nothing
  bool guardDivisor(Operation& op) {
    const Value x = op.operand(0);
    const Value y = op.operand(1);
    if (!isInteger(y.type().dtype()) || !mayBeEmpty(x) || !sizes_.tellsShape(y) ||
        !sizes_.isData(y) || !y.type().isStatic()) {
      return false;
    }
    op.setOperand(1, t_.add(t_.fillLike(x, 0), y));
    return true;
  }

  VaryingSizes sizes_;
  Builder builder_;
  TensorBuilder t_ = TensorBuilder::forTfl(builder_);
  // So that a chain of guarded ops is padded once.
  HashMap<Value, Cut> cuts_;
};

bool guardEmptyTensors(Operation& module, PassInstance& pass) {
  if (!hasDynamicShapes(module)) return true;
  std::vector<Operation*> ops;
  module.walk([&](Operation& op) {
    if (op.isIn(kDialect) && op.numOperands() > 0) ops.push_back(&op);
  });
  Guards guards(module);
  bool changed = false;
  for (Operation* op : ops) changed |= guards.guard(*op);
  return !changed || pass.manager().run(module, {"tfl-fit-to-runtime"});
}

}  // namespace

extern const Pass kGuardEmptyTensors = {
    .name = "tfl-guard-empty-tensors",
    .summary = "Keep tensors that may turn out empty from the kernels that would fail on them",
    .scope = Pass::Scope::Module,
    .run = guardEmptyTensors,
};

}  // namespace mini::tfl
