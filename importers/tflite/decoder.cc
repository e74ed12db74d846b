// From a file to a Model, or to a listing, once the file has been verified.
#include <flatbuffers/minireflect.h>

#include "importers/protobuf/foreign_formats.h"
#include "importers/tflite/model.h"
#include "importers/tflite/options.h"
#include "importers/tflite/reader.h"
#include "importers/tflite/stored_tensor.h"

namespace mini::tflite {
namespace {

namespace fb = flatbuffers;

const schema::Model& verifiedRoot(const Buffer& file) {
  if (!isTfliteFile(file.view())) {
    refuseStandIn(file.view(), "a .tflite file");
    fail("not a .tflite file: it lacks the identifier 'TFL3'");
  }
  // In a file over 2 GB, only the start is a FlatBuffer.
  const size_t size = std::min<size_t>(file.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1);
  constexpr fb::uoffset_t kMaxDepth = 16;
  const auto maxTables = static_cast<fb::uoffset_t>(size / sizeof(fb::uoffset_t));
  fb::Verifier verifier(reinterpret_cast<const uint8_t*>(file.data()), size, kMaxDepth, maxTables);
  if (!schema::VerifyModelBuffer(verifier)) fail("the .tflite file is truncated or damaged");
  const schema::Model& root = *schema::GetModel(file.data());
  if (root.version() != kSchemaVersion) {
    fail("the file has schema version {}; only {} is supported", root.version(), kSchemaVersion);
  }
  return root;
}

// Any number of tables may point at one vector or string, so a small file could ask for copies
// without end. This counts what is copied, now or when the IR is built.
class Copier {
 public:
  explicit Copier(size_t fileSize) : budget_(kCopiesOfFile * fileSize + kFurtherBytes) {}

  void count(size_t bytes) {
    if (bytes > budget_) fail("the file's tables share their vectors too often");
    budget_ -= bytes;
  }

  // A copy, because writers align 64-bit elements to 4 bytes only.
  template <typename T>
  std::vector<T> operator()(const fb::Vector<T>* vector) {
    if (!vector || vector->size() == 0) return {};
    count(vector->size() * sizeof(T));
    std::vector<T> items(vector->size());
    std::memcpy(items.data(), vector->Data(), items.size() * sizeof(T));
    return items;
  }

 private:
  static constexpr size_t kCopiesOfFile = 4;
  static constexpr size_t kFurtherBytes = size_t{16} << 20;

  size_t budget_;
};

template <typename Table, typename Decode>
auto decodeEach(const fb::Vector<fb::Offset<Table>>* tables, Decode decode) {
  std::vector<decltype(decode(*tables->Get(0)))> decoded;
  if (!tables) return decoded;
  decoded.reserve(tables->size());
  for (const Table* table : *tables) decoded.push_back(decode(*table));
  return decoded;
}

void checkIndex(int64_t index, size_t count, std::string_view what) {
  if (index >= 0 && static_cast<size_t>(index) < count) return;
  fail("the file refers to {} {}, but has {}", what, index, count);
}

OperatorCode decodeCode(const schema::OperatorCode& code) {
  // Old files have only the byte.
  const int number = std::max<int>(code.builtin_code(), code.deprecated_builtin_code());
  if (number < 0 || number > schema::BuiltinOperator_MAX) {
    fail("unknown builtin operator {}: the file is of a newer format", number);
  }
  return {schema::EnumNameBuiltinOperator(static_cast<schema::BuiltinOperator>(number)),
          fb::GetStringView(code.custom_code()), code.version()};
}

template <typename Table>
std::vector<int32_t> widened(const void* table, Copier& copy) {
  const auto values = copy(static_cast<const Table*>(table)->values());
  return {values.begin(), values.end()};
}

std::vector<int32_t> decodeIndices(schema::SparseIndexVector type, const void* table,
                                   Copier& copy) {
  if (!table) return {};
  switch (type) {
    case schema::SparseIndexVector_Int32Vector:
      return widened<schema::Int32Vector>(table, copy);
    case schema::SparseIndexVector_Uint16Vector:
      return widened<schema::Uint16Vector>(table, copy);
    case schema::SparseIndexVector_Uint8Vector:
      return widened<schema::Uint8Vector>(table, copy);
    default:
      fail("unknown kind of sparse indices");
  }
}

tfl::Sparsity::Dimension decodeDimension(const schema::DimensionMetadata& dimension, Copier& copy) {
  return {dimension.format() != schema::DimensionType_DENSE, dimension.dense_size(),
          decodeIndices(dimension.array_segments_type(), dimension.array_segments(), copy),
          decodeIndices(dimension.array_indices_type(), dimension.array_indices(), copy)};
}

StoredQuantization decodeQuantization(const schema::QuantizationParameters& table, Copier& copy) {
  StoredQuantization stored = {copy(table.min()), copy(table.max()), table.quantized_dimension(),
                               copy(table.scale()), copy(table.zero_point())};
  stored.hasEmptyScales = table.scale() && stored.scales.empty();
  if (const schema::CustomQuantization* custom = table.details_as_CustomQuantization()) {
    const std::vector<uint8_t> bytes = copy(custom->custom());
    stored.custom.emplace(bytes.begin(), bytes.end());
  } else if (const schema::BlockwiseQuantization* blocks =
                 table.details_as_BlockwiseQuantization()) {
    stored.blocks = {blocks->scales(), blocks->zero_points(), blocks->block_size()};
  } else if (table.details_type() > schema::QuantizationDetails_MAX) {
    fail("unknown kind of quantization: the file is of a newer format");
  }
  return stored;
}

class Decoder {
 public:
  Decoder(Context& context, const Buffer& file)
      : context_(context), file_(file), copy_(file.size()) {}

  Model decode(const schema::Model& root) {
    model_.description = fb::GetStringView(root.description());
    model_.codes = decodeEach(root.operator_codes(), decodeCode);
    model_.buffers = decodeEach(root.buffers(), [&](const schema::Buffer& buffer) {
      return bytes(buffer.data(), buffer.offset(), buffer.size());
    });
    if (model_.buffers.empty()) model_.buffers.emplace_back();
    model_.buffers.front() = Buffer();
    model_.subgraphs =
        decodeEach(root.subgraphs(), [&](const auto& table) { return decodeSubgraph(table); });
    if (model_.subgraphs.empty()) fail("the file has no subgraph");
    model_.metadata = decodeEach(root.metadata(), [&](const schema::Metadata& entry) {
      checkIndex(entry.buffer(), model_.buffers.size(), "buffer");
      copy_.count(model_.buffers[entry.buffer()].size());
      return Metadata{fb::GetStringView(entry.name()), model_.buffers[entry.buffer()]};
    });
    model_.signatures = decodeEach(root.signature_defs(),
                                   [&](const auto& table) { return decodeSignature(table); });
    return std::move(model_);
  }

 private:
  // From within the FlatBuffer, or from behind it. Offsets 0 and 1 mean that there is none.
  Buffer bytes(const fb::Vector<uint8_t>* vector, uint64_t offset, uint64_t size) const {
    if (offset > 1) {
      if (offset > file_.size() || size > file_.size() - offset) {
        fail("the .tflite file is truncated: a buffer lies past its end");
      }
      return file_.slice(offset, size);
    }
    if (!vector) return {};
    return file_.slice({reinterpret_cast<const char*>(vector->data()), vector->size()});
  }

  void decodeType(const schema::Tensor& tensor, TensorEntry& entry) {
    refuseNewerFields(&tensor, schema::TensorTypeTable()->num_elems, "Tensor");
    entry.type = Type::scalar(context_, dtypeOf(tensor.type()));
    if (entry.type.dtype() == DType::Variant) {
      const Types subtypes = decodeEach(tensor.variant_tensors(), [&](const auto& subtype) {
        return tensorOfSizes(Type::scalar(context_, dtypeOf(subtype.type())),
                             copy_(subtype.shape()), subtype.has_rank());
      });
      entry.type = Type::handle(context_, DType::Variant, subtypes);
    }
    takeShape(entry, {copy_(tensor.shape()), copy_(tensor.shape_signature())}, tensor.has_rank(),
              /*isConstant=*/!model_.buffers[tensor.buffer()].empty());
    if (tensor.quantization()) {
      takeQuantization(entry, decodeQuantization(*tensor.quantization(), copy_));
    }
  }

  TensorEntry decodeTensor(const schema::Tensor& tensor) {
    checkIndex(tensor.buffer(), model_.buffers.size(), "buffer");
    TensorEntry entry;
    entry.name = fb::GetStringView(tensor.name());
    copy_.count(entry.name.size());
    entry.buffer = tensor.buffer();
    entry.isVariable = tensor.is_variable();
    try {
      decodeType(tensor, entry);
    } catch (const Error& error) {
      fail("tensor '{}': {}", entry.name, error.what());
    }
    if (const schema::SparsityParameters* sparsity = tensor.sparsity()) {
      const auto decode = [&](const auto& dimension) { return decodeDimension(dimension, copy_); };
      entry.sparsity = std::make_shared<tfl::Sparsity>(
          tfl::Sparsity{copy_(sparsity->traversal_order()), copy_(sparsity->block_map()),
                        decodeEach(sparsity->dim_metadata(), decode)});
    }
    return entry;
  }

  TensorIndices tensorIndices(const fb::Vector<int32_t>* vector, const Subgraph& subgraph,
                              bool mayOmit = false) {
    const TensorIndices indices = copy_(vector);
    for (const int32_t index : indices) {
      if (index != kOmitted || !mayOmit) checkIndex(index, subgraph.tensors.size(), "tensor");
    }
    return indices;
  }

  OperatorEntry decodeOperator(const schema::Operator& op, const Subgraph& subgraph) {
    checkIndex(op.opcode_index(), model_.codes.size(), "operator code");
    OperatorEntry entry;
    entry.code = op.opcode_index();
    entry.inputs = tensorIndices(op.inputs(), subgraph, /*mayOmit=*/true);
    entry.outputs = tensorIndices(op.outputs(), subgraph);
    entry.intermediates = tensorIndices(op.intermediates(), subgraph);
    entry.customOptions = bytes(op.custom_options(), op.large_custom_options_offset(),
                                op.large_custom_options_size());
    entry.debugIndex = op.debug_metadata_index();
    const bool isInSecond = op.builtin_options_2_type() != schema::BuiltinOptions2_NONE;
    const OptionsTable table = {
        isInSecond ? uint8_t{op.builtin_options_2_type()} : uint8_t{op.builtin_options_type()},
        isInSecond};
    const void* fields = isInSecond ? op.builtin_options_2() : op.builtin_options();
    if (fields && !table.name().empty()) {
      entry.optionsTable = table.name();
      entry.options = decodeOptions(context_, table, static_cast<const fb::Table*>(fields));
    }
    copy_.count(entry.customOptions.size());
    for (const auto& [name, value] : entry.options) {
      copy_.count(value.items().size() * sizeof(int32_t) + value.string().size());
    }
    return entry;
  }

  Subgraph decodeSubgraph(const schema::SubGraph& table) {
    Subgraph subgraph;
    subgraph.name = fb::GetStringView(table.name());
    subgraph.tensors =
        decodeEach(table.tensors(), [&](const auto& tensor) { return decodeTensor(tensor); });
    for (const TensorEntry& tensor : subgraph.tensors) {
      if (!tensor.quantization || !tensor.quantization->blocks) continue;
      const auto [scales, zeroPoints, size] = *tensor.quantization->blocks;
      checkIndex(scales, subgraph.tensors.size(), "tensor");
      if (zeroPoints != kOmitted) checkIndex(zeroPoints, subgraph.tensors.size(), "tensor");
    }
    subgraph.debugIndex = table.debug_metadata_index();
    subgraph.inputs = tensorIndices(table.inputs(), subgraph);
    subgraph.outputs = tensorIndices(table.outputs(), subgraph);
    subgraph.operators =
        decodeEach(table.operators(), [&](const auto& op) { return decodeOperator(op, subgraph); });
    return subgraph;
  }

  Signature decodeSignature(const schema::SignatureDef& table) {
    checkIndex(table.subgraph_index(), model_.subgraphs.size(), "subgraph");
    const auto decodeName = [&](const schema::TensorMap& name) {
      checkIndex(name.tensor_index(), model_.subgraphs[table.subgraph_index()].tensors.size(),
                 "tensor");
      copy_.count(fb::GetStringView(name.name()).size());
      return Signature::Names::value_type(fb::GetStringView(name.name()), name.tensor_index());
    };
    return {fb::GetStringView(table.signature_key()), table.subgraph_index(),
            decodeEach(table.inputs(), decodeName), decodeEach(table.outputs(), decodeName)};
  }

  Context& context_;
  const Buffer& file_;
  Copier copy_;
  Model model_;
};

// A comma, a space and the digits.
struct ListedByte {
  char text[7];
  uint8_t size;
};

constexpr std::array<ListedByte, 256> kListedBytes = [] {
  std::array<ListedByte, 256> all{};
  for (int byte = 0; byte < 256; ++byte) {
    all[byte] = {", ", static_cast<uint8_t>(byte < 10 ? 3 : byte < 100 ? 4 : 5)};
    for (int at = all[byte].size, rest = byte; at-- > 2; rest /= 10) {
      all[byte].text[at] = static_cast<char>('0' + rest % 10);
    }
  }
  return all;
}();

// FlatBuffers' own listing, which it hands on in pieces so that a large file's is never held whole.
class Listing : public fb::ToStringVisitor {
 public:
  explicit Listing(Output& output)
      : ToStringVisitor("\n", /*quotes=*/false, "  ", /*vdelimited=*/false), output_(output) {}

  void Element(size_t index, fb::ElementaryType type, const fb::TypeTable* table,
               const uint8_t* value) override {
    isAmongBytes_ = type == fb::ET_UCHAR && !table && index > 0;
    if (isAmongBytes_) return;
    flush();
    ToStringVisitor::Element(index, type, table, value);
  }

  // Nearly all of a file is weights, and FlatBuffers takes a string stream for each number.
  void UChar(uint8_t byte, const char* name) override {
    if (!std::exchange(isAmongBytes_, false)) return ToStringVisitor::UChar(byte, name);
    if (!s.empty()) flush();
    const ListedByte* listed = kListedBytes.data() + byte;
    output_.writeShort([listed](char* out) {
      std::memcpy(out, listed, sizeof(ListedByte));
      return out + listed->size;
    });
  }

  // The verifier skips a union's value if its type is NONE, but the walk would follow it.
  void Field(size_t index, size_t setIndex, fb::ElementaryType type, bool isVector,
             const fb::TypeTable* table, const char* name, const uint8_t* value) override {
    const bool isUnion = type == fb::ET_SEQUENCE && table->st == fb::ST_UNION;
    if (isUnion && value && !unionHasType_) fail("the .tflite file is truncated or damaged");
    unionHasType_ = type == fb::ET_UTYPE && value && *value != 0;
    ToStringVisitor::Field(index, setIndex, type, isVector, table, name, value);
  }

  void flush() {
    output_.write(s);
    s.clear();
  }

 private:
  Output& output_;
  bool isAmongBytes_ = false;
  bool unionHasType_ = false;  // by the field before
};

}  // namespace

bool isTfliteFile(std::string_view bytes) {
  return bytes.size() >= 8 && schema::ModelBufferHasIdentifier(bytes.data());
}

Model decode(Context& context, const Buffer& file) {
  return Decoder(context, file).decode(verifiedRoot(file));
}

void dump(const Buffer& file, Output& output) {
  verifiedRoot(file);
  Listing listing(output);
  fb::IterateFlatBuffer(reinterpret_cast<const uint8_t*>(file.data()), schema::ModelTypeTable(),
                        &listing);
  listing.flush();
  output.write('\n');
}

}  // namespace mini::tflite
