// Verifiers of the layers of neural networks.
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "ir/matchers.h"

namespace mini::tfl {

bool verifyFullyConnected(Operation& op) {
  const Type input = op.operand(0).type();
  const Type filter = op.operand(1).type();
  if (op.numResults() == 0) return op.opError("needs a result");
  if (filter.hasRank() && filter.rank() != 2) {
    return op.opError("expect 2d filter, got '{}'", filter);
  }
  if (input.numElements() == kDynamic || filter.numElements() <= 0) return true;
  const int64_t depth = filter.dim(1);
  const int64_t units = filter.dim(0);
  if (input.numElements() % depth != 0) {
    return op.opError("expect 'input' num_elements % {} == 0, got input type '{}'", depth, input);
  }
  const int64_t outputs = op.type().numElements();
  if (outputs == kDynamic || op.stringAttr(attr::weights_format) != "DEFAULT") return true;
  if (outputs % units != 0) {
    return op.opError("expect 'output' num_elements % {} == 0, got '{}'", units, op.type());
  }
  if (input.numElements() / depth == outputs / units) return true;
  return op.opError("num_input_elements / z_in != num_output_elements / z_out");
}

bool verifyBatchMatmul(Operation& op) {
  const Type x = op.operand(0).type();
  const Type y = op.operand(1).type();
  if (!x.hasRank() || !y.hasRank() ||
      broadcastShapes(x.shape().dropLast(2), y.shape().dropLast(2))) {
    return true;
  }
  return op.opError("the batch axes of '{}' and '{}' do not broadcast", x, y);
}

bool verifyTransposeConv(Operation& op) {
  const Type output = op.type();
  const int64_t rank = op.operand(0).type().dim(0);
  if (!output.hasRank()) return true;
  if (rank != kDynamic && rank != output.rank()) {
    return op.opError("expect output type has rank = {}, got output type {}", rank, output);
  }
  const std::optional<Dims> sizes = constantInts(op.operand(0));
  if (!sizes || areCompatible(*sizes, output.shape())) return true;
  return op.opError("expect output type {}, got {}", output.withShape(*sizes), output);
}

bool verifyPrelu(Operation& op) {
  const Type input = op.operand(0).type();
  const Type alpha = op.operand(1).type();
  if (!input.isStatic() || !alpha.isStatic()) return true;
  if (alpha.rank() >= input.rank()) {
    return op.opError("'alpha' should have one less rank than 'input'.");
  }
  for (int64_t axis = 0; axis < alpha.rank(); ++axis) {
    if (alpha.dim(axis) == 1 || alpha.dim(axis) == input.dim(axis - alpha.rank())) continue;
    return op.opError("'alpha' is not broadcastable at dimension {}.", axis);
  }
  if (haveCompatibleShapes(input, op.type())) return true;
  return op.opError("'input' and 'output' should have the same {}.",
                    input.rank() == op.type().rank() ? "shape" : "rank");
}

bool verifyLstm(Operation& op) {
  const Type input = op.operand(0).type();
  const Type inputToOutput = op.operand(lstm_operand::kInputToOutput).type();
  const Type recurrentToOutput = op.operand(lstm_operand::kRecurrentToOutput).type();
  const Type outputState = op.operand(lstm_operand::kOutputState).type();
  const Type cellState = op.operand(lstm_operand::kCellState).type();
  const Type forgetLayerNorm = op.operand(lstm_operand::kForgetLayerNorm).type();
  for (const Type type : {input, inputToOutput, recurrentToOutput, outputState, cellState}) {
    if (!type.isStatic()) return true;
  }
  const int64_t batch = input.dim(input.rank() == 2 ? 0 : 1);
  const int64_t cells = inputToOutput.dim(0);
  const int64_t outputs = recurrentToOutput.dim(1);
  if (inputToOutput.shape() != DimsRef{cells, input.dim(-1)} ||
      recurrentToOutput.shape() != DimsRef{cells, outputs} ||
      outputState.numElements() != numElements({batch, outputs}) ||
      cellState.numElements() != numElements({batch, cells})) {
    return op.opError("inputs don't match with the dimensions.");
  }
  if (forgetLayerNorm.isNone() || forgetLayerNorm.shape() == DimsRef{cells}) return true;
  return op.opError(
      "coefficient inputs have more than 2 dimensions or don't match the dimension with input "
      "operand `input_to_output_weights`.");
}

}  // namespace mini::tfl
