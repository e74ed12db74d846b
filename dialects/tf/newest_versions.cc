// Of several ops that do one thing, the canonical one is the newest.
#include "dialects/tf/canonical_forms.h"
#include "dialects/tf/replacement.h"
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

struct Successor {
  OpRef older;
  OpRef newer;
};

// These take the same operands, and give the same results.
constexpr Successor kSuccessors[] = {
    {Add, AddV2},
    {BiasAddV1, BiasAdd},
    {QuantizeAndDequantizeV2, QuantizeAndDequantizeV4},
    {Variable, VariableV2},
    {XlaConv, XlaConvV2},
};

// These take a resource where the older ones take a reference to strings.
constexpr Successor kTableSuccessors[] = {
    {InitializeTable, InitializeTableV2},
    {InitializeTableFromTextFile, InitializeTableFromTextFileV2},
    {LookupTableFind, LookupTableFindV2},
    {LookupTableSize, LookupTableSizeV2},
};

const OpDef* tableSuccessor(const Operation& op) {
  for (const auto& [older, newer] : kTableSuccessors) {
    if (op.is(*older.def)) return newer.def;
  }
  return nullptr;
}

// For a newer op with one more result, which is left unused.
bool replaceWithLonger(Operation& op, Rewriter& rewriter, const OpDef& def, Type extraResult) {
  Types types = op.results().types();
  types.push_back(extraResult);
  const Operation& newer = createFor(op, rewriter, def, op.operands().toVector(), types);
  return rewriter.replace(op, newer.results().dropLast().toVector());
}

// batch_matmul(x, y) -> matmul(x, y), for matrices; an adjoint would also conjugate
bool batchMatMulAsMatMul(Operation& op, Rewriter& rewriter) {
  const bool adjointX = op.boolAttr(attr::adj_x);
  const bool adjointY = op.boolAttr(attr::adj_y);
  if (!operandType(op, 0).hasRank(2) || !operandType(op, 1).hasRank(2)) return false;
  if (isComplex(op.type().dtype()) && (adjointX || adjointY)) return false;
  return replaceAs(op, rewriter, MatMul, op.operands().toVector(),
                   {{attr::transpose_a, rewriter.boolean(adjointX)},
                    {attr::transpose_b, rewriter.boolean(adjointY)}});
}

// BatchMatMul -> V2, once it is certain that the older op would not refuse to broadcast
bool upgradeBatchMatMul(Operation& op, Rewriter& rewriter) {
  if (!operandType(op, 0).isStatic() || !operandType(op, 1).isStatic()) return false;
  return replaceAs(op, rewriter, BatchMatMulV2, op.operands().toVector());
}

bool upgradeBatchToSpace(Operation& op, Rewriter& rewriter) {
  if (!operandType(op, 0).hasRank(4) || !operandType(op, 1).hasRank(2)) return false;
  const Tensor block = Tensor::vector(DType::I64, Dims(2, op.intAttr(attr::block_size)));
  return replaceAs(op, rewriter, BatchToSpaceND,
                   {op.operand(0), rewriter.constant(Const, block), op.operand(1)});
}

bool upgradeConcat(Operation& op, Rewriter& rewriter) {
  Values operands = op.operands().dropFirst().toVector();
  operands.push_back(op.operand(0));
  return replaceAs(op, rewriter, ConcatV2, operands);
}

bool upgradeGather(Operation& op, Rewriter& rewriter) {
  return replaceAs(op, rewriter, GatherV2,
                   {op.operand(0), op.operand(1), scalarConstant(rewriter, DType::I32, 0)});
}

bool upgradeMatrixDiag(Operation& op, Rewriter& rewriter) {
  if (op.type().dtype() >= DType::String) return false;
  const Value asNeeded = scalarConstant(rewriter, DType::I32, -1);
  return replaceAs(op, rewriter, MatrixDiagV3,
                   {op.operand(0), scalarConstant(rewriter, DType::I32, 0), asNeeded, asNeeded,
                    scalarConstant(rewriter, op.type().dtype(), 0)});
}

bool upgradeMatrixSetDiag(Operation& op, Rewriter& rewriter) {
  if (op.is(MatrixSetDiagV2)) {
    return replaceAs(op, rewriter, MatrixSetDiagV3, op.operands().toVector(),
                     {{attr::align, rewriter.string("LEFT_LEFT")}});
  }
  return replaceAs(op, rewriter, MatrixSetDiagV3,
                   {op.operand(0), op.operand(1), scalarConstant(rewriter, DType::I32, 0)});
}

bool upgradeFusedBatchNorm(Operation& op, Rewriter& rewriter) {
  const Type reserveSpace = Type::unranked(rewriter.scalarType(DType::F32));
  return replaceWithLonger(op, rewriter, FusedBatchNormV3, reserveSpace);
}

bool upgradeNonMaxSuppression(Operation& op, Rewriter& rewriter) {
  return replaceWithLonger(op, rewriter, NonMaxSuppressionV4, rewriter.tensorType({}, DType::I32));
}

// XlaReduce and XlaVariadicReduce have as many inputs as initial values.
bool upgradeXlaReduce(Operation& op, Rewriter& rewriter) {
  const Tensor sizes =
      Tensor::vector(DType::I32, Dims(2, static_cast<int64_t>(op.numOperands() / 2)));
  return replaceAs(op, rewriter, XlaVariadicReduceV2, op.operands().toVector(),
                   {{kOperandSegmentSizes, Attribute::denseArray(op.context(), sizes)}});
}

// A table and all its users, together.
bool upgradeHashTable(Operation& table, Rewriter& rewriter) {
  std::vector<Operation*> users;
  for (const Use& use : table.result().uses()) {
    if (!tableSuccessor(use.user()) || use.operandIndex() != 0) return false;
    users.push_back(&use.user());
  }
  if (users.empty()) return false;
  const Value handle =
      buildFor(table, rewriter, HashTableV2, {}, rewriter.tensorType({}, DType::Resource));
  for (Operation* user : users) {
    Values operands = user->operands().toVector();
    operands[0] = handle;
    rewriter.moveTo(*user);
    rewriter.replace(*user, createFor(*user, rewriter, *tableSuccessor(*user), operands,
                                      user->results().types()));
  }
  rewriter.erase(table);
  return true;
}

}  // namespace

void addNewestVersionRewrites(RewriteSet& rewrites) {
  for (const Successor& row : kSuccessors) {
    rewrites.add("upgrade-op", {row.older}, [&row](Operation& op, Rewriter& rewriter) {
      return replaceAs(op, rewriter, *row.newer.def, op.operands().toVector());
    });
  }
  rewrites.add("batch-matmul-as-matmul", {BatchMatMul, BatchMatMulV2}, batchMatMulAsMatMul);
  rewrites.add("upgrade-batch-matmul", {BatchMatMul}, upgradeBatchMatMul);
  rewrites.add("upgrade-batch-to-space", {BatchToSpace}, upgradeBatchToSpace);
  rewrites.add("upgrade-concat", {Concat}, upgradeConcat);
  rewrites.add("upgrade-gather", {Gather}, upgradeGather);
  rewrites.add("upgrade-matrix-diag", {MatrixDiag}, upgradeMatrixDiag);
  rewrites.add("upgrade-matrix-set-diag", {MatrixSetDiag, MatrixSetDiagV2}, upgradeMatrixSetDiag);
  rewrites.add("upgrade-fused-batch-norm", {FusedBatchNorm}, upgradeFusedBatchNorm);
  rewrites.add("upgrade-non-max-suppression", {NonMaxSuppressionV3}, upgradeNonMaxSuppression);
  rewrites.add("upgrade-xla-reduce", {XlaReduce, XlaVariadicReduce}, upgradeXlaReduce);
  rewrites.add("upgrade-hash-table", {HashTable}, upgradeHashTable);
}

}  // namespace mini::tf
