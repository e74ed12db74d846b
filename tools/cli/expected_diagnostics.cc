#include "tools/cli/expected_diagnostics.h"

#include <regex.h>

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

// In `expected-error-re`, the parts in {{ }} are POSIX regular expressions, as they are in MLIR.
bool matchesPattern(const std::string& message, std::string_view text) {
  std::string pattern;
  while (!text.empty()) {
    const size_t close = text.starts_with("{{") ? text.find("}}") : std::string_view::npos;
    if (close != std::string_view::npos) {
      pattern += fmt::format("({})", text.substr(2, close - 2));
      text.remove_prefix(close + 2);
      continue;
    }
    if (std::strchr("\\^$.|?*+()[{", text.front())) pattern += '\\';
    pattern += text.front();
    text.remove_prefix(1);
  }
  regex_t compiled;
  if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NOSUB) != 0) return false;
  const bool matches = regexec(&compiled, message.c_str(), 0, nullptr, 0) == 0;
  regfree(&compiled);
  return matches;
}

bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// `expected-error[-re] [@where] {{text}}`, at the end of a line.
struct Comment {
  size_t column = 0;
  Severity severity = Severity::Error;
  bool isPattern = false;
  std::string_view where;
  std::string_view text;
};

std::optional<Comment> commentIn(std::string_view line) {
  const size_t start = line.find("expected-");
  if (start == std::string_view::npos) return std::nullopt;
  for (const Severity severity :
       {Severity::Error, Severity::Warning, Severity::Remark, Severity::Note}) {
    std::string_view rest = trim(line.substr(start));
    if (!consume(rest, fmt::format("expected-{}", nameOf(severity)))) continue;
    const bool isPattern = consume(rest, "-re");
    const size_t open = rest.find("{{");
    std::string_view where = trim(rest.substr(0, open));
    if (open == std::string_view::npos || !rest.ends_with("}}")) break;
    if (!where.empty() && !consume(where, "@")) break;
    return Comment{start + 1, severity, isPattern, where,
                   rest.substr(open + 2, rest.size() - open - 4)};
  }
  return std::nullopt;
}

std::vector<Expectation> findExpectations(Context& context, std::string_view text,
                                          std::string_view path, uint32_t line) {
  std::vector<Expectation> expectations;
  std::vector<size_t> waitingForCode;  // those marked @below
  int64_t lastCodeLine = 0;
  for (; !text.empty(); ++line) {
    const std::string_view content = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(content.size() + 1, text.size()));
    const std::optional<Comment> comment = commentIn(content);
    if (!comment) {
      for (const size_t index : std::exchange(waitingForCode, {})) expectations[index].line = line;
      lastCodeLine = line;
      continue;
    }
    const std::string_view where = comment->where;
    const int64_t offset = parseInteger(where.substr(where.starts_with('+'))).value_or(0);
    int64_t target = line + std::min<int64_t>(offset, UINT32_MAX);
    if (where == "above") target = lastCodeLine;
    if (where == "unknown") target = 0;
    if (where == "below") waitingForCode.push_back(expectations.size());
    expectations.push_back({comment->severity, Location::file(context, path, line, comment->column),
                            target, std::string(comment->text), comment->isPattern});
  }
  return expectations;
}

using ExpectationsByLine = HashMap<uint64_t, std::vector<Expectation*>>;

bool meet(ExpectationsByLine& expectations, const Diagnostic& diagnostic, std::string_view path) {
  const Location place = diagnostic.location.firstFile();
  const int64_t line = place.string() == path ? place.line() : 0;
  Expectation* met = nullptr;
  for (Expectation* candidate : expectations[line]) {
    Expectation& expected = *candidate;
    if (expected.severity != diagnostic.severity) continue;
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
  ExpectationsByLine byLine;
  for (Expectation& expected : expectations) byLine[expected.line].push_back(&expected);
  const size_t errorsBefore = context.errorCount();
  for (const Diagnostic& diagnostic : diagnostics) {
    if (!meet(byLine, diagnostic, path)) {
      emitError(context, diagnostic.location, "unexpected {}: {}", nameOf(diagnostic.severity),
                diagnostic.message);
    }
    // Our notes give advice that tests written for other tools cannot know of.
    for (const Diagnostic& note : diagnostic.notes) meet(byLine, note, path);
  }
  for (const Expectation& expected : expectations) {
    if (expected.isMet) continue;
    emitError(context, expected.written, "expected {} \"{}\" was not produced",
              nameOf(expected.severity), expected.text);
  }
  return context.errorCount() == errorsBefore;
}

}  // namespace mini
