// Brings loops, branches and tensor lists into the forms that TFLite has.
//
// The work is done on regions, where a loop's body sees the weights and handles outside it. Each
// function that is outlined afterwards has its own copy of those, so that they stay constants.
#include "dialects/func/function.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/pass_manager.h"
#include "passes/tf/resources/tensor_list_lowering.h"

namespace mini::tfl {
namespace {

using resources::TensorList;

constexpr std::string_view kToRegions[] = {
    "tf-functional-control-flow-to-regions",
    "inline{force default-pipeline=}",
    "symbol-dce",
};

constexpr PassOption kControlFlowOptions[] = {
    {"keep-bounded-stacks", "false", "Leave the lists that fit a buffer of static shape"}};

// identity(x) -> x
bool forwardIdentity(Operation& op, Rewriter& rewriter) {
  const Value input = op.operand(0);
  const bool losesNothing = mostRefined(input.type(), op.type()) == input.type();
  return rewriter.replace(op, losesNothing ? input : tf::castToType(rewriter, input, op.type()));
}

// Fills the region with a case over `count` of the op's branches, or with the only one.
void takeBranches(Region& region, Operation& op, size_t first, size_t count, Value index,
                  Rewriter& rewriter) {
  if (count == 1) return region.takeBlocks(op.region(first));
  rewriter.insertAtEnd(region.addBlock());
  TensorBuilder t = TensorBuilder::forTf(rewriter);
  if (first > 0) index = t.sub(index, t.scalar(static_cast<double>(first)));
  Operation& part =
      rewriter.create(tf::CaseRegion, OpParts{{index},
                                              op.results().types(),
                                              {{attr::is_stateless, op.attr(attr::is_stateless)}},
                                              count});
  for (size_t i = 0; i < count; ++i) part.region(i).takeBlocks(op.region(first + i));
  rewriter.create(tf::Yield, part.results().toVector(), {});
}

// case(i) { a, b, c } -> if (i == 0) { a } else { case(i - 1) { b, c } }
// A long case is halved instead, so that the ifs do not nest as deep as it is long.
bool peelFirstCase(Operation& op, Rewriter& rewriter) {
  constexpr size_t kLongestChain = 8;
  const size_t count = op.numRegions();
  if (count < 2) return false;
  const size_t peeled = count > kLongestChain ? count / 2 : 1;
  TensorBuilder t = TensorBuilder::forTf(rewriter);
  const Value index = tf::castToType(rewriter, op.operand(0), rewriter.tensorType({}, DType::I32));
  // The last branch also takes every index that is out of range.
  Value isPeeled = t.compare(peeled == 1 ? tf::Equal : tf::GreaterEqual, index, t.scalar(0));
  if (peeled > 1) {
    const Value isBelow = t.compare(tf::Less, index, t.scalar(static_cast<double>(peeled)));
    isPeeled = t.binary(tf::LogicalAnd, isPeeled, isBelow);
  }
  Operation& branch = rewriter.create(tf::IfRegion, {isPeeled}, op.results().types(),
                                      {{attr::is_stateless, op.attr(attr::is_stateless)}});
  takeBranches(branch.region(0), op, 0, peeled, index, rewriter);
  takeBranches(branch.region(1), op, peeled, count - peeled, index, rewriter);
  return rewriter.replace(op, branch);
}

void addRewrites(RewriteSet& rewrites, const PassInstance& pass) {
  rewrites.addCanonicalRewrites(pass.context());
  rewrites.add("forward-identity-in-regions", {tf::Identity}, forwardIdentity);
  rewrites.add("peel-first-case", {tf::CaseRegion}, peelFirstCase);
}

bool needsLowering(const OpDef& def) {
  constexpr OpRef kOps[] = {tf::If,         tf::Case,        tf::While,        tf::IfRegion,
                            tf::CaseRegion, tf::WhileRegion, tf::TensorArrayV3};
  return def.name.starts_with("tf.TensorList") ||
         std::any_of(std::begin(kOps), std::end(kOps), [&](OpRef op) { return op.def == &def; });
}

// Lowering a list that is only read shows the shapes of what is computed from it, and so of the
// lists that are written. Those whose shapes may yet become static wait for that.
bool lowerSomeLists(Operation& module, bool keepsStacks) {
  std::vector<TensorList> ready;
  std::vector<TensorList> waiting;
  for (const Function function : Function::allIn(module)) {
    for (TensorList& list : resources::findTensorLists(function.op())) {
      if (!canLower(list) || (keepsStacks && isBoundedStack(list))) continue;
      (list.isWritten && !list.element.isStatic() ? waiting : ready).push_back(std::move(list));
    }
  }
  for (const TensorList& list : ready.empty() ? waiting : ready) {
    lower(list,
          targetHas(module.context(), dynamic_update_slice) &&
              kernelLimits(module.context(), dynamic_update_slice).accepts(list.element.dtype()));
  }
  return !ready.empty() || !waiting.empty();
}

// A handle is known by its name, so a region can make its own rather than be given one.
void copyCapturedHandles(Operation& user) {
  for (size_t i = 0; i < user.numOperands(); ++i) {
    Operation* handle = user.operand(i).producer();
    if (!handle || handle->block() == user.block() ||
        !handle->isAnyOf({tf::VarHandleOp, tf::HashTableV2, tf::MutableHashTableV2}))
      continue;
    ValueMap copies;
    user.setOperand(i, Builder(user).clone(*handle, copies).result());
  }
}

bool lowerControlFlow(Operation& module, PassInstance& pass) {
  if (!module.context().census().hasAny(&needsLowering)) return true;
  PassManager& passes = pass.manager();
  if (!passes.run(module, kToRegions)) return false;
  do {
    applyRewrites(module, pass.rewrites(), {.topDown = true});
    if (!passes.run(module, {"tf-shape-inference"})) return false;
    applyRewrites(module, pass.rewrites(), {.topDown = true});
  } while (lowerSomeLists(module, pass.flag("keep-bounded-stacks")));

  module.walkPostOrder([](Operation& op) { copyCapturedHandles(op); });
  return passes.run(module, {"tf-region-control-flow-to-functional"});
}

}  // namespace

extern const Pass kLowerControlFlow = {
    .name = "tfl-lower-control-flow",
    .summary =
        "Turn tensor lists and arrays into tensors, Case into If, and loop invariants into "
        "constants of the loop's functions",
    .scope = Pass::Scope::Module,
    .options = kControlFlowOptions,
    .run = lowerControlFlow,
    .addRewrites = addRewrites,
};

constexpr std::string_view kListLowering[] = {"tfl-lower-control-flow"};

extern const Pass kLowerTensorListOps = {
    .name = "lower-tensor-list-ops",
    .summary = "Turn tensor lists into tensors, as the flag of TensorFlow's converter does",
    .scope = Pass::Scope::Module,
    .pipeline = kListLowering,
};

}  // namespace mini::tfl
