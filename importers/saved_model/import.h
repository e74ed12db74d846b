// Turns a SavedModel into IR. Each importer takes the model's directory or its saved_model.pb,
// and gives null once it has reported an error. The manager's registry must have every pass.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "passes/pass_manager.h"

namespace mini::saved_model {

// True for a directory, and for a file named saved_model.pb or saved_model.pbtxt.
bool looksLikeSavedModel(const std::string& path);

// Throws an Error that says what to do if the path is a checkpoint's prefix, or one of its shards.
void refuseCheckpoint(const std::string& path);

// The functions, variables and constants of a TensorFlow 2 model, under their Python paths.
// No names means all of them.
Operation* importObjectGraph(Context& context, const std::string& path,
                             Span<std::string> exportedNames);

struct SignatureSelection {
  // No tags mean the only meta graph, else the one tagged "serve", else the one without tags. One
  // blank tag puts the one without tags first.
  std::vector<std::string> tags;
  // No keys mean every signature.
  std::vector<std::string> keys;
  // For a conversion: no keys mean `serving_default` alone, if the model has it.
  bool prefersDefault = false;
};

// From a list with commas between. A blank list gives the blank tag.
void appendTags(std::string_view list, std::vector<std::string>& tags);

struct SignatureOptions {
  // Turns TensorFlow 1's Switch and Merge nodes into If and While.
  bool upgradeLegacy = false;
  // Variables become global tensors. Otherwise they stay tf.VarHandleOps.
  bool liftVariables = true;
  // Without liftVariables: a session initializer assigns each variable its saved value.
  bool includeVariablesInInitializers = false;
};

// A function for each signature, in the tf dialect.
Operation* importSignatures(PassManager& passes, const std::string& path,
                            const SignatureSelection& selection, const SignatureOptions& options);

// The signatures as graphs, with the restore op as an initializer. Reads no checkpoint.
Operation* importSignaturesLite(Context& context, const std::string& path,
                                const SignatureSelection& selection, bool upgradeLegacy);

struct SignatureOverrides {
  // Public names. Without them, `inputShapes` has one entry for each input of each signature.
  std::vector<std::string> inputNames;
  // An empty entry keeps the input's own shape.
  std::vector<std::optional<Dims>> inputShapes;
  // The outputs to keep, by public name, or tensors of the graph to end at. None means all.
  std::vector<std::string> outputNames;
};

// The converter's starting point: a public function for each signature, in the tf dialect, with
// calls inlined and read-only variables frozen. Its `tf.entry_function` has the public names.
// Variables that are written, and hash tables, get their contents in one session initializer.
Operation* importForConversion(PassManager& passes, const std::string& path,
                               const SignatureSelection& selection,
                               const SignatureOverrides& overrides);

}  // namespace mini::saved_model
