// From a Model to a file: a FlatBuffer without weights, patched to point at the weights behind it.
#include "dialects/kernels/strided_view.h"
#include "importers/tflite/model.h"
#include "importers/tflite/options.h"
#include "importers/tflite/stored_tensor.h"
#include "importers/tflite/weight_stream.h"
#include "ir/support/error.h"
#include "ir/support/repetition.h"

namespace mini::tflite {
namespace {

namespace fb = flatbuffers;

constexpr size_t kAlignment = 16;
constexpr size_t kFlatBufferLimit = FLATBUFFERS_MAX_BUFFER_SIZE;

size_t alignUp(size_t position) { return (position + kAlignment - 1) / kAlignment * kAlignment; }

// More than most FlatBuffers need: memory that stays unused costs nothing, while growing copies.
size_t roomFor(const Model& model) {
  constexpr size_t kPerEntry = 128;
  size_t size = size_t{64} << 10;
  for (const Subgraph& subgraph : model.subgraphs) {
    size += kPerEntry * (1 + subgraph.tensors.size() + subgraph.operators.size());
    for (const TensorEntry& tensor : subgraph.tensors) size += tensor.name.size();
  }
  return std::min(size, kFlatBufferLimit / 2);
}

// So that no weight is computed whole.
void forEachPart(const Buffer& bytes, FunctionRef<void(const Buffer&)> visit) {
  constexpr size_t kPart = size_t{512} << 10;  // a multiple of every element's size
  const Repetition* splat = Repetition::behind(bytes);
  if (!splat) return kernels::forEachPart(bytes, visit);
  for (size_t at = 0; at < bytes.size(); at += kPart) {
    const size_t size = std::min(kPart, bytes.size() - at);
    visit(Buffer::deferred(size, 0, Repetition{splat->element, size}));
  }
}

// Where the weights are: vectors of the FlatBuffer, or plain bytes that it gives the offsets of.
enum class Layout : uint8_t { Vectors, Offsets };

class Encoder {
 public:
  Encoder(const Model& model, Layout layout)
      : model_(model), layout_(layout), builder_(roomFor(model)) {}

  // The whole file. The first piece is a view of this encoder's memory.
  std::vector<PlacedBytes> pieces() {
    schema::FinishModelBuffer(builder_, encodeModel());
    char* skeleton = reinterpret_cast<char*>(builder_.GetBufferPointer());
    const size_t skeletonSize = builder_.GetSize();
    std::vector<PlacedBytes> pieces = {{0, Buffer::viewOf({skeleton, skeletonSize})}};
    if (links_.empty()) return pieces;

    size_t end = skeletonSize;
    for (const Link& link : links_) {
      const size_t field = skeletonSize - link.fieldFromEnd;
      if (layout_ == Layout::Offsets) {
        end = alignUp(end);
        fb::WriteScalar<uint64_t>(skeleton + field, end);
      } else {
        const auto length = static_cast<fb::uoffset_t>(link.bytes.size());
        end = alignUp(end + sizeof length);
        const size_t vector = end - sizeof length;
        fb::WriteScalar(skeleton + field, static_cast<fb::uoffset_t>(vector - field));
        pieces.push_back(
            {vector, Buffer::copyOf({reinterpret_cast<const char*>(&length), sizeof length})});
      }
      const size_t start = end;
      forEachPart(link.bytes, [&](const Buffer& part) {
        pieces.push_back({end, part, end == start});
        end += part.size();
      });
    }
    // Vectorized kernels read up to 16 bytes past the end of a weight.
    pieces.push_back({alignUp(end) + kAlignment, Buffer()});
    return pieces;
  }

 private:
  // A field that is to point at bytes behind the FlatBuffer, which is built from its end.
  struct Link {
    size_t fieldFromEnd;
    Buffer bytes;
  };

  template <typename Item, typename Encode>
  auto tables(const std::vector<Item>& items, Encode encode) {
    std::vector<decltype((this->*encode)(items.front()))> offsets;
    offsets.reserve(items.size());
    for (const Item& item : items) offsets.push_back((this->*encode)(item));
    return builder_.CreateVector(offsets);
  }

  template <typename T>
  fb::Offset<fb::Vector<T>> unlessEmpty(const std::vector<T>& items) {
    return items.empty() ? 0 : builder_.CreateVector(items);
  }

  fb::Offset<fb::String> string(std::string_view text) {
    return builder_.CreateString(text.empty() ? "" : text.data(), text.size());
  }

  fb::Offset<fb::Vector<uint8_t>> bytes(const Buffer& bytes) {
    builder_.ForceVectorAlignment(bytes.size(), 1, kAlignment);
    return builder_.CreateVector(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  }

  template <typename Pointer>
  void addLink(fb::voffset_t field, const Buffer& bytes) {
    builder_.AddElement<Pointer>(field, 1, 0);
    links_.push_back({builder_.GetSize(), bytes});
  }

  fb::Offset<schema::Buffer> encodeBuffer(const Buffer& contents) {
    if (contents.empty()) return emptyTable_;
    schema::BufferBuilder buffer(builder_);
    if (layout_ == Layout::Offsets) {
      buffer.add_size(contents.size());
      addLink<uint64_t>(schema::Buffer::VT_OFFSET, contents);
    } else {
      addLink<fb::uoffset_t>(schema::Buffer::VT_DATA, contents);
    }
    return buffer.Finish();
  }

  fb::Offset<schema::QuantizationParameters> encodeQuantization(const TensorEntry& tensor) {
    if (!tensor.quantization && !tensor.type.quantization()) return emptyTable_;
    const StoredQuantization stored = storedQuantizationOf(tensor);
    if (stored == StoredQuantization()) return emptyTable_;
    const auto min = unlessEmpty(stored.min);
    const auto max = unlessEmpty(stored.max);
    const bool hasScales = stored.hasEmptyScales || !stored.scales.empty();
    const auto scale = hasScales ? builder_.CreateVector(stored.scales) : 0;
    const bool hasZeroPoints = stored.hasEmptyScales || !stored.zeroPoints.empty();
    const auto zeroPoint = hasZeroPoints ? builder_.CreateVector(stored.zeroPoints) : 0;
    schema::QuantizationDetails kind = schema::QuantizationDetails_NONE;
    fb::Offset<void> details;
    if (stored.blocks) {
      kind = schema::QuantizationDetails_BlockwiseQuantization;
      const auto [scales, zeroPoints, size] = *stored.blocks;
      details = schema::CreateBlockwiseQuantization(builder_, scales, zeroPoints, size).Union();
    } else if (stored.custom) {
      kind = schema::QuantizationDetails_CustomQuantization;
      details =
          schema::CreateCustomQuantization(builder_, bytes(Buffer::viewOf(*stored.custom))).Union();
    }
    return schema::CreateQuantizationParameters(builder_, min, max, scale, zeroPoint, kind, details,
                                                stored.axis);
  }

  // In the narrowest type that holds them.
  std::pair<schema::SparseIndexVector, fb::Offset<void>> encodeIndices(
      const std::vector<int32_t>& indices) {
    uint32_t largest = 0;
    for (const int32_t index : indices) largest = std::max(largest, static_cast<uint32_t>(index));
    if (largest <= UINT8_MAX) {
      const std::vector<uint8_t> narrow(indices.begin(), indices.end());
      return {schema::SparseIndexVector_Uint8Vector,
              schema::CreateUint8VectorDirect(builder_, &narrow).Union()};
    }
    if (largest <= UINT16_MAX) {
      const std::vector<uint16_t> narrow(indices.begin(), indices.end());
      return {schema::SparseIndexVector_Uint16Vector,
              schema::CreateUint16VectorDirect(builder_, &narrow).Union()};
    }
    return {schema::SparseIndexVector_Int32Vector,
            schema::CreateInt32VectorDirect(builder_, &indices).Union()};
  }

  fb::Offset<schema::DimensionMetadata> encodeDimension(const tfl::Sparsity::Dimension& dimension) {
    if (!dimension.isSparse) {
      return schema::CreateDimensionMetadata(builder_, schema::DimensionType_DENSE,
                                             dimension.denseSize);
    }
    const auto [segmentsType, segments] = encodeIndices(dimension.segments);
    const auto [indicesType, indices] = encodeIndices(dimension.indices);
    return schema::CreateDimensionMetadata(builder_, schema::DimensionType_SPARSE_CSR,
                                           dimension.denseSize, segmentsType, segments, indicesType,
                                           indices);
  }

  fb::Offset<schema::SparsityParameters> encodeSparsity(const tfl::Sparsity& sparsity) {
    const auto order = builder_.CreateVector(sparsity.traversalOrder);
    const auto blockMap = builder_.CreateVector(sparsity.blockMap);
    const auto dimensions = tables(sparsity.dimensions, &Encoder::encodeDimension);
    return schema::CreateSparsityParameters(builder_, order, blockMap, dimensions);
  }

  fb::Offset<schema::VariantSubType> encodeSubtype(const Type& type) {
    const auto shape =
        builder_.CreateVector(std::vector<int32_t>(type.shape().begin(), type.shape().end()));
    return schema::CreateVariantSubType(builder_, shape, tensorTypeOf(type), type.hasRank());
  }

  fb::Offset<schema::Tensor> encodeTensor(const TensorEntry& tensor) {
    const Type type = tensor.type;
    const bool hasSubtypes = type.dtype() == DType::Variant && !type.subtypes().empty();
    const StoredShape stored = storedShapeOf(tensor);
    const auto shape = builder_.CreateVector(stored.sizes);
    const auto signature = unlessEmpty(stored.signature);
    const auto name = tensor.name.data() ? string(tensor.name) : 0;
    const auto quantization = encodeQuantization(tensor);
    const auto sparsity = tensor.sparsity ? encodeSparsity(*tensor.sparsity) : 0;
    const auto subtypes =
        hasSubtypes ? tables(type.subtypes().toVector(), &Encoder::encodeSubtype) : 0;
    return schema::CreateTensor(builder_, shape, tensorTypeOf(type), tensor.buffer, name,
                                quantization, tensor.isVariable, sparsity, signature,
                                type.hasRank(), subtypes);
  }

  OptionsTable optionsTable(std::string_view name) {
    if (name.empty()) return {};
    OptionsTable& table = optionsTables_[name];
    if (table.number == 0) table = optionsTableNamed(name);
    return table;
  }

  fb::Offset<schema::Operator> encodeOperator(const OperatorEntry& entry) {
    const auto inputs = builder_.CreateVector(entry.inputs);
    const auto outputs = builder_.CreateVector(entry.outputs);
    const auto intermediates = unlessEmpty(entry.intermediates);
    const OptionsTable table = optionsTable(entry.optionsTable);
    const auto options = table.number ? encodeOptions(builder_, table, entry.options) : 0;
    const bool isCustom = !entry.customOptions.empty();
    const auto custom = isCustom && layout_ == Layout::Vectors ? bytes(entry.customOptions) : 0;

    schema::OperatorBuilder op(builder_);
    if (isCustom && layout_ == Layout::Offsets) {
      op.add_large_custom_options_size(entry.customOptions.size());
      addLink<uint64_t>(schema::Operator::VT_LARGE_CUSTOM_OPTIONS_OFFSET, entry.customOptions);
    }
    op.add_opcode_index(entry.code);
    op.add_inputs(inputs);
    op.add_outputs(outputs);
    op.add_intermediates(intermediates);
    op.add_custom_options(custom);
    op.add_debug_metadata_index(entry.debugIndex);
    if (table.isInSecond) {
      op.add_builtin_options_2(options);
      op.add_builtin_options_2_type(static_cast<schema::BuiltinOptions2>(table.number));
    } else {
      op.add_builtin_options(options);
      op.add_builtin_options_type(static_cast<schema::BuiltinOptions>(table.number));
    }
    return op.Finish();
  }

  fb::Offset<schema::SubGraph> encodeSubgraph(const Subgraph& subgraph) {
    const auto tensors = tables(subgraph.tensors, &Encoder::encodeTensor);
    const auto inputs = builder_.CreateVector(subgraph.inputs);
    const auto outputs = builder_.CreateVector(subgraph.outputs);
    const auto operators = tables(subgraph.operators, &Encoder::encodeOperator);
    return schema::CreateSubGraph(builder_, tensors, inputs, outputs, operators,
                                  string(subgraph.name), subgraph.debugIndex);
  }

  fb::Offset<schema::OperatorCode> encodeCode(const OperatorCode& code) {
    for (const schema::BuiltinOperator builtin : schema::EnumValuesBuiltinOperator()) {
      if (code.builtin != schema::EnumNameBuiltinOperator(builtin)) continue;
      // Runtimes before 2.4 read only this byte.
      const auto byte = static_cast<int8_t>(
          std::min(builtin, schema::BuiltinOperator_PLACEHOLDER_FOR_GREATER_OP_CODES));
      const auto custom = code.custom.empty() ? 0 : string(code.custom);
      return schema::CreateOperatorCode(builder_, byte, custom, code.version, builtin);
    }
    fail("unknown builtin operator '{}'", code.builtin);
  }

  fb::Offset<schema::TensorMap> encodeName(const Signature::Names::value_type& name) {
    return schema::CreateTensorMap(builder_, string(name.first), name.second);
  }

  fb::Offset<schema::SignatureDef> encodeSignature(const Signature& signature) {
    const auto inputs = tables(signature.inputs, &Encoder::encodeName);
    const auto outputs = tables(signature.outputs, &Encoder::encodeName);
    return schema::CreateSignatureDef(builder_, inputs, outputs, string(signature.key),
                                      /*deprecated_tag=*/0, signature.subgraph);
  }

  fb::Offset<schema::Model> encodeModel() {
    emptyTable_ = builder_.EndTable(builder_.StartTable());
    std::vector<fb::Offset<schema::Buffer>> buffers;
    for (const Buffer& contents : model_.buffers) buffers.push_back(encodeBuffer(contents));

    std::vector<fb::Offset<schema::Metadata>> metadata;
    const auto addMetadata = [&](std::string_view name, const Buffer& contents) {
      metadata.push_back(schema::CreateMetadata(builder_, string(name), buffers.size()));
      buffers.push_back(schema::CreateBuffer(builder_, bytes(contents)));
    };
    for (const Metadata& entry : model_.metadata) addMetadata(entry.name, entry.bytes);
    if (layout_ == Layout::Offsets) {
      addMetadata(kBufferLocation, Buffer::viewOf("outside flatbuffers"));
    }

    const auto codes = tables(model_.codes, &Encoder::encodeCode);
    const auto subgraphs = tables(model_.subgraphs, &Encoder::encodeSubgraph);
    const auto description = string(model_.description);
    const auto bufferList = builder_.CreateVector(buffers);
    const auto metadataList = builder_.CreateVector(metadata);
    const auto signatures = tables(model_.signatures, &Encoder::encodeSignature);
    return schema::CreateModel(builder_, kSchemaVersion, codes, subgraphs, description, bufferList,
                               0, metadataList, signatures);
  }

  const Model& model_;
  Layout layout_;
  fb::FlatBufferBuilder builder_;
  fb::uoffset_t emptyTable_ = 0;  // shared by all that has no field set
  std::vector<Link> links_;
  HashMap<std::string_view, OptionsTable> optionsTables_;
};

// The file's size; or nothing, having written nothing, if the layout cannot hold the model.
std::optional<size_t> encodeAs(const Model& model, Layout layout, Output& output) {
  Encoder encoder(model, layout);
  const std::vector<PlacedBytes> pieces = encoder.pieces();
  const size_t size = pieces.back().position + pieces.back().bytes.size();
  if (layout == Layout::Vectors && size >= kFlatBufferLimit) return std::nullopt;
  streamPieces(pieces, output);
  return size;
}

void checkTensorType(Type type) {
  if (!type.isTensor()) fail("a .tflite file holds only tensors, not {}", type);
  for (const int64_t size : type.shape()) {
    if (size > INT32_MAX) fail("a .tflite file cannot hold {}: sizes must fit 32 bits", type);
  }
  tensorTypeOf(type);
}

}  // namespace

void checkStorable(Type type) {
  checkTensorType(type);
  if (type.dtype() != DType::Variant) return;
  for (const Type subtype : type.subtypes()) checkTensorType(subtype);
}

size_t encode(const Model& model, bool bufferOffsets, Output& output,
              const std::function<void()>& beforeOffsets) {
  if (!bufferOffsets) {
    if (const std::optional<size_t> size = encodeAs(model, Layout::Vectors, output)) return *size;
  }
  if (beforeOffsets) beforeOffsets();
  return *encodeAs(model, Layout::Offsets, output);
}

}  // namespace mini::tflite
