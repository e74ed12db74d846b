// The page that --report=FILE.html writes.
#include <cmath>

#include "ir/support/strings.h"
#include "passes/quantize/judge.h"

namespace mini::quantize {
namespace {

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --ink: #1c2127; --soft: #5d6671; --line: #d9dde2; --paper: #fff;
  --int8: #2a6fc9; --int16: #c96a10; --float: #3d8b55; --least: #c23b3b }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ed; --soft: #9aa4b0; --line: #363c45;
  --paper: #15181c; --int8: #6aa7f5; --int16: #f0a04b; --float: #6cc489; --least: #f07878 } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 960px; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.4rem; overflow-wrap: anywhere } h2 { font-size: 1.1rem; margin-top: 2rem }
p, th { color: var(--soft) } table { border-collapse: collapse; width: 100% }
th, td { text-align: left; padding: .25rem .6rem; border-bottom: 1px solid var(--line) }
.name { overflow-wrap: anywhere } .number { text-align: right; white-space: nowrap }
svg { width: 100%; height: auto } svg text { fill: var(--soft); font-size: 13px }
.grid { stroke: var(--line) } .trend { stroke: var(--soft); fill: none }
.least { stroke: var(--least); stroke-dasharray: 6 4 } circle { fill: currentColor }
.int8 { color: var(--int8) } .int16 { color: var(--int16) } .float { color: var(--float) }
)";

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text) {
    const bool isMarkup = c == '<' || c == '>' || c == '&' || c == '"' || c == '\'';
    html += isMarkup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return html;
}

std::string_view wordFor(Precision precision) {
  return precision == Precision::Int8 ? "int8" : precision == Precision::Int16 ? "int16" : "float";
}

std::string plot(Span<LayerAccuracy> layers, double minSnr) {
  constexpr double kLeft = 56;
  constexpr double kRight = 944;
  constexpr double kTop = 12;
  constexpr double kBottom = 312;
  Interval shown = {0, minSnr + 1};
  for (const LayerAccuracy& layer : layers) shown = shown.joined({layer.snr, layer.snr});
  shown = {10 * std::floor(shown.low / 10), 10 * std::ceil(shown.high / 10)};
  const auto y = [&](double snr) {
    return kBottom - (snr - shown.low) / shown.width() * (kBottom - kTop);
  };
  const auto rule = [&](std::string_view style, double snr) {
    return fmt::format(R"(<path class="{}" d="M{} {:.1f}H{}"/>)", style, kLeft, y(snr), kRight);
  };
  std::string svg = R"(<svg viewBox="0 0 960 340" role="img" aria-label="The ratio by layer">)";
  for (int snr = static_cast<int>(shown.low); snr <= shown.high; snr += 10) {
    svg +=
        rule("grid", snr) + fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{} dB</text>)",
                                        kLeft - 6, y(snr) + 4, snr);
  }
  if (minSnr > 0) svg += rule("least", minSnr);
  std::string points;
  std::string dots;
  for (size_t i = 0; i < layers.size(); ++i) {
    const LayerAccuracy& layer = layers[i];
    const double x = kLeft + (i + 0.5) / layers.size() * (kRight - kLeft);
    points += fmt::format("{:.1f},{:.1f} ", x, y(layer.snr));
    dots += fmt::format(
        R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{}"><title>{}. {} {}: {:.1f} dB</title></circle>)"
        "\n",
        wordFor(layer.precision), x, y(layer.snr), layers.size() > 150 ? 2.5 : 4, i + 1,
        escaped(layer.op.kind), escaped(layer.op.name), layer.snr);
  }
  return svg +
         fmt::format(
             R"(<polyline class="trend" points="{}"/>{})"
             R"(<text x="500" y="334" text-anchor="middle">{}, in the order of the file</text></svg>)",
             points, dots, countOf(layers.size(), "layer"));
}

std::string outputTable(Span<OutputAccuracy> outputs) {
  std::string html = R"(<table><tr><th>Signature<th>Output<th class="number">Signal to noise)"
                     R"(<th class="number">Top-1 agreement)";
  for (const OutputAccuracy& output : outputs) {
    html += fmt::format(
        "\n"
        R"(<tr><td>{}<td class="name">{}<td class="number">{:.1f} dB<td class="number">{})",
        escaped(output.signature), escaped(output.name), output.snr,
        output.topOneAgreement ? fmt::format("{:.1f} %", 100 * *output.topOneAgreement) : "");
  }
  return html + "</table>\n";
}

std::string layerTable(Span<LayerAccuracy> layers) {
  std::string html = R"(<table><tr><th class="number">#<th>Op<th>Node<th>Type)"
                     R"(<th class="number">Signal to noise)";
  for (size_t i = 0; i < layers.size(); ++i) {
    html += fmt::format(
        "\n"
        R"(<tr><td class="number">{0}<td>{1}<td class="name">{2})"
        R"(<td class="{3}">{3}<td class="number">{4:.1f} dB)",
        i + 1, escaped(layers[i].op.kind), escaped(layers[i].op.name), wordFor(layers[i].precision),
        layers[i].snr);
  }
  return html + "</table>\n";
}

std::string paragraphOf(std::string_view title, Span<NamedOp> ops) {
  return ops.empty() ? "" : fmt::format("<p>{}: {}.</p>\n", title, escaped(listOf(ops, 20)));
}

}  // namespace

std::string reportPage(std::string_view model, const QuantizationReport& report,
                       Span<LayerAccuracy> layers, double minSnr) {
  std::string html = fmt::format(
      "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
      "<meta name=\"viewport\" content=\"width=device-width\">\n"
      "<title>{0} in {1}</title><style>{2}</style>\n<h1>{0} in {1}</h1>\n"
      "<p>The weights went from {3} to {4}. Calibrated on {5}, and measured on {6} of them.</p>\n",
      escaped(model), report.scheme, kStyle, countOf(report.floatWeightBytes, "byte"),
      countOf(report.weightBytes, "byte"), countOf(report.calibrationSamples, "sample"),
      report.judgedSamples);
  html += outputTable(report.outputs) + paragraphOf("Raised to 16 bits", report.raisedTo16Bits) +
          paragraphOf("Raised to float", report.raisedToFloat) +
          paragraphOf("In float", report.floatOps);
  html += R"(<h2>Layer by layer</h2><p>Each result against the float model's, with the errors of )"
          R"(all layers before it. Higher is better. A drop may also be a tensor that is clipped )"
          R"(where its users saturate anyway. <b class="int8">&#9679; int8</b> )"
          R"(<b class="int16">&#9679; int16</b> <b class="float">&#9679; float</b>; )"
          R"(the dashed line is what the outputs must reach.</p>)"
          "\n";
  return html + plot(layers, minSnr) + layerTable(layers) + "</html>\n";
}

}  // namespace mini::quantize
