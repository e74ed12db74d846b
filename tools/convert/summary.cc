// Words the report of a conversion.
#include "ir/support/strings.h"
#include "tools/cli/utf8.h"
#include "tools/convert/micro_target.h"

namespace mini::convert {
namespace {

std::string sizeText(size_t bytes) {
  if (bytes < 10'000) return countOf(bytes, "byte");
  if (bytes < 1'000'000) return fmt::format("{:.0f} kB", bytes / 1e3);
  return fmt::format("{:.1f} MB", bytes / 1e6);
}

std::string tensorLines(std::string_view role, Span<TensorSummary> tensors) {
  std::string lines;
  for (const TensorSummary& tensor : tensors) {
    lines += fmt::format("  {:<10} {}  {}\n", role, tensor.name, tensor.type);
  }
  return lines;
}

// The most frequent first.
std::string operatorList(std::vector<tflite::OperatorUse> operators) {
  std::stable_sort(operators.begin(), operators.end(),
                   [](const auto& a, const auto& b) { return a.count > b.count; });
  std::vector<std::string> entries;
  for (const tflite::OperatorUse& use : operators) {
    entries.push_back(fmt::format("{} {}{}", use.count, use.name, use.isCustom ? " (custom)" : ""));
  }
  return entries.empty() ? "none" : join(entries);
}

std::string quoted(std::string_view text) {
  std::string json = "\"";
  for (const char c : asUtf8(text)) {
    if (c == '"' || c == '\\') json += '\\';
    json += static_cast<uint8_t>(c) < ' ' ? fmt::format("\\u{:04x}", int{c}) : std::string(1, c);
  }
  return json + '"';
}

std::string tensorsJson(Span<TensorSummary> tensors) {
  std::vector<std::string> items;
  for (const TensorSummary& tensor : tensors) {
    items.push_back(
        fmt::format(R"({{"name": {}, "type": {}}})", quoted(tensor.name), quoted(tensor.type)));
  }
  return join(items);
}

std::string microJson(const tflite::WriteSummary& file) {
  if (!file.micro) return "";
  return fmt::format(R"(, "arena_bytes": {}, "planned_arena_bytes": {}, "resource_variables": {})",
                     file.micro->arenaBytes, file.micro->plannedArenaBytes,
                     file.micro->resourceVariables);
}

}  // namespace

std::string summaryText(const ConvertReport& report, std::string_view outputPath) {
  const tflite::WriteSummary& file = report.file;
  std::string text = fmt::format("wrote {}: {}, {}", outputPath, sizeText(file.fileSize),
                                 countOf(file.operatorCount, "operator"));
  if (!file.oldestRuntime.empty()) {
    text += fmt::format(", for TFLite {} or later", file.oldestRuntime);
  }
  text += '\n';
  for (const EntryPoint& entry : report.entryPoints) {
    if (entry.name != "main") text += fmt::format("  signature  {}\n", entry.name);
    text += tensorLines("input", entry.inputs);
    text += tensorLines("output", entry.outputs);
  }
  if (file.micro) text += microLines(file);
  if (file.keepsRecurrentState) {
    text += "  state      is kept between calls: reset the interpreter before each new sequence\n";
  }
  return text + fmt::format("  operators  {}\n", operatorList(file.operators));
}

std::string summaryJson(const ConvertReport& report, std::string_view outputPath) {
  std::vector<std::string> entryPoints;
  for (const EntryPoint& entry : report.entryPoints) {
    entryPoints.push_back(fmt::format(R"({{"name": {}, "inputs": [{}], "outputs": [{}]}})",
                                      quoted(entry.name), tensorsJson(entry.inputs),
                                      tensorsJson(entry.outputs)));
  }
  std::vector<std::string> operators;
  for (const tflite::OperatorUse& use : report.file.operators) {
    operators.push_back(fmt::format(R"({{"name": {}, "custom": {}, "version": {}, "count": {}}})",
                                    quoted(use.name), use.isCustom, use.version, use.count));
  }
  return fmt::format(R"({{"file": {}, "bytes": {}, "oldest_runtime": {}, "entry_points": [{}], )"
                     R"("operator_count": {}, "operators": [{}], "needs_reset": {}{}}})"
                     "\n",
                     quoted(outputPath), report.file.fileSize, quoted(report.file.oldestRuntime),
                     join(entryPoints), report.file.operatorCount, join(operators),
                     report.file.keepsRecurrentState, microJson(report.file));
}

}  // namespace mini::convert
