#include "tools/check/matcher.h"

#include "ir/support/error.h"
#include "tools/check/pattern.h"

namespace mini::check {
namespace {

// Matches the directives between two labels against the input between those labels' matches.
class Matcher {
 public:
  Matcher(std::string_view path, std::string_view input, Span<Directive> forbidden)
      : path_(path), input_(input), forbidden_(forbidden) {}

  Range require(const Directive& directive, Range range) {
    const std::optional<Range> found = find(directive, range);
    if (!found) failAt(directive, "was not found", "searching from", range.begin);
    return *found;
  }

  void matchSection(Span<Directive> directives, Range section) {
    rest_ = section;
    pendingNots_.clear();
    forbid();
    while (!directives.empty()) {
      const Directive& directive = directives.front();
      size_t taken = 1;
      if (directive.kind == Kind::Not) {
        pendingNots_.push_back(&directive);
      } else if (directive.kind == Kind::Dag) {
        while (taken < directives.size() && directives[taken].kind == Kind::Dag) ++taken;
        advanceOver(matchInAnyOrder(directives.first(taken)));
      } else {
        matchRepeatedly(directive);
        forbid();
      }
      directives = directives.dropFirst(taken);
    }
    advanceOver({section.end, section.end});
  }

 private:
  [[noreturn]] void failAt(const Directive& directive, std::string_view problem,
                           std::string_view what, size_t position) const {
    constexpr size_t kShown = 600;
    const size_t lineStart = input_.substr(0, position).rfind('\n') + 1;
    fail("{}:{}: error: {} {}: {}\nnote: {} line {} of the input:\n{}", path_, directive.line,
         directive.name, problem, directive.pattern, what, linesIn({0, position}) + 1,
         input_.substr(lineStart, kShown));
  }

  size_t linesIn(Range range) const {
    return std::count(input_.begin() + range.begin, input_.begin() + range.end, '\n');
  }

  std::optional<Range> find(const Directive& directive, Range range) {
    try {
      return findPattern(directive, input_, range, variables_);
    } catch (const Error& error) {
      fail("{}:{}: error: {}", path_, directive.line, error.what());
    }
  }

  Range matchEmptyLine(const Directive& directive) const {
    const size_t lineEnd = input_.find('\n', rest_.begin);
    if (lineEnd >= rest_.end || (lineEnd + 1 < input_.size() && input_[lineEnd + 1] != '\n')) {
      failAt(directive, "found no empty line", "after", rest_.begin);
    }
    return {lineEnd + 1, lineEnd + 1};
  }

  Range matchInOrder(const Directive& directive) {
    if (directive.kind == Kind::Empty) return matchEmptyLine(directive);
    const Range found = require(directive, rest_);
    const size_t skipped = linesIn({rest_.begin, found.begin});
    if ((directive.kind == Kind::Next && skipped != 1) ||
        (directive.kind == Kind::Same && skipped != 0)) {
      failAt(directive, "is on the wrong line", "the previous match is on", rest_.begin);
    }
    return found;
  }

  void matchRepeatedly(const Directive& directive) {
    for (int64_t i = 0; i < directive.count; ++i) {
      const size_t before = rest_.begin;
      advanceOver(matchInOrder(directive));
      if (rest_.begin == before) return;  // an empty match, as all further ones would be
    }
  }

  Range matchInAnyOrder(Span<Directive> group) {
    std::vector<Range> taken;
    Range hull = {rest_.end, rest_.begin};
    for (const Directive& directive : group) {
      Range found = require(directive, rest_);
      const auto overlaps = [&](Range other) {
        return found.begin < other.end && other.begin < found.end;
      };
      for (auto clash = std::find_if(taken.begin(), taken.end(), overlaps); clash != taken.end();
           clash = std::find_if(taken.begin(), taken.end(), overlaps)) {
        found = require(directive, {clash->end, rest_.end});
      }
      taken.push_back(found);
      hull = {std::min(hull.begin, found.begin), std::max(hull.end, found.end)};
    }
    return hull;
  }

  // As if they were written as NOT lines after each line that matches in order.
  void forbid() {
    for (const Directive& directive : forbidden_) pendingNots_.push_back(&directive);
  }

  void advanceOver(Range match) {
    for (const Directive* directive : std::exchange(pendingNots_, {})) {
      if (const std::optional<Range> found = find(*directive, {rest_.begin, match.begin})) {
        failAt(*directive, "was found", "on", found->begin);
      }
    }
    rest_.begin = match.end;
  }

  std::string_view path_;
  std::string_view input_;
  Span<Directive> forbidden_;
  Variables variables_;
  Range rest_;
  std::vector<const Directive*> pendingNots_;
};

}  // namespace

std::vector<std::string> matchDirectives(Span<Directive> directives, Span<Directive> forbidden,
                                         std::string_view path, std::string_view input) {
  std::vector<std::string> failures;
  const auto attempt = [&](FunctionRef<void()> step) {
    try {
      step();
      return true;
    } catch (const Error& error) {
      failures.emplace_back(error.what());
      return false;
    }
  };
  Matcher matcher(path, input, forbidden);
  size_t start = 0;
  while (true) {
    const Directive* label = std::find_if(directives.begin(), directives.end(),
                                          [](const Directive& d) { return d.kind == Kind::Label; });
    const bool isLast = label == directives.end();
    Range next = {input.size(), input.size()};
    if (!isLast && !attempt([&] { next = matcher.require(*label, {start, input.size()}); })) break;
    // The label closes its section, so the section's other matches must come before it.
    const size_t count = label - directives.begin() + (isLast ? 0 : 1);
    attempt([&] { matcher.matchSection(directives.first(count), {start, next.end}); });
    if (isLast) break;
    directives = directives.dropFirst(count);
    start = next.end;
  }
  return failures;
}

}  // namespace mini::check
