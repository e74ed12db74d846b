// Shares equal buffers, counts the uses of operator codes, and keeps names unique.
#include "importers/tflite/model_builder.h"

namespace mini::tflite {
namespace {

// Many buffers with one sampled hash would make the search for an equal one quadratic.
constexpr size_t kMaxLookalikes = 32;

}  // namespace

ModelBuilder::ModelBuilder(Context& context, Span<Function> functions, const WriteOptions& options)
    : context_(context), options_(options) {
  model_.buffers.emplace_back();
  model_.subgraphs.reserve(functions.size());
  for (size_t i = 0; i < functions.size(); ++i) {
    subgraphIndices_.insert(functions[i].name(), static_cast<int32_t>(i));
  }
}

int32_t ModelBuilder::subgraphIndex(std::string_view function) const {
  const int32_t* index = subgraphIndices_.find(function);
  if (!index) fail("there is no function '{}' with a body", function);
  return *index;
}

uint32_t ModelBuilder::addBuffer(const Buffer& bytes, bool mayShare) {
  const auto index = static_cast<uint32_t>(model_.buffers.size());
  model_.buffers.emplace_back();
  if (mayShare && !bytes.empty()) {
    std::vector<uint32_t>& lookalikes =
        buffersByHash_[hashCombine(bytes.size(), bytes.sampledHash())];
    for (const uint32_t earlier : lookalikes) {
      if (model_.buffers[earlier].sameBytes(bytes)) return earlier;
    }
    if (lookalikes.size() < kMaxLookalikes) lookalikes.push_back(index);
  }
  model_.buffers.back() = bytes;
  return index;
}

uint32_t ModelBuilder::use(HashMap<std::string_view, uint32_t>& indices, std::string_view key,
                           const OperatorCode& code, RuntimeVersion since) {
  if (indices.insert(key, static_cast<uint32_t>(model_.codes.size()))) {
    model_.codes.push_back(code);
    codeUses_.push_back({since});
  }
  const uint32_t index = indices.lookup(key);
  if (code.version > model_.codes[index].version) {
    model_.codes[index].version = code.version;
    codeUses_[index].since = since;
  }
  ++codeUses_[index].count;
  return index;
}

uint32_t ModelBuilder::useBuiltin(const RuntimeDef& builtin, const VersionRule& version) {
  return use(builtinCodes_, builtin.builtin,
             {.builtin = builtin.builtin, .version = version.number}, version.since);
}

uint32_t ModelBuilder::useCustom(std::string_view code) {
  const std::string_view kept = context_.identifier(code).text();
  return use(customCodes_, kept, {.builtin = kCustomCode, .custom = kept}, {});
}

std::string_view ModelBuilder::reserveName(std::string_view name) {
  const std::string_view kept = context_.arena().copy(name);
  lastSuffixes_.insert(kept);
  return kept;
}

std::string_view ModelBuilder::uniqueName(std::string_view name) {
  uint32_t* lastSuffix = lastSuffixes_.find(name);
  if (!lastSuffix) return reserveName(name);
  std::string numbered;
  do {
    numbered = fmt::format("{}{}", name, ++*lastSuffix);
  } while (lastSuffixes_.contains(numbered));
  return reserveName(numbered);
}

WriteSummary ModelBuilder::summary() const {
  WriteSummary summary;
  RuntimeVersion oldest;
  for (size_t i = 0; i < model_.codes.size(); ++i) {
    const OperatorCode& code = model_.codes[i];
    const auto& [since, count] = codeUses_[i];
    const bool isCustom = code.builtin == kCustomCode;
    summary.operators.push_back(
        {std::string(isCustom ? code.custom : code.builtin), isCustom, code.version, count});
    summary.operatorCount += count;
    oldest = std::max(oldest, since);
  }
  if (oldest) summary.oldestRuntime = oldest.text();
  for (const Subgraph& subgraph : model_.subgraphs) {
    for (const TensorEntry& tensor : subgraph.tensors)
      summary.keepsRecurrentState |= tensor.isVariable;
  }
  return summary;
}

}  // namespace mini::tflite
