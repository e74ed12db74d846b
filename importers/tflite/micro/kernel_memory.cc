// The sizes were measured by repeating each op in a model, and are rounded up to the alignment.
// .ci/check_micro holds them against the interpreter.
#include "importers/tflite/micro/kernel_memory.h"

#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/micro/lifetimes.h"

namespace mini::tflite::micro {
namespace {

struct RecordSize {
  int64_t bytes;
  std::string_view builtins;
};

constexpr int64_t kUsualRecord = 48;
constexpr RecordSize kRecordSizes[] = {
    {0,
     " ASSIGN_VARIABLE BATCH_TO_SPACE_ND BROADCAST_TO CEIL COS DYNAMIC_UPDATE_SLICE EXP FLOOR"
     " FLOOR_DIV FLOOR_MOD LOG LOGICAL_AND LOGICAL_NOT LOGICAL_OR MAXIMUM MINIMUM NEG READ_VARIABLE"
     " REVERSE_V2 ROUND SIN SLICE SQRT SQUARE TRANSPOSE "},
    {16,
     " ARG_MAX ARG_MIN CAST LOGISTIC PACK RELU6 RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR SELECT_V2"
     " SHAPE SPACE_TO_BATCH_ND SPLIT SPLIT_V TANH UNPACK "},
    {32,
     " ABS DEQUANTIZE EQUAL GATHER_ND GREATER GREATER_EQUAL L2_NORMALIZATION LESS LESS_EQUAL"
     " NOT_EQUAL PRELU QUANTIZE RELU RSQRT VAR_HANDLE "},
    {64,
     " ADD_N CUMSUM EMBEDDING_LOOKUP LOG_SOFTMAX MEAN MUL PAD PADV2 REDUCE_ALL REDUCE_MAX"
     " REDUCE_MIN SUM "},
    {80, " ADD AVERAGE_POOL_2D MAX_POOL_2D SUB "},
    {96, " CONCATENATION SOFTMAX SVDF "},
    {112, " CONV_2D DEPTHWISE_CONV_2D FULLY_CONNECTED SQUARED_DIFFERENCE "},
    {128, " STRIDED_SLICE TRANSPOSE_CONV "},
    {160, " BATCH_MATMUL "},
    {256, " ELU "},
    {736, " UNIDIRECTIONAL_SEQUENCE_LSTM "},
};

constexpr int64_t kSoftmaxTable = 1026;
constexpr int64_t kPointer = 8;
constexpr int64_t kCopyHeader = 64;  // a tensor and its sizes

int64_t recordOf(std::string_view builtin) {
  for (const RecordSize& size : kRecordSizes) {
    if (isListed(size.builtins, builtin)) return size.bytes;
  }
  return kUsualRecord;
}

// Of the custom ops that come with Micro, those whose needs follow from their tensors.
KernelMemory customMemory(std::string_view code, const Subgraph& subgraph,
                          const OperatorEntry& op) {
  const TensorEntry& input = subgraph.tensors[op.inputs[0]];
  const TensorEntry& result = subgraph.tensors[op.outputs[0]];
  if (code == "SignalRfft" || code == "SignalIrfft") {
    const int64_t spectrum = bytesOf(code == "SignalRfft" ? result : input);
    return {aligned(400 + spectrum * 5 / 2), {spectrum}};
  }
  if (code == "SignalFilterBank" || code == "SignalFilterBankSpectralSubtraction") {
    return {aligned(96 + bytesOf(result))};
  }
  if (code != "TFLite_Detection_PostProcess" || op.inputs.size() < 2) return {kUsualRecord};
  const int64_t boxes = input.type.dim(1);
  const int64_t classes = subgraph.tensors[op.inputs[1]].type.dim(2);
  const int64_t detections = result.type.dim(1);
  const int64_t words = 4 * boxes;  // one for each box
  KernelMemory memory = {192, {boxes}};
  for (const int64_t lists : Dims{4, classes, 1, 1, 1, detections, detections, detections,
                                  std::min(boxes, detections), std::max(classes, detections)}) {
    memory.scratch.push_back(lists * words);
  }
  return memory;
}

}  // namespace

bool isListed(std::string_view names, std::string_view name) {
  for (size_t at = 0; (at = names.find(name, at + 1)) != std::string_view::npos;) {
    if (names[at - 1] == ' ' && names[at + name.size()] == ' ') return true;
  }
  return false;
}

KernelMemory kernelMemory(const Model& model, const Subgraph& subgraph, const OperatorEntry& op) {
  const std::string_view name = model.codes[op.code].builtin;
  KernelMemory memory = {recordOf(name)};
  if (op.inputs.empty() || op.outputs.empty() || op.inputs[0] == kOmitted) return memory;
  if (name == kCustomCode) return customMemory(model.codes[op.code].custom, subgraph, op);
  const auto operand = [&](size_t i) -> const TensorEntry& {
    return subgraph.tensors[op.inputs.at(i)];
  };
  const auto isSet = [&](Identifier option) {
    const Attribute value = findAttribute(op.options, option);
    return value && value.boolean();
  };
  const Type input = operand(0).type;
  const Type result = subgraph.tensors[op.outputs[0]].type;
  const bool isInteger = isQuantized(result.dtype());

  if (isListed(" CONV_2D DEPTHWISE_CONV_2D TRANSPOSE_CONV FULLY_CONNECTED ", name)) {
    const Type weights = operand(1).type;
    const bool isPerChannel = weights.quantization() && weights.quantization()->axis >= 0;
    if (name != "FULLY_CONNECTED" || isPerChannel) {
      memory.persistent += 2 * aligned(4 * result.dim(-1));  // multipliers and shifts
    }
    if (weights.dtype() == DType::QI4) memory.scratch.push_back(weights.numElements());
    if (name == "TRANSPOSE_CONV" && isInteger)
      memory.scratch.push_back(4 * bytesOf(subgraph.tensors[op.outputs[0]]));
  } else if (name == "BATCH_MATMUL") {
    if (isSet(attr::adj_x)) memory.persistent += kCopyHeader + aligned(bytesOf(operand(0)));
    if (!isSet(attr::adj_y)) memory.persistent += kCopyHeader + aligned(bytesOf(operand(1)));
  } else if (isListed(" MEAN SUM REDUCE_ALL REDUCE_MAX REDUCE_MIN ", name)) {
    if (isInteger && isListed(" MEAN SUM ", name)) memory.scratch = {4 * result.numElements()};
    memory.scratch.push_back(4 * input.rank());
    memory.scratch.push_back(4 * operand(1).type.numElements());
  } else if (name == "MIRROR_PAD") {
    memory.scratch.assign(2, 4 * input.rank());
  } else if (name == "ADD_N") {
    memory.scratch = {kPointer * std::ssize(op.inputs)};
  } else if (name == "SOFTMAX" && input.dtype() == DType::QI16) {
    memory.persistent += 2 * aligned(kSoftmaxTable);
  } else if (name == "SVDF") {
    memory.scratch = {4 * input.dim(0) * operand(1).type.dim(0)};
    if (isInteger) memory.scratch.push_back(4 * result.numElements());
  } else if (name == "UNIDIRECTIONAL_SEQUENCE_LSTM") {
    memory.scratch.assign(4, bytesOf(operand(tfl::lstm_operand::kCellState)));
  }
  return memory;
}

}  // namespace mini::tflite::micro
