// Imports each signature and initializer as the part of the graph that it depends on.
#include "importers/saved_model/signature_module.h"

#include "dialects/tf/data_types.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "importers/graphdef/attribute_names.h"
#include "importers/saved_model/object_values.h"
#include "ir/support/strings.h"
#include "ir/support/timing.h"
#include "passes/tf_saved_model/initializers.h"

namespace mini::saved_model {
namespace {

using namespace tf_saved_model;
using graphdef::Feed;

// The shared name by which TensorFlow marks a resource that is shared with nothing.
constexpr std::string_view kAnonymous = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";

graphdef::ImportOptions keepingFunctionNames(graphdef::ImportOptions options) {
  options.keepOriginalFunctionNames = true;
  return options;
}

std::vector<Attribute> indexPaths(const Builder& builder, Span<TensorInfo> infos) {
  std::vector<Attribute> dictionaries;
  for (const TensorInfo& info : infos) {
    dictionaries.push_back(
        builder.dictionary({{kIndexPath, builder.array({builder.string(info.publicName)})}}));
  }
  return dictionaries;
}

}  // namespace

SignatureModule::SignatureModule(Context& context, const MetaGraph& model,
                                 graphdef::ImportOptions options)
    : context_(context),
      model_(model),
      importer_(context, model.graph(), keepingFunctionNames(std::move(options))) {
  module().setAttr(kSemantics, Attribute::unit(context));
}

Function SignatureModule::addSignature(const Signature& signature) {
  return importSignature(signature, Feed::Shape::Unranked, {});
}

void SignatureModule::addSignatureToConvert(const Signature& signature) {
  std::vector<BoundAsset> assets = assetFiles();
  std::erase_if(assets, [&](const BoundAsset& asset) {
    const auto isAsset = [&](const TensorInfo& x) { return x.tensorName == asset.tensorName; };
    return std::any_of(signature.inputs.begin(), signature.inputs.end(), isAsset);
  });
  nameTensorsPublicly(importSignature(signature, Feed::Shape::OfNode, assets), signature);
}

Function SignatureModule::importSignature(const Signature& signature, Feed::Shape whenUnranked,
                                          Span<BoundAsset> assets) {
  graphdef::Interface interface { .prune = true };
  for (const TensorInfo& input : signature.inputs) {
    interface.feeds.push_back({
        .name = std::string(input.tensorName),
        .element =
            input.dataType ? tf::typeOfDataType(context_, input.dataType).withRef(false) : Type(),
        .shape = input.shape ? Feed::Shape::Recorded : whenUnranked,
        .dims = input.shape.value_or(Dims()),
    });
  }
  for (const TensorInfo& output : signature.outputs) {
    interface.fetches.emplace_back(output.tensorName);
  }
  if (interface.fetches.empty()) {
    const std::string_view call = callOfSignature(model_, signature);
    if (call.empty()) fail("the signature '{}' has no outputs, and runs nothing", signature.key);
    interface.controlOutputs.emplace_back(call);
  }
  const std::vector<Attribute> bindings = feedAssets(interface, assets);
  const Function function = importer_.importGraph(signature.key, interface);
  exportAs(function, signature, bindings);
  return function;
}

std::vector<Attribute> SignatureModule::feedAssets(graphdef::Interface& interface,
                                                   Span<BoundAsset> assets) const {
  const Builder builder(context_);
  std::vector<Attribute> bindings;
  for (const BoundAsset& asset : assets) {
    interface.feeds.push_back({.name = std::string(asset.tensorName),
                               .element = builder.scalarType(DType::String),
                               .shape = Feed::Shape::Recorded});
    bindings.push_back(
        builder.dictionary({{kBoundInput, builder.symbol(symbolName(*asset.symbol))}}));
  }
  return bindings;
}

void SignatureModule::addInitOp() {
  if (!model_.initOp().empty()) addInitializer(model_.initOp(), kInitOp, assetFiles());
}

void SignatureModule::addRestoreOp() {
  if (model_.restoreOp().empty()) return;
  std::vector<BoundAsset> assets = assetFiles();
  SymbolTable symbols(module());
  Operation& checkpoint = addAsset(symbols, "__tf_saved_model_variables", kCheckpointPrefix);
  assets.insert(assets.begin(), {model_.checkpointPathTensor(), &checkpoint});
  addInitializer(model_.restoreOp(), kRestoreOp, assets);
}

void SignatureModule::addInitializer(std::string_view node, std::string_view type,
                                     Span<BoundAsset> assets) {
  node = graphdef::TensorName(node).node;
  graphdef::Interface interface { .controlOutputs = {std::string(node)}, .prune = true };
  const std::vector<Attribute> bindings = feedAssets(interface, assets);
  const Function function = importer_.importGraph(node, interface);
  function.op().removeAttr(tf::kEntryFunction);
  function.setAllArgumentAttributes(bindings);
  tf_saved_model::addInitializer(module(), function, type);
}

const std::vector<SignatureModule::BoundAsset>& SignatureModule::assetFiles() {
  if (assetFiles_) return *assetFiles_;
  assetFiles_.emplace();
  SymbolTable symbols(module());
  HashSet<std::string_view> fed;
  size_t number = 0;
  for (const auto& [tensorName, fileName] : model_.assets()) {
    const std::string name = fmt::format("__tf_saved_model_asset{}_{}", number++, fileName);
    // Tools that strip a graph leave the list of assets as it was.
    if (!importer_.findNode(graphdef::TensorName(tensorName).node) || !fed.insert(tensorName)) {
      continue;
    }
    assetFiles_->push_back(
        {tensorName, &addAsset(symbols, name, fmt::format("assets/{}", fileName))});
  }
  return *assetFiles_;
}

void exportAs(Function function, const Signature& signature, Span<Attribute> bindings) {
  const Builder builder(function.op().context());
  function.op().setAttr(kExportedNames, builder.array({builder.string(signature.key)}));
  std::vector<Attribute> arguments = indexPaths(builder, signature.inputs);
  arguments.insert(arguments.end(), bindings.begin(), bindings.end());
  function.setAllArgumentAttributes(arguments);
  function.setAllResultAttributes(indexPaths(builder, signature.outputs));
}

std::string publicNames(Span<TensorInfo> infos, std::string_view separator) {
  std::vector<std::string> names;
  for (const TensorInfo& info : infos) {
    names.emplace_back(info.publicName);
    std::replace(names.back().begin(), names.back().end(), ',', '_');
  }
  return join(names, separator);
}

void nameTensorsPublicly(Function function, const Signature& signature) {
  const Builder builder(function.op().context());
  function.op().setAttr(
      tf::kEntryFunction,
      builder.dictionary({{"control_outputs", builder.string("")},
                          {"inputs", builder.string(publicNames(signature.inputs, ","))},
                          {"outputs", builder.string(publicNames(signature.outputs, ","))}}));
}

Operation& createCall(Builder& builder, Function callee, Span<Value> operands) {
  const Attribute none = builder.string("");
  return builder.create(tf::StatefulPartitionedCall, operands, callee.type().results(),
                        {{attr::f, builder.symbol(callee.name())},
                         {attr::config, none},
                         {attr::config_proto, none},
                         {attr::executor_type, none}});
}

Operation& addAsset(SymbolTable& symbols, std::string_view name, std::string_view relativePath) {
  Builder builder(symbols.module().context());
  Operation& op = builder.create(
      asset, {}, {},
      {{attr::sym_name, builder.string(name)}, {attr::filename, builder.string(relativePath)}});
  symbols.insert(op);
  return op;
}

void shareAnonymousTables(Function function) {
  constexpr std::string_view kPrefix = "tf.Anonymous";
  function.op().walk([&](Operation& op) {
    if (!op.name().starts_with(kPrefix) || !op.attr(attr::value_dtype)) return;
    const OpDef& named =
        op.context().opDef(fmt::format("tf.{}V2", op.name().substr(kPrefix.size())));
    if (!named.declared) return;
    Operation& table =
        Builder(op).create(named, op.operands().toVector(), op.results().types(), op.attributes());
    for (const DerivedAttrDef& derived : named.derived) table.removeAttr(derived.name);
    op.result().replaceAllUsesWith(table.result());
    op.erase();
  });
}

void nameResourcesAfterNodes(Operation& module) {
  for (const Function function : Function::allIn(module)) {
    // The nodes of a library function are its own, unless they ask to be shared by name.
    const bool isFromLibrary = bool(function.op().attr(graphdef::kOriginalName));
    if (!isFromLibrary) shareAnonymousTables(function);
    function.op().walk([&](Operation& op) {
      if (!makesResource(op)) return;
      const std::string_view given = op.stringAttr(attr::shared_name);
      if (!given.empty() && given != kAnonymous) return;
      if (!op.attr(attr::shared_name) && !op.def().findAttribute(attr::shared_name)) return;
      std::string name = op.location().nodeName();
      const bool isSharedByNode =
          op.is(tf::VarHandleOp) ? given.empty() : op.boolAttr(attr::use_node_name_sharing);
      if (isFromLibrary && !isSharedByNode) {
        name += fmt::format("@{}", function.name());
      }
      op.setAttr(attr::shared_name, Attribute::string(module.context(), name));
    });
  }
}

Operation* reportingImportErrors(Context& context, const std::string& path,
                                 FunctionRef<Operation*()> import) {
  const Timing::Stage stage(context.extension<Timing>(), "import");
  if (context.inputName.empty()) context.inputName = path;
  Operation* module = nullptr;
  reportingErrors(context, Location::file(context, path),
                  [&] { return (module = import()) != nullptr; });
  return module;
}

}  // namespace mini::saved_model
