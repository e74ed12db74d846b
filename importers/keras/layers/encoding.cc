// Layers that turn numbers and words into indices, and indices into vectors.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

// The indices as `output_mode` wants them, out of `depth` possible ones.
Term encode(const Call& call, Term indices, int64_t depth, std::string_view mode) {
  TensorBuilder& make = call.make;
  if (call["sparse"].flag()) fail("gives a sparse tensor");
  if (mode == "int") return indices.cast(call.layer.isKeras3 ? DType::I32 : DType::I64);
  if (!hasWord("one_hot multi_hot binary count", mode)) fail("has the output_mode '{}'", mode);
  if (indices.type().rank() == 0) indices = call.term(make.expandDims(indices, 0));
  const int64_t last = indices.type().rank() - 1;
  // A last axis of size 1 becomes the vector.
  if (mode == "one_hot" && last > 0 && indices.type().dim(last) == 1) {
    indices = call.term(make.squeeze(indices, last));
  }
  const Values operands = {indices.cast(DType::I32), make.scalar(static_cast<double>(depth)),
                           make.scalar(1, DType::F32), make.scalar(0, DType::F32)};
  const Term vectors = call.apply(tf::OneHot, operands);
  if (mode == "one_hot") return vectors;
  return call.term(make.reduce(mode == "count" ? tf::Sum : tf::Max, vectors, {last}, false));
}

void buildCategoryEncoding(Call& call) {
  const int64_t depth = call["num_tokens"].integers(1, 1).front();
  call.give(encode(call, call.input(), depth, call["output_mode"].string("multi_hot")));
}

void buildDiscretization(Call& call) {
  if (call["bin_boundaries"].isNull()) fail("has no bin_boundaries in its config");
  std::vector<Attribute> bounds;
  for (const Json& bound : call["bin_boundaries"].items())
    bounds.push_back(call.builder.f32(bound.number()));
  const Term x = call.input();
  const Value bins = call.builder.build(tf::Bucketize, {x}, x.type().withElement(DType::I32),
                                        {{attr::boundaries, call.builder.array(bounds)}});
  call.give(
      encode(call, call.term(bins), std::ssize(bounds) + 1, call["output_mode"].string("int")));
}

// Numbers too are kept as their text.
std::string tokenText(const Json& token) {
  return token.is(Json::Kind::String) ? std::string(token.string())
                                      : std::to_string(token.integer());
}

// Without the tokens for masks and for unknown words, with which it may start.
std::vector<std::string> vocabularyOf(const Call& call) {
  std::vector<std::string> words;
  for (const Json& word : call["vocabulary"].items()) words.push_back(tokenText(word));
  for (std::string_view rest = call.layer.vocabulary.view(); !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    words.emplace_back(line);
  }
  if (words.empty()) fail("the file lacks its vocabulary; save the model as a .keras file");
  const auto isSpecial = [&](const std::string& word) {
    const Json& mask = call["mask_token"];
    return word == tokenText(call["oov_token"]) || (!mask.isNull() && word == tokenText(mask));
  };
  words.erase(words.begin(), std::ranges::find_if_not(words, isSpecial));
  return words;
}

Tensor tokenTensor(Span<std::string> tokens, DType dtype) {
  const Dims shape = {std::ssize(tokens)};
  if (dtype == DType::String) {
    return Tensor::ofStrings(shape, std::vector<std::string_view>(tokens.begin(), tokens.end()));
  }
  Dims numbers;
  for (const std::string& token : tokens) {
    const std::optional<int64_t> number = parseInteger(token);
    if (!number) fail("its vocabulary has '{}', which is no integer", token);
    numbers.push_back(*number);
  }
  return Tensor::ofInts(dtype, shape, numbers);
}

Value tableHandle(Builder& builder, std::string_view name, DType keys) {
  return builder.build(tf::HashTableV2, {}, builder.tensorType({}, DType::Resource),
                       {{attr::shared_name, builder.string(name)},
                        {attr::key_dtype, Attribute::ofType(builder.scalarType(keys))},
                        {attr::value_dtype, Attribute::ofType(builder.scalarType(DType::I64))}});
}

// The indices are the mask's, if it has one, then those of unknown tokens, then the vocabulary's.
void buildLookup(Call& call) {
  const DType dtype = call.layer.className == "StringLookup" ? DType::String : DType::I64;
  const Term x = dtype == DType::String ? call.input() : call.input().cast(dtype);
  const std::string_view mode = call["output_mode"].string("int");
  const int64_t unknowns = call["num_oov_indices"].integers(1, 0, 1).front();
  const bool hashes = dtype == DType::String || call["oov_method"].string("") == "farmhash";
  if (call["invert"].flag() || (unknowns > 1 && hashes) || x.type().dtype() != dtype) {
    fail("is converted only from tokens to indices, and without hashing unknown tokens");
  }
  const bool hasMask = !call["mask_token"].isNull();
  const int64_t firstUnknown = hasMask && mode == "int";
  std::vector<std::string> tokens = vocabularyOf(call);
  const int64_t count = firstUnknown + unknowns + std::ssize(tokens);
  Dims indices = DimsRef(identityOrder(count)).last(tokens.size()).toVector();
  if (hasMask) {
    // In a vector, a mask has no place.
    tokens.push_back(tokenText(call["mask_token"]));
    indices.push_back(mode == "int" ? 0 : count + call["max_tokens"].integers(1, 0, 0).front());
  }

  const std::string name =
      fmt::format("{}table_{}", call.session.scope, call.session.initializers.size());
  call.session.initializers.emplace_back(
      [name, dtype, keys = tokenTensor(tokens, dtype), indices](Builder& builder) {
        TensorBuilder make = TensorBuilder::forTf(builder);
        const Values operands = {tableHandle(builder, name, dtype), make.constant(keys),
                                 make.ints(indices, DType::I64)};
        builder.create(tf::LookupTableImportV2, operands, {});
      });
  const Values operands = {
      tableHandle(call.builder, name, dtype), x,
      call.make.scalar(unknowns == 1 ? static_cast<double>(firstUnknown) : -1, DType::I64)};
  Term found = call.term(
      call.builder.build(tf::LookupTableFindV2, operands, x.type().withElement(DType::I64)));
  if (unknowns > 1) {
    const Term spread = x.apply(tf::FloorMod, x.constant(static_cast<double>(unknowns)));
    found = where(found.compare(tf::Less, 0), spread + static_cast<double>(firstUnknown), found);
  }
  const int64_t depth =
      call["pad_to_max_tokens"].flag() ? call["max_tokens"].integers(1, 1).front() : count;
  const Term y = mode == "int" ? found : encode(call, found, depth, mode);
  call.give(call.layer.isKeras3 ? y.cast(DType::I64) : y);
}

void declareLookup(Layer& layer) { layer.keepsVocabularyApart = layer["vocabulary"].isNull(); }

constexpr LayerKind kEncodingLayers[] = {
    {"IntegerLookup StringLookup", buildLookup,
     "max_tokens sparse vocabulary_size vocabulary_dtype encoding has_input_vocabulary oov_method "
     "salt",
     declareLookup},
    {"CategoryEncoding", buildCategoryEncoding, ""},
    {"Discretization", buildDiscretization, "num_bins epsilon"},
};

}  // namespace

Span<LayerKind> encodingLayers() { return kEncodingLayers; }

}  // namespace mini::keras
