// Chooses a meta graph by its tags, and reads its signatures, assets and special ops.
#include "importers/saved_model/meta_graph.h"

#include "ir/support/hash.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::saved_model {
namespace {

// Field numbers, as in saved_model.proto.
constexpr uint32_t kMetaGraphs = 2;
enum MetaGraphField : uint32_t {
  kMetaInfo = 1,
  kGraph,
  kSaver,
  kCollections,
  kSignatures,
  kAssets,
  kObjectGraph,
};
constexpr uint32_t kTags = 4;
enum SaverField : uint32_t { kFilenameTensor = 1, kRestoreOpName = 3 };
enum CollectionField : uint32_t { kNodeList = 1, kAnyList = 5 };
constexpr uint32_t kListValues = 1;
constexpr uint32_t kAnyValue = 2;
enum SignatureField : uint32_t { kInputs = 1, kOutputs };
enum TensorInfoField : uint32_t { kTensorName = 1, kTensorType, kTensorShape, kSparse, kComposite };
enum SparseField : uint32_t { kValues = 1, kIndices, kDenseShape };
constexpr uint32_t kComponents = 2;
enum AssetField : uint32_t { kAssetTensor = 1, kAssetFileName };

constexpr std::string_view kInitSignature = "__saved_model_init_op";
constexpr std::string_view kTrainSignature = "__saved_model_train_op";
constexpr std::string_view kDefaultSignature = "serving_default";

// "{gpu,serve}": sorted, and each tag once.
std::string describeTags(std::vector<std::string> tags) {
  std::sort(tags.begin(), tags.end());
  tags.erase(std::unique(tags.begin(), tags.end()), tags.end());
  return fmt::format("{{{}}}", join(tags, ","));
}

std::string_view chooseMetaGraph(std::string_view model, Span<std::string> tags) {
  const std::vector<std::string_view> metaGraphs = wire::findAll(model, kMetaGraphs);
  if (metaGraphs.empty()) fail("the SavedModel has no meta graph");
  const bool isBlank = tags.size() == 1 && tags.front().empty();
  std::vector<std::string> wanted = {describeTags(tags.toVector())};
  if (tags.empty()) wanted = {"{serve}", "{}"};
  if (isBlank) wanted = {"{}", "{serve}"};
  if ((tags.empty() || isBlank) && metaGraphs.size() == 1) return metaGraphs.front();
  std::vector<std::string> present;
  for (const std::string_view metaGraph : metaGraphs) {
    const auto own = wire::findAll(wire::find(metaGraph, kMetaInfo).bytes, kTags);
    present.push_back(describeTags({own.begin(), own.end()}));
  }
  for (const std::string& set : wanted) {
    const auto found = std::find(present.begin(), present.end(), set);
    if (found != present.end()) return metaGraphs[found - present.begin()];
  }
  fail("no meta graph has the tags {}; the model has {}", wanted.front(), join(present));
}

void readComponents(std::string_view name, std::string_view message, int depth,
                    std::vector<TensorInfo>& infos) {
  if (depth > limits::kNesting) fail("the tensor '{}' of a signature is nested too deeply", name);
  if (const wire::Field sparse = wire::find(message, kSparse)) {
    for (const SparseField part : {kIndices, kValues, kDenseShape}) {
      infos.push_back({std::string(name), wire::find(sparse.bytes, part).bytes, 0, {}, name});
    }
  } else if (const wire::Field composite = wire::find(message, kComposite)) {
    for (const std::string_view component : wire::findAll(composite.bytes, kComponents)) {
      readComponents(name, component, depth + 1, infos);
    }
  } else {
    const wire::Field shape = wire::find(message, kTensorShape);
    infos.push_back({std::string(name), wire::find(message, kTensorName).bytes,
                     wire::find(message, kTensorType).integer(),
                     shape ? graphdef::readShape(shape.bytes) : std::nullopt,
                     depth > 0 ? name : ""});
  }
}

std::vector<TensorInfo> readTensorInfos(const wire::Entry& signature, uint32_t field) {
  std::vector<TensorInfo> infos;
  for (const auto& [name, message] : wire::readMap(signature.value, field)) {
    readComponents(name, message, 0, infos);
  }
  makeNamesUnique(infos);
  sortByPublicName(infos);
  return infos;
}

std::vector<wire::Entry> callableSignatures(std::string_view metaGraph) {
  std::vector<wire::Entry> entries = wire::readMap(metaGraph, kSignatures);
  std::erase_if(entries, [](const wire::Entry& entry) {
    return entry.key == kInitSignature || entry.key == kTrainSignature;
  });
  std::stable_sort(entries.begin(), entries.end(), [](const wire::Entry& a, const wire::Entry& b) {
    if (b.key == kDefaultSignature) return false;
    return a.key == kDefaultSignature || isNaturallyBefore(a.key, b.key);
  });
  return entries;
}

std::string_view lookup(Span<wire::Entry> map, std::string_view key) {
  for (const wire::Entry& entry : map) {
    if (entry.key == key) return entry.value;
  }
  return "";
}

bool isDigit(char c) { return c >= '0' && c <= '9'; }

// Removes the digits at the front, and returns them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
  while (text.starts_with('0')) text.remove_prefix(1);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

}  // namespace

bool isNaturallyBefore(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    if (isDigit(a[0]) && isDigit(b[0])) {
      const std::string_view x = takeNumber(a);
      const std::string_view y = takeNumber(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
      continue;
    }
    if (a[0] != b[0]) return a < b;
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  return !b.empty();
}

void makeNamesUnique(std::vector<TensorInfo>& infos) {
  std::map<std::string, size_t> uses;
  for (const TensorInfo& info : infos) uses[info.publicName] = 0;
  for (TensorInfo& info : infos) {
    size_t& count = uses[info.publicName];
    if (count++ == 0) continue;
    const auto numbered = [&] { return fmt::format("{}_{}", info.publicName, count - 1); };
    while (uses.contains(numbered())) ++count;
    info.publicName = numbered();
    uses[info.publicName] = 1;
  }
}

void sortByPublicName(std::vector<TensorInfo>& infos) {
  std::stable_sort(infos.begin(), infos.end(), [](const TensorInfo& a, const TensorInfo& b) {
    return isNaturallyBefore(a.publicName, b.publicName);
  });
}

MetaGraph::MetaGraph(const std::string& path, Span<std::string> tags)
    : directory_(path), file_(directory_.readMessage()) {
  try {
    message_ = chooseMetaGraph(file_.view(), tags);
    const wire::Field graph = wire::find(message_, kGraph);
    if (graph.bytes.empty()) fail("the meta graph has no graph");
    graph_ = graphdef::GraphDef(file_.slice(graph.bytes));
  } catch (const wire::Malformed& error) {
    fail("saved_model.pb is damaged, or is no SavedModel: {}", error.what());
  }
}

bool MetaGraph::hasSignatures() const { return !callableSignatures(message_).empty(); }

std::vector<Signature> MetaGraph::signatures(Span<std::string> keys) const {
  const std::vector<wire::Entry> entries = callableSignatures(message_);
  std::vector<std::string> present;
  for (const wire::Entry& entry : entries) present.emplace_back(entry.key);
  if (present.empty()) {
    fail(
        "the model has no signature; export it with model.export(DIR), or with "
        "tf.saved_model.save(model, DIR, signatures=...)");
  }
  HashMap<std::string_view, const wire::Entry*> byKey;
  for (const wire::Entry& entry : entries) byKey[entry.key] = &entry;
  HashSet<std::string_view> taken;
  std::vector<Signature> signatures;
  for (const std::string& key : keys.empty() ? Span<std::string>(present) : keys) {
    if (!byKey.contains(key)) {
      fail("there is no signature '{}'; the model has '{}'", key, join(present, "', '"));
    }
    if (!taken.insert(key)) continue;
    const wire::Entry& entry = *byKey.lookup(key);
    signatures.push_back(
        {entry.key, readTensorInfos(entry, kInputs), readTensorInfos(entry, kOutputs)});
  }
  return signatures;
}

std::vector<AssetFile> MetaGraph::assets() const {
  std::vector<std::string_view> messages = wire::findAll(message_, kAssets);
  if (messages.empty()) {
    for (const std::string_view any : collection("saved_model_assets", kAnyList)) {
      messages.push_back(wire::find(any, kAnyValue).bytes);
    }
  }
  std::vector<AssetFile> assets;
  for (const std::string_view message : messages) {
    assets.push_back({wire::find(wire::find(message, kAssetTensor).bytes, kTensorName).bytes,
                      wire::find(message, kAssetFileName).bytes});
  }
  return assets;
}

std::string_view MetaGraph::initOp() const {
  const std::string_view signature = lookup(wire::readMap(message_, kSignatures), kInitSignature);
  const std::string_view output = lookup(wire::readMap(signature, kOutputs), kInitSignature);
  if (!output.empty()) return wire::find(output, kTensorName).bytes;
  for (const std::string_view name : {"saved_model_main_op", "legacy_init_op"}) {
    const std::vector<std::string_view> nodes = collection(name, kNodeList);
    if (nodes.size() > 1) fail("the collection '{}' must name exactly one op", name);
    if (!nodes.empty()) return nodes.front();
  }
  return "";
}

std::string_view MetaGraph::restoreOp() const {
  return wire::find(wire::find(message_, kSaver).bytes, kRestoreOpName).bytes;
}

std::string_view MetaGraph::checkpointPathTensor() const {
  return wire::find(wire::find(message_, kSaver).bytes, kFilenameTensor).bytes;
}

std::string_view MetaGraph::objectGraph() const { return wire::find(message_, kObjectGraph).bytes; }

std::vector<std::string_view> MetaGraph::collection(std::string_view name, uint32_t kind) const {
  const std::string_view collection = lookup(wire::readMap(message_, kCollections), name);
  return wire::findAll(wire::find(collection, kind).bytes, kListValues);
}

}  // namespace mini::saved_model
