// Builds a module from the parts of a meta graph that TensorFlow's loader and its callers run:
// signatures, the init op and the restore op. Everything here throws an Error.
#pragma once

#include "importers/graphdef/import.h"
#include "importers/saved_model/meta_graph.h"

namespace mini::saved_model {

class SignatureModule {
 public:
  SignatureModule(Context& context, const MetaGraph& model, graphdef::ImportOptions options);

  Operation& module() const { return importer_.module(); }
  graphdef::Importer& importer() { return importer_; }

  // An exported function.
  Function addSignature(const Signature& signature);
  // The same, with public names for its tensors, and last arguments that are bound to the assets.
  // An input without a shape has that of its node.
  void addSignatureToConvert(const Signature& signature);
  // Session initializers, whose arguments are bound to assets. Nothing if the model has no such op.
  void addInitOp();
  void addRestoreOp();

 private:
  struct BoundAsset {
    std::string_view tensorName;
    Operation* symbol;
  };

  Function importSignature(const Signature& signature, graphdef::Feed::Shape whenUnranked,
                           Span<BoundAsset> assets);
  // Returns the attributes of the arguments that it adds.
  std::vector<Attribute> feedAssets(graphdef::Interface& interface, Span<BoundAsset> assets) const;
  void addInitializer(std::string_view node, std::string_view type, Span<BoundAsset> assets);
  const std::vector<BoundAsset>& assetFiles();

  Context& context_;
  const MetaGraph& model_;
  graphdef::Importer importer_;
  std::optional<std::vector<BoundAsset>> assetFiles_;
};

// Exports the function under the signature's key, with its public names as index paths. `bindings`
// are the attributes of any further arguments.
void exportAs(Function function, const Signature& signature, Span<Attribute> bindings = {});
// Puts the public names into `tf.entry_function`, which a .tflite file names its tensors after.
void nameTensorsPublicly(Function function, const Signature& signature);
std::string publicNames(Span<TensorInfo> infos, std::string_view separator);

Operation& createCall(Builder& builder, Function callee, Span<Value> operands);

// Adds a tf_saved_model.asset to the module, under a free name.
Operation& addAsset(SymbolTable& symbols, std::string_view name, std::string_view relativePath);

// Each run of an op that makes an anonymous table makes another, which lacks what the initializer
// gave to the first. This turns those of the function into tables that are known by their nodes.
void shareAnonymousTables(Function function);

// A variable or a table without a shared name is known by its node. This gives each its node's
// name, so that functions which were imported apart agree on which one is meant.
void nameResourcesAfterNodes(Operation& module);

// Runs an import, and reports what it throws as an error in the model at `path`. Null if it failed.
Operation* reportingImportErrors(Context& context, const std::string& path,
                                 FunctionRef<Operation*()> import);

}  // namespace mini::saved_model
