#include "tools/check/pattern.h"

#include <re2/re2.h>

#include "ir/support/error.h"

namespace mini::check {
namespace {

RE2::Options regexOptions() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  options.set_longest_match(true);  // as POSIX has it
  return options;
}

// Where the `]]` that ends a variable stands; its regex may have brackets of its own.
size_t findVariableEnd(std::string_view text) {
  int depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (depth == 0 && text.substr(i).starts_with("]]")) return i;
    if (text[i] == '\\') {
      ++i;
      continue;
    }
    depth += (text[i] == '[') - (text[i] == ']');
  }
  fail("'[[' has no ']]'");
}

class Translator {
 public:
  struct Capture {
    std::string name;
    std::string regex;
    int group = 0;
  };

  Translator(const Directive& directive, const Variables& variables) : variables_(variables) {
    std::string_view rest = directive.pattern;
    while (!rest.empty()) {
      if (!directive.isLiteral && rest.starts_with("{{")) {
        rest = takeRegex(rest.substr(2));
      } else if (!directive.isLiteral && rest.starts_with("[[") && !rest.starts_with("[[[")) {
        rest = takeVariable(rest.substr(2));
      } else {
        regex += RE2::QuoteMeta(rest.substr(0, 1));
        rest.remove_prefix(1);
      }
    }
  }

  std::string regex = "(?m)";
  // A name that comes twice must match the same text twice.
  std::vector<Capture> captures;
  int groups = 0;

 private:
  void appendGroup(std::string_view inner) {
    const RE2 parsed(inner, regexOptions());
    if (!parsed.ok()) fail("invalid regular expression: {}", parsed.error());
    regex += fmt::format("({})", inner);
    groups += parsed.NumberOfCapturingGroups() + 1;
  }

  std::string_view takeRegex(std::string_view rest) {
    const size_t end = rest.find("}}");
    if (end == std::string_view::npos) fail("'{{{{' has no '}}}}'");
    appendGroup(rest.substr(0, end));
    return rest.substr(end + 2);
  }

  void capture(std::string_view name, std::string_view inner) {
    const Capture added = {std::string(name), std::string(inner), groups + 1};
    appendGroup(inner);
    captures.push_back(added);
  }

  std::string_view takeVariable(std::string_view rest) {
    const size_t end = findVariableEnd(rest);
    const std::string_view name = rest.substr(0, std::min(rest.find(':'), end));
    const auto earlier = std::find_if(captures.begin(), captures.end(),
                                      [&](const Capture& other) { return other.name == name; });
    if (name.size() < end) {
      capture(name, rest.substr(name.size() + 1, end - name.size() - 1));
    } else if (earlier != captures.end()) {
      capture(name, earlier->regex);
    } else if (const auto defined = variables_.find(name); defined != variables_.end()) {
      regex += RE2::QuoteMeta(defined->second);
    } else {
      fail("undefined variable '{}'", name);
    }
    return rest.substr(end + 2);
  }

  const Variables& variables_;
};

}  // namespace

std::optional<Range> findPattern(const Directive& directive, std::string_view input, Range range,
                                 Variables& variables) {
  const Translator translated(directive, variables);
  const RE2 regex(translated.regex, regexOptions());
  if (!regex.ok()) fail("invalid regular expression: {}", regex.error());
  std::vector<re2::StringPiece> groups(translated.groups + 1);
  const std::string_view text = input.substr(range.begin, range.end - range.begin);
  for (size_t start = 0; start <= text.size();) {
    if (!regex.Match(text, start, text.size(), RE2::UNANCHORED, groups.data(),
                     static_cast<int>(groups.size()))) {
      break;
    }
    Variables found;
    const auto agrees = [&](const Translator::Capture& capture) {
      const std::string value(groups[capture.group]);
      return found.emplace(capture.name, value).first->second == value;
    };
    start = groups[0].data() - text.data();
    if (std::all_of(translated.captures.begin(), translated.captures.end(), agrees)) {
      for (const auto& [name, value] : found) variables[name] = value;
      return Range{range.begin + start, range.begin + start + groups[0].size()};
    }
    ++start;
  }
  return std::nullopt;
}

}  // namespace mini::check
