// The verifiers of the ops for XLA and for TPUs.
#include "dialects/func/function.h"
#include "dialects/tf/verifying.h"
#include "ir/support/strings.h"
#include "parser/parser.h"

namespace mini::tf {
namespace {

// The operands from `first` up to `padding` have a number for each axis of the input.
bool verifyWindow(Operation& op, size_t first, size_t padding) {
  const Type input = op.operand(0).type();
  for (size_t i = first; i < padding; ++i) {
    const Type type = op.operand(i).type();
    if (!mayHaveRank(op.operand(i), 1)) {
      return op.opError("expects the rank of {} to be 1, got {}", operandName(op, i), type.rank());
    }
    if (!input.hasRank() || !sizesDiffer(type.dim(0), input.rank())) continue;
    return op.opError("expects the size of {} to be equal to the input rank ({} vs. {})",
                      operandName(op, i), type.dim(0), input.rank());
  }
  const Value pairs = op.operand(padding);
  if (mayHaveRank(pairs, 2) && !sizesDiffer(pairs.type().dim(1), 2)) return true;
  return op.opError("expects padding to be a matrix with minor dimension 2, got '{}'",
                    pairs.type());
}

bool verifyComputation(Operation& op, const SymbolTable& symbols, Identifier name, size_t arity) {
  Operation* function = symbols.lookup(op, name);
  if (!function || !function->has(Trait::Function)) {
    return op.opError("has no {} function specified", name);
  }
  const size_t count = Function(*function).type().inputs().size();
  if (count == arity) return true;
  return op.opError("expects {} function to take {} parameters, but has {} parameter(s)", name,
                    arity, count);
}

bool verifyInputsAlike(Operation& op) {
  const OperandRange inputs = op.operandGroup(0);
  if (inputs.empty()) return op.opError("requires at least one input");
  for (size_t i = 1; i < inputs.size(); ++i) {
    if (haveCompatibleShapes(inputs[i].type(), inputs[0].type())) continue;
    return op.opError("input #{} has type '{}', whose shape differs from that of input #0", i,
                      inputs[i].type());
  }
  return true;
}

}  // namespace

bool verifyXlaConvV2(Operation& op) {
  for (const size_t i : {2, 4, 5}) {
    if (mayHaveRank(op.operand(i), 1)) continue;
    return op.opError("expects {} to be a vector", operandName(op, i));
  }
  return mayHaveRank(op.operand(6), 0) || op.opError("expects feature_group_count to be a scalar");
}

bool verifyXlaReduceWindow(Operation& op) { return verifyWindow(op, 2, 6); }

bool verifyXlaReduceWindowSymbols(Operation& op, const SymbolTable& symbols) {
  return verifyComputation(op, symbols, attr::computation, 2);
}

bool verifyXlaSelectAndScatter(Operation& op) { return verifyWindow(op, 1, 3); }

bool verifyXlaSelectAndScatterSymbols(Operation& op, const SymbolTable& symbols) {
  return verifyComputation(op, symbols, attr::select, 2) &&
         verifyComputation(op, symbols, attr::scatter, 2);
}

bool verifyXlaVariadicReduce(Operation& op) {
  if (!verifyInputsAlike(op)) return false;
  const OperandRange initial = op.operandGroup(1);
  if (initial.size() != op.operandGroup(0).size()) {
    return op.opError("has {} inputs but {} initial values", op.operandGroup(0).size(),
                      initial.size());
  }
  for (size_t i = 0; i < initial.size(); ++i) {
    if (!mayHaveRank(initial[i], 0)) return op.opError("init_values[{}] must be a scalar", i);
  }
  for (const int64_t axis : op.intsAttr(attr::dimensions_to_reduce)) {
    if (lacksAxis(op.operand(0).type(), axis)) {
      return op.opError("cannot reduce dimension {}", axis);
    }
  }
  return true;
}

bool verifyXlaVariadicSort(Operation& op) {
  if (!verifyInputsAlike(op)) return false;
  return mayHaveRank(op.operands().back(), 0) || op.opError("dimension must be a scalar");
}

// The module, if it has one, is text whose `@host_func` runs on the host in place of the op.
bool verifyXlaHostComputeMlir(Operation& op) {
  const std::string_view text = op.stringAttr(attr::host_mlir_module);
  if (text.empty()) return true;
  Context host;
  host.allowsUnregisteredDialects = true;
  for (const Dialect* dialect : op.context().dialects()) host.registerDialect(*dialect);
  std::string problem;
  host.setDiagnosticHandler([&](const Diagnostic& diagnostic) { problem = diagnostic.message; });
  // Verifying it too would recurse through modules within modules.
  Operation* module = parseModule(host, Buffer::copyOf(text), "host", {.verify = false}).module;
  if (!module) return op.opError("cannot read its 'host_mlir_module': {}", problem);
  const bool hasBody = module->numRegions() == 1 && !module->region().empty();
  const Operation* function = hasBody ? SymbolTable(*module).lookup("host_func") : nullptr;
  const Attribute signature = function ? function->attr("function_type") : Attribute();
  if (!signature.is(AttrKind::Type) || !signature.type().isFunction()) {
    return op.opError("has no function 'host_func' in its 'host_mlir_module'");
  }
  const Type type = signature.type();
  if (type.inputs().size() == op.numOperands() && type.results().size() == op.numResults()) {
    return true;
  }
  return op.opError("has {} and {}, but 'host_func' has the type '{}'",
                    countOf(op.numOperands(), "operand"), countOf(op.numResults(), "result"), type);
}

bool verifySetStaticDimensionBounds(Operation& op) {
  const Type input = op.operand(0).type();
  if (input.rank() > 2) {
    return op.opError(
        "was used with an input tensor with rank > 2, only tensors of rank 1,2 are supported");
  }
  if (!mayHaveRank(op.operand(1), 1)) return op.opError("static shape must be of rank 1 (vector)");
  if (!input.hasRank() || !sizesDiffer(op.operand(1).type().dim(0), input.rank())) return true;
  return op.opError("static shape must have num_elements == rank of input tensor");
}

bool verifyTPUExecuteAndUpdateVariables(Operation& op) {
  const OperandRange arguments = op.operandGroup(0);
  const size_t resources = std::count_if(arguments.begin(), arguments.end(), [](Value argument) {
    return argument.type().dtype() == DType::Resource;
  });
  for (const Identifier name : {attr::device_var_reads_indices, attr::device_var_updates_indices}) {
    const Dims indices = op.intsAttr(name);
    if (indices.size() != resources) {
      return op.opError(
          "requires '{}' to be the same size as number of resource handles in 'args' ({}), but got "
          "{}",
          name, resources, indices.size());
    }
    // An update of -1 means that the variable is only read.
    const int64_t least = name == attr::device_var_reads_indices ? 0 : -1;
    for (const int64_t index : indices) {
      if (index >= least) continue;
      return op.opError("requires '{}' to contain values of at least {}, but got {}", name, least,
                        index);
    }
  }
  return true;
}

bool verifyTPUPartitionedInputV2(Operation& op) {
  const Dims partitions = op.intsAttr(attr::partition_dims);
  const bool isPacked = op.boolAttr(attr::is_packed);
  if (!isPacked && partitions.empty()) return true;
  const int64_t expected = isPacked ? 1 : numElements(partitions);
  if (std::ssize(op.operands()) == expected) return true;
  return op.opError("expected {} inputs, got {}", expected, op.numOperands());
}

}  // namespace mini::tf
