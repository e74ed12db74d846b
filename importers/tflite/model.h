// A .tflite file as plain data, between the IR and the FlatBuffer. Its strings are borrowed.
#pragma once

#include <memory>
#include <optional>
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
inline constexpr Identifier kDecompositionSubgraph = "decomposition_subgraph_index";

// Whether the option is the index of a subgraph, or a vector of those.
inline bool namesSubgraphs(Identifier option) {
  return option.text().find("subgraph") != std::string_view::npos ||
         option == Identifier("called_computations");
}

using TensorIndices = std::vector<int32_t>;

struct StoredShape {
  std::vector<int32_t> sizes;      // that the tensor starts with
  std::vector<int32_t> signature;  // with -1 for those that may change; empty if none may

  bool operator==(const StoredShape&) const = default;
};

struct StoredQuantization {
  struct Blocks {
    int32_t scales = 0;  // a tensor
    int32_t zeroPoints = kOmitted;
    int32_t size = 0;

    bool operator==(const Blocks&) const = default;
  };

  // The values that the tensor was seen to take: one range, or one for each index of an axis.
  std::vector<float> min;
  std::vector<float> max;
  int axis = 0;
  std::vector<float> scales;
  std::vector<int64_t> zeroPoints;
  bool hasEmptyScales = false;  // rather than none
  std::optional<std::string> custom;
  std::optional<Blocks> blocks;

  bool operator==(const StoredQuantization&) const = default;
};

struct TensorEntry {
  std::string_view name;  // null if the file has none
  Type type;
  uint32_t buffer = 0;
  bool isVariable = false;
  int32_t number = kOmitted;  // see tensor_numbers.h
  // Few tensors have these. The first two hold only what the type does not; see stored_tensor.h.
  std::shared_ptr<const StoredShape> shape;
  std::shared_ptr<const StoredQuantization> quantization;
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
  int32_t debugIndex = -1;  // into the metadata `debug_metadata`
};

struct Subgraph {
  std::string_view name;
  std::vector<TensorEntry> tensors;
  TensorIndices inputs;
  TensorIndices outputs;
  std::vector<OperatorEntry> operators;
  // Pairs of operators of which the first must run first. A file keeps them as metadata.
  std::vector<std::pair<uint32_t, uint32_t>> controlEdges;
  int32_t debugIndex = -1;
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
// in any file over 2 GB, they are no part of the FlatBuffer; `beforeOffsets` is then called first,
// and may change the metadata. Returns the file's size.
size_t encode(const Model& model, bool bufferOffsets, Output& output,
              const std::function<void()>& beforeOffsets = {});

// Every index of a code, tensor or buffer in the result is in range. Throws an Error otherwise.
Model decode(Context& context, const Buffer& file);

// The fields of an options table as a runtime sees them if an operator lacks it: all zero.
NamedAttributes zeroOptions(Context& context, std::string_view table);

}  // namespace mini::tflite
