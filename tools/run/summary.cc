#include "tools/run/summary.h"
#include "ir/support/printable.h"

#include <fmt/format.h>

namespace mini::run {
namespace {

constexpr int64_t kShownElements = 8;
constexpr size_t kShownCharacters = 60;

std::string rangeText(const Tensor& tensor) {
  if (tensor.size() <= kShownElements || tensor.dtype() > DType::F64) return "";
  int64_t least = -1;
  int64_t most = -1;
  int64_t numbers = 0;
  double sum = 0;
  for (int64_t i = 0; i < tensor.size(); ++i) {
    const double value = tensor.floatAt(i);
    if (std::isnan(value)) continue;
    if (least < 0 || value < tensor.floatAt(least)) least = i;
    if (most < 0 || value > tensor.floatAt(most)) most = i;
    sum += value;
    ++numbers;
  }
  std::string text;
  if (numbers > 0) {
    text = fmt::format("  min {}, max {} at {}, mean {:.6g}", elementText(tensor, least),
                       elementText(tensor, most), most, sum / static_cast<double>(numbers));
  }
  return numbers == tensor.size() ? text : fmt::format("{}  {} NaN", text, tensor.size() - numbers);
}

struct Row {
  std::string op;
  std::string node;
  int64_t runs = 0;
  double seconds = 0;
  int64_t multiplications = 0;

  void add(const Row& other) {
    runs += other.runs;
    seconds += other.seconds;
    multiplications += other.multiplications;
  }
};

std::string table(Span<Row> rows, std::string_view lastHeading, double totalSeconds, int64_t runs) {
  std::string text = fmt::format("{:>10} {:>6} {:>16} {:>6}  {:<28}{}\n", "ms", "%",
                                 "multiplications", "runs", "op", lastHeading);
  for (const Row& row : rows) {
    text += trim(fmt::format("|{:>10.3f} {:>6.1f} {:>16} {:>6}  {:<27} {}",
                             row.seconds * 1e3 / static_cast<double>(runs),
                             totalSeconds > 0 ? 100 * row.seconds / totalSeconds : 0,
                             row.multiplications / runs, row.runs / runs, row.op, row.node))
                .substr(1);
    text += '\n';
  }
  return text;
}

}  // namespace

std::string elementText(const Tensor& tensor, int64_t index) {
  const DType dtype = tensor.dtype();
  if (dtype == DType::String) {
    return fmt::format("{:?}", tensor.stringAt(index).substr(0, kShownCharacters));
  }
  if (dtype == DType::Bool) return tensor.intAt(index) ? "true" : "false";
  if (dtype == DType::U64) return std::to_string(tensor.at<uint64_t>(index));
  if (isInteger(dtype)) return std::to_string(tensor.intAt(index));
  const std::complex<double> value = tensor.complexAt(index);
  // The sign of a NaN or a zero says nothing.
  if (isFloat(dtype))
    return std::isnan(value.real()) ? "nan" : fmt::format("{:.6g}", value.real() + 0.0);
  return fmt::format("{:.6g}{:+.6g}j", value.real(), value.imag());
}

std::string outputSummary(const Port& port, const Tensor& tensor) {
  std::string text =
      fmt::format("{}: {}{}", printable(port.name), describe(tensor), rangeText(tensor));
  const Quantization* quantization = port.type.quantization();
  if (quantization && quantization->zeroPoints.size() == 1) {
    text += fmt::format("  scale {:g}, zero point {}", quantization->scales[0],
                        quantization->zeroPoints[0]);
  }
  std::vector<std::string> elements;
  for (int64_t i = 0; i < std::min(tensor.size(), kShownElements); ++i) {
    elements.push_back(elementText(tensor, i));
  }
  if (tensor.size() > kShownElements) elements.emplace_back("...");
  return fmt::format("{}\n  [{}]\n", text, join(elements));
}

std::string profileText(Span<Evaluator::OpCost> costs, int64_t runs) {
  std::vector<Row> ops;
  std::map<std::string, Row> byKind;
  Row total = {.op = "total"};
  for (const Evaluator::OpCost& cost : costs) {
    const std::string node = cost.op->location().nodeName();
    const Row& row = ops.emplace_back(Row{std::string(cost.op->name()),
                                          printable(node.substr(0, node.find(';'))), cost.runs,
                                          cost.seconds, cost.multiplications});
    byKind.try_emplace(row.op, Row{.op = row.op}).first->second.add(row);
    total.add(row);
  }
  std::vector<Row> kinds;
  kinds.reserve(byKind.size() + 1);
  for (const auto& [name, row] : byKind) kinds.push_back(row);
  std::sort(kinds.begin(), kinds.end(),
            [](const Row& a, const Row& b) { return a.seconds > b.seconds; });
  kinds.push_back(total);
  return table(ops, "node", total.seconds, runs) + '\n' + table(kinds, "", total.seconds, runs);
}

}  // namespace mini::run
