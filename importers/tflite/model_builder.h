// What the subgraphs of a model share while it is made from IR: buffers, codes and names.
#pragma once

#include "dialects/func/function.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/oldest_runtime.h"
#include "importers/tflite/model.h"
#include "importers/tflite/writer.h"

namespace mini::tflite {

class ModelBuilder {
 public:
  // `functions` are in the order of their subgraphs.
  ModelBuilder(Context& context, Span<Function> functions, const WriteOptions& options);

  const WriteOptions& options() const { return options_; }
  Model& model() { return model_; }
  // Throws an Error if no function with a body has that name.
  int32_t subgraphIndex(std::string_view function) const;

  // Appends a buffer, and returns the index of the one that holds these bytes: if it `mayShare`
  // and an earlier one does, the new one stays empty.
  uint32_t addBuffer(const Buffer& bytes, bool mayShare);

  // Each counts one more use of an operator code, and returns its index. A builtin has one code,
  // of the highest version among its uses.
  uint32_t useBuiltin(std::string_view name, int version);
  uint32_t useCustom(std::string_view code, int version);
  // Gives builtins the versions that they had in their file, as long as their uses need no other
  // than they did then.
  void restoreVersions(Attribute versions);

  void needRuntime(RuntimeVersion version) { oldest_ = std::max(oldest_, version); }
  // These throw an Error if the target runtime could not load the file.
  void needElements(Type type);
  void needBufferOffsets();

  // The name itself, which uniqueName will then not give.
  std::string_view reserveName(std::string_view name);
  // "x", "x1", "x2", ...
  std::string_view uniqueName(std::string_view name);

  // All but the file's size.
  WriteSummary summary() const;

 private:
  uint32_t use(HashMap<std::string_view, uint32_t>& indices, std::string_view key,
               const OperatorCode& code);

  Context& context_;
  const WriteOptions& options_;
  Model model_;
  RuntimeVersion oldest_;
  uint64_t neededDTypes_ = 0;
  std::vector<size_t> codeUses_;  // beside model_.codes
  HashMap<std::string_view, uint32_t> builtinCodes_;
  HashMap<std::string_view, uint32_t> customCodes_;
  HashMap<std::string_view, int32_t> subgraphIndices_;
  HashMap<uint64_t, std::vector<uint32_t>> buffersByHash_;
  HashMap<std::string_view, uint32_t> lastSuffixes_;  // of every name that is taken
};

// Appends the function's subgraph to the model. Throws a LocatedError for what it cannot hold.
void addSubgraph(ModelBuilder& builder, Function function, std::string_view name);

}  // namespace mini::tflite
