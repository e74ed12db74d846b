// Shares equal buffers, counts the uses of operator codes, and keeps names unique.
#include "importers/tflite/model_builder.h"

#include "dialects/tfl/runtime.h"

namespace mini::tflite {
namespace {

// Once so many buffers agree in their samples, as one-hot vectors do, the rest are hashed whole.
constexpr size_t kMostLookalikes = 4;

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
  uint64_t hash = mayShare ? hashCombine(bytes.size(), bytes.sampledHash()) : 0;
  for (int round = 0; round < 2 && mayShare && !bytes.empty(); ++round) {
    if (round > 0) hash = hashCombine(hash, hashBytes(bytes.computed().view()));
    std::vector<uint32_t>& lookalikes = buffersByHash_[hash];
    for (const uint32_t earlier : lookalikes) {
      if (model_.buffers[earlier].sameBytes(bytes)) return earlier;
    }
    if (lookalikes.size() == kMostLookalikes) continue;
    lookalikes.push_back(index);
    break;
  }
  model_.buffers.back() = bytes;
  return index;
}

uint32_t ModelBuilder::use(HashMap<std::string_view, uint32_t>& indices, std::string_view key,
                           const OperatorCode& code) {
  if (indices.insert(key, static_cast<uint32_t>(model_.codes.size()))) {
    model_.codes.push_back(code);
    codeUses_.push_back(0);
  }
  const uint32_t index = indices.lookup(key);
  model_.codes[index].version = std::max(model_.codes[index].version, code.version);
  ++codeUses_[index];
  return index;
}

uint32_t ModelBuilder::useBuiltin(std::string_view name, int version) {
  return use(builtinCodes_, name, {.builtin = name, .version = version});
}

uint32_t ModelBuilder::useCustom(std::string_view code, int version) {
  const std::string_view key = context_.identifier(fmt::format("{} {}", code, version)).text();
  return use(customCodes_, key, {kCustomCode, key.substr(0, code.size()), version});
}

void ModelBuilder::restoreVersions(Attribute versions) {
  if (!versions) return;
  const bool hasTarget = !context_.extension<tfl::TargetRuntime>().isDefault();
  for (OperatorCode& code : model_.codes) {
    const Attribute pair = versions.get(Identifier::borrow(code.builtin));
    const Dims givenAndNeeded = pair ? pair.ints() : Dims();
    if (givenAndNeeded.size() != 2 || givenAndNeeded[1] != code.version) continue;
    // The target is known to have only the version that is needed.
    if (hasTarget && givenAndNeeded[0] > code.version) continue;
    code.version = static_cast<int>(givenAndNeeded[0]);
  }
}

void ModelBuilder::needElements(Type type) {
  if (neededDTypes_ & bitOf(type.dtype())) return;
  neededDTypes_ |= bitOf(type.dtype());
  const RuntimeVersion since = tfl::oldestRuntimeFor(type.dtype());
  const tfl::TargetRuntime& target = context_.extension<tfl::TargetRuntime>();
  if (target.isOlderThan(since)) {
    fail("{} cannot load a tensor of {}, which needs TFLite {}.{}", target.text(), type.element(),
         since.major, since.minor);
  }
  needRuntime(since);
}

void ModelBuilder::needBufferOffsets() {
  const RuntimeVersion since = tfl::kBufferOffsetsSince;
  const tfl::TargetRuntime& target = context_.extension<tfl::TargetRuntime>();
  if (target.isMicro() || target.isOlderThan(since)) {
    fail("{} cannot load a model of over 2 GB, which needs TFLite {}.{}", target.text(),
         since.major, since.minor);
  }
  needRuntime(since);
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
  for (size_t i = 0; i < model_.codes.size(); ++i) {
    const OperatorCode& code = model_.codes[i];
    const size_t count = codeUses_[i];
    const bool isCustom = code.builtin == kCustomCode;
    summary.operators.push_back(
        {std::string(isCustom ? code.custom : code.builtin), isCustom, code.version, count});
    summary.operatorCount += count;
  }
  if (oldest_) summary.oldestRuntime = oldest_.text();
  for (const Subgraph& subgraph : model_.subgraphs) {
    for (const TensorEntry& tensor : subgraph.tensors)
      summary.keepsRecurrentState |= tensor.isVariable;
  }
  return summary;
}

}  // namespace mini::tflite
