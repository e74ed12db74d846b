// A .tflite file as plain data, between the IR and the FlatBuffer. Its strings are borrowed.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "dialects/tf/attribute_names.h"
#include "dialects/tfl/attributes.h"
#include "ir/support/files.h"

namespace mini::tflite {

inline constexpr int kSchemaVersion = 3;
inline constexpr int32_t kOmitted = -1;  // in place of an optional operand's tensor
inline constexpr std::string_view kCustomCode = "CUSTOM";

// Metadata that the writer makes anew.
inline constexpr std::string_view kMinRuntimeVersion = "min_runtime_version";
inline constexpr std::string_view kBufferLocation = "buffer_location";
inline constexpr std::string_view kControlDependencies = "model_control_dependencies";

// `tf.entry_function` lists the names of the inputs and outputs, with commas between.
inline constexpr Identifier kInputNames = "inputs";
inline constexpr Identifier kOutputNames = "outputs";

// The type attributes of an LSTM that become its intermediate tensors, in their order.
inline constexpr Identifier kIntermediates[] = {
    "input_to_input_intermediate", "input_to_forget_intermediate", "input_to_cell_intermediate",
    "input_to_output_intermediate", "effective_hidden_scale_intermediate"};

// The options that name subgraphs.
inline constexpr Identifier kThenSubgraph = "then_subgraph_index";
inline constexpr Identifier kElseSubgraph = "else_subgraph_index";
inline constexpr Identifier kCondSubgraph = "cond_subgraph_index";
inline constexpr Identifier kBodySubgraph = "body_subgraph_index";
inline constexpr Identifier kInitSubgraph = "init_subgraph_index";

using TensorIndices = std::vector<int32_t>;

// The values that a float tensor was seen to take: one range, or one for each index of an axis.
struct Ranges {
  std::vector<float> min;
  std::vector<float> max;
  int axis = 0;
};

struct TensorEntry {
  std::string_view name;
  Type type;
  uint32_t buffer = 0;
  bool isVariable = false;
  // Few tensors have these, and each is larger than all the rest.
  std::shared_ptr<const Ranges> ranges;
  std::shared_ptr<const tfl::Sparsity> sparsity;
};

struct OperatorCode {
  std::string_view builtin;  // its name in the schema
  std::string_view custom;
  int version = 1;
};

struct OperatorEntry {
  uint32_t code = 0;
  TensorIndices inputs;
  TensorIndices outputs;
  TensorIndices intermediates;
  std::string_view optionsTable;  // its name in the schema; empty for none
  NamedAttributes options;        // by field name
  Buffer customOptions;
};

struct Subgraph {
  std::string_view name;
  std::vector<TensorEntry> tensors;
  TensorIndices inputs;
  TensorIndices outputs;
  std::vector<OperatorEntry> operators;
  // Pairs of operators of which the first must run first. A file keeps them as metadata.
  std::vector<std::pair<uint32_t, uint32_t>> controlEdges;
};

struct Signature {
  using Names = std::vector<std::pair<std::string_view, int32_t>>;  // to tensors

  std::string_view key;
  uint32_t subgraph = 0;
  Names inputs;
  Names outputs;
};

struct Metadata {
  std::string_view name;
  Buffer bytes;
};

struct Model {
  std::string_view description;
  std::vector<OperatorCode> codes;
  std::vector<Subgraph> subgraphs;
  std::vector<Buffer> buffers;  // the first is empty
  std::vector<Metadata> metadata;
  std::vector<Signature> signatures;
};

// Throws an Error unless a file can describe a tensor of this type.
void checkStorable(Type type);

// The schema's TensorType for these elements. Throws an Error if it has none.
int tensorTypeNumber(Type type);

// Builds the FlatBuffer without the weights, and streams those behind it. With `bufferOffsets`, and
// in any file over 2 GB, they are no part of the FlatBuffer. Returns the file's size.
size_t encode(const Model& model, bool bufferOffsets, Output& output);

// Every index of a code, tensor or buffer in the result is in range. Throws an Error otherwise.
Model decode(Context& context, const Buffer& file);

// The fields of an options table as a runtime sees them if an operator lacks it: all zero.
NamedAttributes zeroOptions(Context& context, std::string_view table);

}  // namespace mini::tflite
