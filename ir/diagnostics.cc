#include "ir/diagnostics.h"

#include "ir/context.h"
#include "ir/support/printable.h"

namespace mini {
namespace {

// Where the lines of each source start, as far as diagnostics have asked.
struct LineStarts {
  HashMap<const void*, std::vector<size_t>> bySource;
};

std::optional<std::string_view> lineOf(const Context& context, Location place) {
  std::string_view text = context.source(place.string());
  if (text.empty() || place.line() == 0) return std::nullopt;
  std::vector<size_t>& starts =
      const_cast<Context&>(context).extension<LineStarts>().bySource[text.data()];
  if (starts.empty()) starts.push_back(0);
  while (starts.size() <= place.line() && starts.back() <= text.size()) {
    starts.push_back(std::min(text.find('\n', starts.back()), text.size()) + 1);
  }
  if (starts.size() <= place.line()) return std::nullopt;
  text = text.substr(starts[place.line() - 1], starts[place.line()] - starts[place.line() - 1] - 1);
  return text.ends_with('\r') ? text.substr(0, text.size() - 1) : text;
}

// A line may hold megabytes of weights, or binary data: show only what is around the column.
std::string quoteWithCaret(std::string_view line, uint32_t column) {
  constexpr size_t kReach = 200;
  const size_t caret = std::min<size_t>(std::max(column, 1U) - 1, line.size());
  const size_t start = caret > kReach ? caret - kReach : 0;
  std::string shown = start > 0 ? "..." : "";
  const size_t indent = shown.size() + caret - start;
  for (const char c : line.substr(start, caret - start + kReach)) {
    shown += c == '\t' ? ' ' : static_cast<uint8_t>(c) < ' ' ? '?' : c;
  }
  if (line.size() > caret + kReach) shown += "...";
  return fmt::format("{}\n{}^\n", shown, std::string(indent, ' '));
}

std::string renderOne(const Context& context, const Diagnostic& diagnostic) {
  const Location file = diagnostic.location.firstFile();
  const std::string node = diagnostic.location.nodeName();
  std::string place(file.string());
  if (file.line() > 0) place += fmt::format(":{}:{}", file.line(), file.column());
  if (place.empty() && (diagnostic.severity != Severity::Note || !node.empty())) {
    place = context.inputName;
  }

  std::string text = place.empty() ? "" : printable(place) + ": ";
  text += fmt::format("{}: ", nameOf(diagnostic.severity));
  if (!node.empty() && file.line() == 0) text += fmt::format("node '{}': ", printable(node));
  text += printable(diagnostic.message, "\n\t") + "\n";
  if (const auto line = lineOf(context, file)) {
    text += quoteWithCaret(*line, file.column());
  }
  return text;
}

}  // namespace

std::string_view nameOf(Severity severity) {
  constexpr std::string_view kNames[] = {"note", "remark", "warning", "error"};
  return kNames[static_cast<size_t>(severity)];
}

Report::Report(Context& context, Severity severity, Location location, std::string message)
    : context_(context), diagnostic_{severity, location, std::move(message)} {}

Report::~Report() { context_.report(diagnostic_); }

Report& Report::addNote(Location location, std::string message) {
  diagnostic_.notes.push_back({Severity::Note, location, std::move(message)});
  return *this;
}

bool reportingErrors(Context& context, Location location, FunctionRef<bool()> stage) {
  try {
    return stage();
  } catch (const LocatedError& error) {
    return emitError(context, error.location, "{}", error.what());
  } catch (const Error& error) {
    return emitError(context, location, "{}", error.what());
  } catch (const std::bad_alloc&) {
    return emitError(context, location, "out of memory");
  } catch (const std::exception& error) {
    return emitError(context, location, "internal error: {}", error.what());
  }
}

std::string render(const Context& context, const Diagnostic& diagnostic) {
  std::string text = renderOne(context, diagnostic);
  for (const Diagnostic& note : diagnostic.notes) text += renderOne(context, note);
  return text;
}

}  // namespace mini
