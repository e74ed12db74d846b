// An archive holds offsets from the start of the enclosing file, so it is written anew when it
// moves.
#include "importers/tflite/associated_files.h"

#include "importers/archive/zip.h"

namespace mini::tflite {
namespace {

// A constant, or the options of a custom op, may be an archive too.
const char* endOfData(const Buffer& file, const Model& model) {
  const char* end = file.data();
  const auto pass = [&](const Buffer& bytes) {
    if (!bytes.empty()) end = std::max(end, bytes.data() + bytes.size());
  };
  for (const Buffer& buffer : model.buffers) pass(buffer);
  for (const Subgraph& subgraph : model.subgraphs) {
    for (const OperatorEntry& op : subgraph.operators) pass(op.customOptions);
  }
  return end;
}

}  // namespace

std::string takeAssociatedFiles(const Buffer& file, const Model& model) {
  constexpr size_t kLongestEnd = 22 + UINT16_MAX;  // an end record with its comment
  std::string_view rest = file.view().substr(endOfData(file, model) - file.data());
  rest.remove_prefix(rest.size() - std::min(rest.size(), kLongestEnd));
  if (rest.find("PK\5\6") == rest.npos || !zip::endsInArchive(file.view())) return "";
  std::string archive;
  Output output = Output::toString(archive);
  zip::write(zip::read(file), output);
  output.commit();
  return archive;
}

size_t placeAssociatedFiles(const Buffer& archive, size_t position, Output& output) {
  return zip::write(zip::read(archive), output, position);
}

}  // namespace mini::tflite
