// Words the report of a conversion.
#include "ir/support/printable.h"
#include "ir/support/strings.h"
#include "tools/convert/micro_target.h"
#include "tools/convert/refusal.h"
#include "tools/text/escaping.h"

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
    lines += fmt::format("  {:<10} {}  {}", role, printable(tensor.name), tensor.type);
    if (tensor.scale != 0) {
      lines += fmt::format("  scale {}, zero point {}", static_cast<float>(tensor.scale),
                           tensor.zeroPoint);
    }
    lines += '\n';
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

std::string quoted(std::string_view text) { return jsonString(text); }

std::string stringsJson(Span<std::string> texts) {
  std::vector<std::string> items;
  for (const std::string& text : texts) items.push_back(quoted(text));
  return join(items);
}

std::string tensorsJson(Span<TensorSummary> tensors) {
  std::vector<std::string> items;
  for (const TensorSummary& tensor : tensors) {
    const std::string grid =
        fmt::format(R"(, "scale": {}, "zero_point": {})", tensor.scale, tensor.zeroPoint);
    items.push_back(fmt::format(R"({{"name": {}, "type": {}{}}})", quoted(tensor.name),
                                quoted(tensor.type), tensor.scale != 0 ? grid : ""));
  }
  return join(items);
}

std::string microJson(const tflite::WriteSummary& file) {
  if (!file.micro) return "";
  return fmt::format(R"(, "arena_bytes": {}, "planned_arena_bytes": {}, "resource_variables": {})",
                     file.micro->arenaBytes, file.micro->plannedArenaBytes,
                     file.micro->resourceVariables);
}

std::string quantizationLines(const QuantizationReport& report, bool namesSignatures) {
  constexpr size_t kMostListed = 8;
  std::string lines = fmt::format("  quantized  {}: weights from {} to {}", report.scheme,
                                  sizeText(report.floatWeightBytes), sizeText(report.weightBytes));
  if (report.calibrationSamples > 0)
    lines += ", on " + countOf(report.calibrationSamples, "sample");
  lines += '\n';
  for (const OutputAccuracy& output : report.outputs) {
    lines += fmt::format("  accuracy   {}{}  {:.1f} dB signal to noise",
                         namesSignatures ? output.signature + ": " : "", output.name, output.snr);
    if (output.topOneAgreement) {
      lines += fmt::format(", top-1 agrees {:.1f} %", 100 * *output.topOneAgreement);
    }
    if (report.judgedSamples < report.calibrationSamples) {
      lines += fmt::format(" ({} of the samples)", report.judgedSamples);
    }
    lines += '\n';
  }
  const auto list = [&](std::string_view title, Span<NamedOp> ops) {
    if (!ops.empty()) lines += fmt::format("  {}{}\n", title, listOf(ops, kMostListed));
  };
  list("raised     to 16 bits: ", report.raisedTo16Bits);
  list("raised     to float: ", report.raisedToFloat);
  list("in float   ", report.floatOps);
  return lines;
}

std::string opsJson(Span<NamedOp> ops) {
  std::vector<std::string> items;
  for (const NamedOp& op : ops) {
    items.push_back(fmt::format(R"({{"op": {}, "name": {}}})", quoted(op.kind), quoted(op.name)));
  }
  return join(items);
}

std::string quantizationJson(const QuantizationReport& report) {
  std::vector<std::string> outputs;
  for (const OutputAccuracy& output : report.outputs) {
    outputs.push_back(fmt::format(
        R"({{"signature": {}, "name": {}, "snr_db": {:.2f}, "top1_agreement": {}}})",
        quoted(output.signature), quoted(output.name), output.snr,
        output.topOneAgreement ? fmt::format("{:.4f}", *output.topOneAgreement) : "null"));
  }
  return fmt::format(
      R"(, "quantization": {{"scheme": {}, "float_weight_bytes": {}, "weight_bytes": {}, )"
      R"("calibration_samples": {}, "measured_samples": {}, "outputs": [{}], "float_ops": [{}], )"
      R"("raised_to_int16": [{}], "raised_to_float": [{}]}})",
      quoted(report.scheme), report.floatWeightBytes, report.weightBytes, report.calibrationSamples,
      report.judgedSamples, join(outputs), opsJson(report.floatOps), opsJson(report.raisedTo16Bits),
      opsJson(report.raisedToFloat));
}

std::string verifiedLines(const ConvertReport& report) {
  std::string lines;
  for (const OutputCheck& check : report.verified) {
    const std::string name =
        printable(report.entryPoints.size() > 1 ? check.signature + '/' + check.name : check.name);
    if (check.isRandom) {
      lines += fmt::format("  skipped    {}  it depends on a random op\n", name);
    } else if (check.unequalIntegers > 0) {
      lines += fmt::format("  compared   {}  quantizing changed {}\n", name,
                           countOf(check.unequalIntegers, "element"));
    } else {
      lines += fmt::format("  verified   {}  error {:.2g}{}\n", name, check.error,
                           check.decibels ? fmt::format(", {:.1f} dB", *check.decibels) : "");
    }
  }
  return lines;
}

std::string verifiedJson(Span<OutputCheck> checks) {
  const auto number = [](double x) { return std::isfinite(x) ? fmt::format("{:.4g}", x) : "null"; };
  std::vector<std::string> items;
  for (const OutputCheck& check : checks) {
    items.push_back(fmt::format(
        R"({{"signature": {}, "name": {}, "skipped": {}, "error": {}, "unequal_integers": {}{}}})",
        quoted(check.signature), quoted(check.name), check.isRandom, number(check.error),
        check.unequalIntegers, check.decibels ? R"(, "snr": )" + number(*check.decibels) : ""));
  }
  return checks.empty() ? "" : fmt::format(R"(, "verified": [{}])", join(items));
}

}  // namespace

TensorSummary summaryOf(const std::string& name, Type type) {
  const Quantization* grid = type.quantization();
  if (!grid || grid->scales.size() != 1 || grid->zeroPoints.size() != 1) {
    return {name, std::string(type.text())};
  }
  return {name, std::string(type.withElement(type.storageDType()).text()), grid->scales.front(),
          grid->zeroPoints.front()};
}

std::string summaryText(const ConvertReport& report, std::string_view outputPath) {
  const tflite::WriteSummary& file = report.file;
  std::string text = fmt::format("wrote {}: {}, {}", outputPath, sizeText(file.fileSize),
                                 countOf(file.operatorCount, "operator"));
  if (!file.oldestRuntime.empty()) {
    text += fmt::format(", for TFLite {} or later", file.oldestRuntime);
  }
  text += '\n';
  for (const EntryPoint& entry : report.entryPoints) {
    if (entry.name != "main") text += fmt::format("  signature  {}\n", printable(entry.name));
    text += tensorLines("input", entry.inputs);
    text += tensorLines("output", entry.outputs);
  }
  if (file.micro) text += microLines(file);
  if (file.keepsRecurrentState) {
    text += "  state      is kept between calls: reset the interpreter before each new sequence\n";
  }
  text += fmt::format("  operators  {}\n", printable(operatorList(file.operators)));
  if (report.droppedAssertions > 0) {
    text += fmt::format("  dropped    {}\n", countOf(report.droppedAssertions, "assertion"));
  }
  text += verifiedLines(report);
  if (report.quantization)
    text += quantizationLines(*report.quantization, report.entryPoints.size() > 1);
  return text;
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
                     R"("operator_count": {}, "operators": [{}], "dropped_assertions": {}, )"
                     R"("needs_reset": {}{}{}}})"
                     "\n",
                     quoted(outputPath), report.file.fileSize, quoted(report.file.oldestRuntime),
                     join(entryPoints), report.file.operatorCount, join(operators),
                     report.droppedAssertions, report.file.keepsRecurrentState,
                     microJson(report.file) + verifiedJson(report.verified),
                     report.quantization ? quantizationJson(*report.quantization) : "");
}

std::string refusalJson(Span<Diagnostic> errors, const Refusal& refusal) {
  std::vector<std::string> messages;
  std::vector<std::string> notes;
  for (const Diagnostic& error : errors) {
    const std::string node = error.location.nodeName();
    messages.push_back(node.empty() ? error.message
                                    : fmt::format("node '{}': {}", node, error.message));
    for (const Diagnostic& note : error.notes) notes.push_back(note.message);
  }
  std::vector<std::string> nodes;
  for (const RefusedNode& node : refusal.nodes) {
    nodes.push_back(fmt::format(
        R"({{"name": {}, "op": {}, "cause": {}, "inputs": [{}], "outputs": [{}], "count": {}}})",
        quoted(node.name), quoted(node.op), quoted(node.cause), stringsJson(node.operandTypes),
        stringsJson(node.resultTypes), node.copies));
  }
  return fmt::format(R"({{"error": {}, "notes": [{}], "nodes": [{}]}})"
                     "\n",
                     quoted(join(messages, "\n")), stringsJson(notes), join(nodes));
}

}  // namespace mini::convert
