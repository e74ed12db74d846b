#include "importers/tflite/signatures.h"

#include "dialects/tf_saved_model/exports.h"
#include "importers/tflite/file_attributes.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

using Names = Signature::Names;

constexpr Identifier kKey = "key";
constexpr Identifier kFunction = "function";

// The public name of each tensor. Nothing unless each has exactly one.
std::optional<std::vector<std::string_view>> namesOfEach(const Names& names,
                                                         const TensorIndices& tensors) {
  if (names.size() != tensors.size()) return std::nullopt;
  std::multimap<int32_t, std::string_view> byTensor;
  HashSet<std::string_view> seen;
  for (const auto& [name, tensor] : names) {
    if (!seen.insert(name)) return std::nullopt;
    byTensor.emplace(tensor, name);
  }
  std::vector<std::string_view> ordered;
  for (const int32_t tensor : tensors) {
    const auto found = byTensor.lower_bound(tensor);
    if (found == byTensor.end() || found->first != tensor) return std::nullopt;
    ordered.push_back(found->second);
    byTensor.erase(found);
  }
  return ordered;
}

std::vector<bool> calledSubgraphs(const Model& model) {
  std::vector<bool> isCalled(model.subgraphs.size());
  for (const Subgraph& subgraph : model.subgraphs) {
    for (const OperatorEntry& op : subgraph.operators) {
      for (const auto& [name, value] : op.options) {
        if (!namesSubgraphs(name)) continue;
        for (const size_t index :
             value.is(AttrKind::Array) ? value.ints() : Dims{value.integer()}) {
          if (index < isCalled.size()) isCalled[index] = true;
        }
      }
    }
  }
  return isCalled;
}

std::vector<Attribute> withIndexPaths(const Builder& builder, Span<std::string_view> names,
                                      FunctionRef<Attribute(size_t)> attributesAt) {
  std::vector<Attribute> dictionaries;
  for (size_t i = 0; i < names.size(); ++i) {
    NamedAttributes entries = {
        {tf_saved_model::kIndexPath, builder.array({builder.string(names[i])})}};
    if (const Attribute details = attributesAt(i).get(kTensor))
      entries.push_back({kTensor, details});
    dictionaries.push_back(builder.dictionary(entries));
  }
  return dictionaries;
}

// Null for the usual order.
Attribute orderOf(const Builder& builder, const Names& names) {
  if (std::is_sorted(names.begin(), names.end())) return {};
  std::vector<Attribute> items;
  for (const auto& [name, tensor] : names) items.push_back(builder.string(name));
  return builder.array(items);
}

void exportAs(Function function, const Subgraph& subgraph, Span<Signature> aliases) {
  const Builder builder(function.op().context());
  const Signature& first = aliases.front();
  function.setAllArgumentAttributes(
      withIndexPaths(builder, *namesOfEach(first.inputs, subgraph.inputs),
                     [&](size_t i) { return function.argumentAttributes(i); }));
  function.setAllResultAttributes(
      withIndexPaths(builder, *namesOfEach(first.outputs, subgraph.outputs),
                     [&](size_t i) { return function.resultAttributes(i); }));
  std::vector<Attribute> keys;
  for (const Signature& alias : aliases) keys.push_back(builder.string(alias.key));
  function.op().setAttr(tf_saved_model::kExportedNames, builder.array(keys));

  NamedAttributes order = {{kInputNames, orderOf(builder, first.inputs)},
                           {kOutputNames, orderOf(builder, first.outputs)}};
  std::erase_if(order, [](NamedAttribute entry) { return !entry.value; });
  if (!order.empty()) function.op().setAttr(kSignatureOrder, builder.dictionary(order));
}

Attribute byNumbers(const Builder& builder, const Names& names, const Subgraph& subgraph) {
  std::vector<Attribute> pairs;
  for (const auto& [name, tensor] : names) {
    pairs.push_back(
        builder.array({builder.string(name), builder.i64(subgraph.tensors[tensor].number)}));
  }
  return builder.array(pairs);
}

// ["x"] is "x", [0] "input_0", and [0, "x"] "input_0_x".
std::string nameOfPath(Attribute path, std::string_view role) {
  std::vector<std::string> steps;
  if (path.items().empty() || !path.items().front().is(AttrKind::String)) steps.emplace_back(role);
  if (path.items().empty()) steps.emplace_back("0");
  for (const Attribute step : path.items()) {
    steps.push_back(step.is(AttrKind::String) ? std::string(step.string())
                                              : std::to_string(step.integer()));
  }
  return join(steps, "_");
}

Names publicNames(Function function, const TensorIndices& tensors, bool ofResults) {
  const std::string_view role = ofResults ? "output" : "input";
  Names names;
  HashSet<std::string_view> seen;
  for (size_t i = 0; i < tensors.size(); ++i) {
    const Attribute path =
        (ofResults ? function.resultAttributes(i) : function.argumentAttributes(i))
            .get(tf_saved_model::kIndexPath);
    if (!path)
      fail("{} #{} of @{} has no '{}'", role, i, function.name(), tf_saved_model::kIndexPath);
    std::string name = nameOfPath(path, role);
    while (seen.contains(name)) name += fmt::format("_{}", i);
    names.emplace_back(function.op().context().identifier(name).text(), tensors[i]);
    seen.insert(names.back().first);
  }
  std::sort(names.begin(), names.end());

  const Attribute order =
      function.op().attr(kSignatureOrder).get(ofResults ? kOutputNames : kInputNames);
  if (!order) return names;
  HashMap<std::string_view, size_t> stepsFromEnd;
  for (size_t i = 0; i < order.items().size(); ++i) {
    stepsFromEnd[order.items()[i].string()] = order.items().size() - i;
  }
  std::stable_sort(names.begin(), names.end(), [&](const auto& a, const auto& b) {
    return stepsFromEnd.lookup(a.first) > stepsFromEnd.lookup(b.first);
  });
  return names;
}

void writeByNumbers(Model& model, Attribute list, Span<Function> functions) {
  HashMap<std::string_view, uint32_t> subgraphs;
  HashMap<uint64_t, int32_t> tensors;  // by subgraph and number
  const auto keyOf = [](uint64_t subgraph, int64_t number) {
    return subgraph << 32 | static_cast<uint32_t>(number);
  };
  for (uint32_t i = 0; i < functions.size(); ++i) {
    subgraphs.insert(functions[i].name(), i);
    const std::vector<TensorEntry>& all = model.subgraphs[i].tensors;
    for (size_t j = 0; j < all.size(); ++j) {
      if (all[j].number != kOmitted)
        tensors.insert(keyOf(i, all[j].number), static_cast<int32_t>(j));
    }
  }
  for (const Attribute entry : list.items()) {
    const Attribute key = entry.get(kKey);
    const Attribute function = entry.get(kFunction);
    const uint32_t* subgraph = function ? subgraphs.find(function.string()) : nullptr;
    if (!key || !subgraph) fail("each of '{}' needs a key and a function", kSignatures);
    const auto namesIn = [&](Attribute pairs) {
      Names names;
      for (const Attribute pair : pairs ? pairs.items() : Span<Attribute>()) {
        const Span<Attribute> parts = pair.items();
        const int32_t* tensor =
            parts.size() == 2 ? tensors.find(keyOf(*subgraph, parts[1].integer())) : nullptr;
        if (!tensor) fail("the signature {} has {}, but no tensor has that index", key, pair);
        names.emplace_back(parts[0].string(), *tensor);
      }
      return names;
    };
    model.signatures.push_back({key.string(), *subgraph, namesIn(entry.get(kInputNames)),
                                namesIn(entry.get(kOutputNames))});
  }
}

}  // namespace

bool areExports(const Model& model) {
  if (model.signatures.empty()) return true;
  const std::vector<bool> isCalled = calledSubgraphs(model);
  HashSet<std::string_view> keys;
  const Signature* last = nullptr;
  for (const Signature& signature : model.signatures) {
    const Subgraph& subgraph = model.subgraphs[signature.subgraph];
    const bool isAlias = last && last->subgraph == signature.subgraph;
    const bool isInOrder = last ? last->subgraph <= signature.subgraph : signature.subgraph == 0;
    const bool fits = isAlias
                          ? last->inputs == signature.inputs && last->outputs == signature.outputs
                          : namesOfEach(signature.inputs, subgraph.inputs) &&
                                namesOfEach(signature.outputs, subgraph.outputs);
    if (!isInOrder || !fits || isCalled[signature.subgraph] || !keys.insert(signature.key)) {
      return false;
    }
    last = &signature;
  }
  return true;
}

void readSignatures(const Model& model, Operation& module, Span<Function> functions) {
  if (model.signatures.empty()) return;
  const Builder builder(module.context());
  if (areExports(model)) {
    for (Span<Signature> rest = model.signatures; !rest.empty();) {
      const uint32_t index = rest.front().subgraph;
      size_t count = 1;
      while (count < rest.size() && rest[count].subgraph == index) ++count;
      exportAs(functions[index], model.subgraphs[index], rest.first(count));
      rest = rest.dropFirst(count);
    }
    return module.setAttr(tf_saved_model::kSemantics, builder.unit());
  }
  std::vector<Attribute> entries;
  for (const auto& [key, index, inputs, outputs] : model.signatures) {
    entries.push_back(
        builder.dictionary({{kKey, builder.string(key)},
                            {kFunction, builder.string(functions[index].name())},
                            {kInputNames, byNumbers(builder, inputs, model.subgraphs[index])},
                            {kOutputNames, byNumbers(builder, outputs, model.subgraphs[index])}}));
  }
  module.setAttr(kSignatures, builder.array(entries));
}

bool isSignature(Function function) {
  const Span<Attribute> keys = tf_saved_model::exportedNames(function.op());
  return !keys.empty() && !function.op().attr(tf_saved_model::kInitializerType) &&
         !keys.front().string().starts_with("__tf_saved_model_session_initializer");
}

void writeSignatures(Model& model, Operation& module, Span<Function> functions) {
  if (const Attribute list = module.attr(kSignatures)) writeByNumbers(model, list, functions);
  for (uint32_t i = 0; i < functions.size(); ++i) {
    if (!isSignature(functions[i])) continue;
    const Names inputs = publicNames(functions[i], model.subgraphs[i].inputs, false);
    const Names outputs = publicNames(functions[i], model.subgraphs[i].outputs, true);
    for (const Attribute key : tf_saved_model::exportedNames(functions[i].op())) {
      model.signatures.push_back({key.string(), i, inputs, outputs});
    }
  }
}

}  // namespace mini::tflite
