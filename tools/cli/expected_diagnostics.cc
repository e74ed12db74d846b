#include "tools/cli/expected_diagnostics.h"

#include <re2/re2.h>

#include "ir/support/strings.h"

namespace mini {
namespace {

struct Expectation {
  Severity severity = Severity::Error;
  Location written;
  int64_t line = 0;  // zero for a diagnostic that has no place in the file
  std::string text;
  bool isPattern = false;
  bool isMet = false;
};

// In `expected-error-re`, the parts in {{ }} are regular expressions.
bool matchesPattern(std::string_view message, std::string_view text) {
  std::string pattern;
  while (true) {
    const size_t open = text.find("{{");
    const size_t close = text.find("}}", open);
    pattern += RE2::QuoteMeta(text.substr(0, close == std::string_view::npos ? close : open));
    if (close == std::string_view::npos)
      return RE2::PartialMatch(message, RE2(pattern, RE2::Quiet));
    pattern += fmt::format("(?:{})", text.substr(open + 2, close - open - 2));
    text.remove_prefix(close + 2);
  }
}

Severity severityNamed(std::string_view name) {
  for (const Severity severity : {Severity::Note, Severity::Remark, Severity::Warning}) {
    if (nameOf(severity) == name) return severity;
  }
  return Severity::Error;
}

std::vector<Expectation> findExpectations(Context& context, std::string_view text,
                                          std::string_view path, uint32_t line) {
  const RE2 comment(R"((expected-(error|note|remark|warning)(-re)? *)"
                    R"((?:@([+-]\d{1,9}|above|below|unknown))? *\{\{(.*)\}\})\s*$)",
                    RE2::Latin1);
  std::vector<Expectation> expectations;
  std::vector<size_t> waitingForCode;  // those marked @below
  int64_t lastCodeLine = 0;
  for (; !text.empty(); ++line) {
    const std::string_view content = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(content.size() + 1, text.size()));
    std::string whole, severity, patternMark, where, message;
    if (!RE2::PartialMatch(content, comment, &whole, &severity, &patternMark, &where, &message)) {
      for (const size_t index : std::exchange(waitingForCode, {})) expectations[index].line = line;
      lastCodeLine = line;
      continue;
    }
    int64_t target = line + parseInteger(where.substr(where.starts_with('+'))).value_or(0);
    if (where == "above") target = lastCodeLine;
    if (where == "unknown") target = 0;
    if (where == "below") waitingForCode.push_back(expectations.size());
    const Location written = Location::file(context, path, line, content.find(whole) + 1);
    expectations.push_back(
        {severityNamed(severity), written, target, message, !patternMark.empty()});
  }
  return expectations;
}

bool meet(std::vector<Expectation>& expectations, const Diagnostic& diagnostic,
          std::string_view path) {
  const Location place = diagnostic.location.firstFile();
  const int64_t line = place.string() == path ? place.line() : 0;
  Expectation* met = nullptr;
  for (Expectation& expected : expectations) {
    if (expected.line != line || expected.severity != diagnostic.severity) continue;
    const bool matches = expected.isPattern
                             ? matchesPattern(diagnostic.message, expected.text)
                             : diagnostic.message.find(expected.text) != std::string::npos;
    if (matches && (!met || met->isMet)) met = &expected;
  }
  if (met) met->isMet = true;
  return met != nullptr;
}

}  // namespace

bool checkExpectedDiagnostics(Context& context, Span<Diagnostic> diagnostics, std::string_view text,
                              std::string_view path, uint32_t firstLine) {
  std::vector<Expectation> expectations = findExpectations(context, text, path, firstLine);
  const size_t errorsBefore = context.errorCount();
  for (const Diagnostic& diagnostic : diagnostics) {
    if (!meet(expectations, diagnostic, path)) {
      emitError(context, diagnostic.location, "unexpected {}: {}", nameOf(diagnostic.severity),
                diagnostic.message);
    }
    // Our notes give advice that tests written for other tools cannot know of.
    for (const Diagnostic& note : diagnostic.notes) meet(expectations, note, path);
  }
  for (const Expectation& expected : expectations) {
    if (expected.isMet) continue;
    emitError(context, expected.written, "expected {} \"{}\" was not produced",
              nameOf(expected.severity), expected.text);
  }
  return context.errorCount() == errorsBefore;
}

}  // namespace mini
