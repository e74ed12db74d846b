// Typed views of one MetaGraphDef of a SavedModel. Everything here throws an Error.
#pragma once

#include "importers/graphdef/messages.h"
#include "importers/saved_model/model_directory.h"

namespace mini::saved_model {

// Whether `a` comes first when runs of digits count as numbers: "x2" before "x10".
bool isNaturallyBefore(std::string_view a, std::string_view b);

// An input or an output of a signature. The components of a sparse or ragged `x` are `x`, `x_1`,
// ...
struct TensorInfo {
  std::string publicName;
  std::string_view tensorName;
  int64_t dataType = 0;  // zero if it is not given
  std::optional<Dims> shape;
  std::string_view composite;  // the name of the whole, if this is a component
};

// A name that an earlier tensor has gets a number: "x_1", "x_2".
void makeNamesUnique(std::vector<TensorInfo>& infos);
// In natural order.
void sortByPublicName(std::vector<TensorInfo>& infos);

struct Signature {
  std::string_view key;
  // In the natural order of their public names.
  std::vector<TensorInfo> inputs;
  std::vector<TensorInfo> outputs;
};

struct AssetFile {
  std::string_view tensorName;  // which is fed the file's path
  std::string_view fileName;    // within assets/

  std::string path() const { return fmt::format("assets/{}", fileName); }
};

class MetaGraph {
 public:
  // `tags` are as in SignatureSelection.
  MetaGraph(const std::string& path, Span<std::string> tags);

  const ModelDirectory& directory() const { return directory_; }
  const graphdef::GraphDef& graph() const { return graph_; }

  bool hasSignatures() const;
  // No keys mean all: "serving_default" first, then in natural order.
  std::vector<Signature> signatures(Span<std::string> keys) const;
  std::vector<AssetFile> assets() const;
  // The names of nodes and tensors, and a SavedObjectGraph. Each is empty if there is none.
  std::string_view initOp() const;
  std::string_view restoreOp() const;
  std::string_view checkpointPathTensor() const;
  std::string_view objectGraph() const;

 private:
  // The values of a collection, whose kind is one of CollectionDef's fields.
  std::vector<std::string_view> collection(std::string_view name, uint32_t kind) const;

  ModelDirectory directory_;
  Buffer file_;
  std::string_view message_;
  graphdef::GraphDef graph_;
};

}  // namespace mini::saved_model
