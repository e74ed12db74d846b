// tf-tensor-list-ops-decomposition: a list becomes two values, its buffer and its size. Its flag
// says that it fills the buffer.
#include "dialects/tf/ops.h"
#include "passes/device/resources/buffers.h"
#include "passes/device/resources/decomposition.h"
#include "passes/pass.h"

namespace mini::resources {
namespace {

// Null unless the op that makes the list tells a static shape.
Type elementOfList(const Operation& maker) {
  if (maker.is(tf::TensorListFromTensor)) {
    const Type rows = maker.operand(0).type();
    return rows.isStatic() && rows.rank() > 0 ? rows.withShape(rows.shape().dropFirst()) : Type();
  }
  const Type held = maker.type().subtypes()[0];
  if (held.isStatic()) return held;
  const std::optional<Dims> shape =
      maker.operand(0).type().hasRank(1) ? constantInts(maker.operand(0)) : std::nullopt;
  const auto isKnown = [](int64_t size) { return size >= 0; };
  return shape && std::ranges::all_of(*shape, isKnown) ? held.withShape(*shape) : Type();
}

bool isListMaker(const Operation& op) {
  return op.isAnyOf({tf::EmptyTensorList, tf::TensorListReserve, tf::TensorListFromTensor});
}

// Whether one buffer of a static shape cannot hold it.
bool outgrowsBuffer(const TensorList& list) {
  if (!isListMaker(*list.ops.front().op)) return false;
  const bool isFixed = !list.ops.front().op->is(tf::EmptyTensorList);
  return list.grows || std::ranges::any_of(list.ops, [&](const ListOp& use) {
           const Operation& op = *use.op;
           if (isListMaker(op)) {
             return !elementOfList(op) || (!op.is(tf::TensorListFromTensor) &&
                                           constantInt(op.operand(1)).value_or(-1) < 0);
           }
           return op.is(tf::TensorListResize) ||
                  (isFixed ? op.is(tf::TensorListPopBack)
                           : op.isAnyOf(
                                 {tf::TensorListScatterIntoExistingList, tf::TensorListConcatV2}));
         });
}

class ListDecomposition final : public Decomposition {
 public:
  explicit ListDecomposition(Operation& module)
      : Decomposition(module, {"tensor list", "_tensorlist_decomposed", DType::Variant, true}) {}

 private:
  bool owns(const Operation& op) const override {
    return isListMaker(op) || op.name().starts_with("tf.TensorList");
  }
  bool lower(Operation& op) override;

  void create(Operation& op, BufferBuilder& build);
  // Each is false for an op that is not its own.
  bool update(Operation& op, const Parts& list, BufferBuilder& build);
  static bool read(Operation& op, const Parts& list, BufferBuilder& build);
};

void ListDecomposition::create(Operation& op, BufferBuilder& build) {
  const Type element = elementOfList(op);
  if (!element) failOnDynamicSize(op, "unknown tensor list element shape");
  if (op.is(tf::TensorListFromTensor)) {
    const Value buffer = build.make().unary(tf::Identity, op.operand(0));
    define(op.result(), {{buffer, build.make().ints({buffer.type().dim(0)})}, {}, true});
    return;
  }
  const Value buffer = build.zeros(build.bufferType(op.operand(1), element));
  const bool isFull = op.is(tf::TensorListReserve);
  define(op.result(),
         {{buffer, isFull ? build.asIndex(op.operand(1)) : build.make().ints({0})}, {}, isFull});
}

bool ListDecomposition::update(Operation& op, const Parts& list, BufferBuilder& build) {
  Value buffer = list.values[0];
  Value size = list.values[1];
  if (list.flag && op.isAnyOf({tf::TensorListPushBack, tf::TensorListPopBack})) {
    failAt(op.location(), "cannot {} on a fixed-size tensor list",
           op.is(tf::TensorListPushBack) ? "push" : "pop");
  }
  if (op.is(tf::TensorListPushBack)) {
    buffer = build.withRow(buffer, size, build.asRow(buffer, op.operand(1)));
    size = build.step(tf::AddV2, size);
  } else if (op.is(tf::TensorListPopBack)) {
    buffer = build.make().unary(tf::Identity, buffer);
    size = build.step(tf::Sub, size);
    build.replace(1, build.element(buffer, size));
  } else if (op.is(tf::TensorListSetItem) && !op.boolAttr(attr::resize_if_index_out_of_bounds)) {
    const Value index = build.asIndex(op.operand(1));
    buffer = build.withRow(buffer, index, build.asRow(buffer, op.operand(2)));
  } else if (op.is(tf::TensorListScatterIntoExistingList) && list.flag) {
    build.checkFits(buffer, op.operand(1), true);
    const Value places = build.reshape(op.operand(2), {op.operand(2).type().dim(0), 1});
    buffer = build.builder().build(tf::TensorScatterUpdate, {buffer, places, op.operand(1)},
                                   buffer.type(),
                                   {{attr::bad_indices_policy, build.builder().string("")}});
  } else if (op.is(tf::ZerosLike)) {
    buffer = build.make().unary(tf::ZerosLike, buffer);
  } else if (op.is(tf::AddN)) {
    Values buffers;
    for (size_t i = 0; i < op.numOperands(); ++i) buffers.push_back(require(op, i).values[0]);
    if (typesOf(buffers) != Types(buffers.size(), buffer.type())) return false;
    buffer = build.builder().build(tf::AddN, buffers, buffer.type());
  } else {
    return false;
  }
  define(op.result(), {{buffer, size}, {}, list.flag});
  return true;
}

bool ListDecomposition::read(Operation& op, const Parts& list, BufferBuilder& build) {
  const Value buffer = list.values[0];
  const Value size = list.values[1];
  const Type type = buffer.type();
  TensorBuilder& make = build.make();
  if (op.is(tf::TensorListGetItem)) {
    build.replace(0, build.element(buffer, build.asIndex(op.operand(1))));
  } else if (op.is(tf::TensorListGather)) {
    build.replace(0, build.gather(buffer, op.operand(1)));
  } else if (op.is(tf::TensorListLength)) {
    build.replace(
        0, list.flag ? make.scalar(static_cast<double>(type.dim(0))) : build.reshape(size, {}));
  } else if (op.is(tf::TensorListElementShape)) {
    build.replace(0, make.ints(type.shape().dropFirst(), op.type().dtype()));
  } else if (op.is(tf::TensorListStack)) {
    const int64_t promised = std::max(op.type().dim(0), op.intAttr(attr::num_elements));
    const Size length = promised >= 0 && promised <= type.dim(0) ? Size(promised) : Size(size);
    build.replace(0, list.flag ? buffer : make.sliceAxis(buffer, 0, 0, length));
  } else if (op.is(tf::TensorListConcatV2) && list.flag) {
    const Values results = build.concat(buffer);
    build.replace(0, results[0]);
    build.replace(1, results[1]);
  } else {
    return false;
  }
  return true;
}

bool ListDecomposition::lower(Operation& op) {
  if (!owns(op) && !op.isAnyOf({tf::AddN, tf::ZerosLike})) return false;
  BufferBuilder build(op);
  if (isListMaker(op)) {
    create(op, build);
    return true;
  }
  if (op.numOperands() == 0 ||
      (!find(op.operand(0)) && op.operand(0).type().dtype() != DType::Variant)) {
    failAt(op.location(), "'{}' op makes a tensor list that cannot be decomposed", op.name());
  }
  const Parts& list = require(op);
  if (update(op, list, build) || read(op, list, build)) return true;
  if (op.isAnyOf({tf::TensorListSetItem, tf::TensorListResize,
                  tf::TensorListScatterIntoExistingList, tf::TensorListConcatV2})) {
    failOnDynamicSize(op, "needs a tensor list whose size may change");
  }
  return false;
}

// With `keepsOne`, the op itself serves its last use.
void copyForEachUse(Operation& maker, bool keepsOne) {
  for (Use& use : maker.result().uses()) {
    if (keepsOne && maker.result().hasOneUse()) return;
    ValueMap copies;
    use.set(Builder(maker).clone(maker, copies).result());
  }
}

bool makesEmptyList(const Operation& op) {
  return op.isAnyOf({tf::EmptyTensorList, tf::TensorListReserve});
}

bool decomposeLists(Operation& module, PassInstance& pass) {
  // Lists that only share their start may get elements of different sizes.
  module.walk([](Operation& op) {
    if (makesEmptyList(op) && !elementOfList(op)) copyForEachUse(op, true);
  });
  if (!lowerDynamicLists(module, pass.manager(), &outgrowsBuffer)) return false;
  ListDecomposition(module).run();
  return true;
}

// Shape inference can then give each use its own element shape.
bool replicateListMakers(Operation& function, PassInstance& /*pass*/) {
  function.walk([](Operation& op) {
    if (makesEmptyList(op)) copyForEachUse(op, false);
  });
  return true;
}

}  // namespace

extern const Pass kTensorListOpsDecomposition = {
    .name = "tf-tensor-list-ops-decomposition",
    .summary = "Turn tensor lists into plain tensors",
    .scope = Pass::Scope::Module,
    .run = decomposeLists,
};

extern const Pass kReplicateTensorListInitOps = {
    .name = "tf-replicate-tensor-list-init-ops",
    .summary = "Give each use of a new, empty tensor list a list of its own",
    .run = replicateListMakers,
};

}  // namespace mini::resources
