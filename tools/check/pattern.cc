#include "tools/check/pattern.h"

#include <re2/re2.h>

#include <set>

#include "ir/support/error.h"
#include "ir/support/strings.h"
#include "tools/check/posix_regex.h"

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

std::unique_ptr<RE2> compile(std::string_view regex) {
  auto compiled = std::make_unique<RE2>(fmt::format("(?m){}", regex), regexOptions());
  if (!compiled->ok()) fail("invalid regular expression: {}", compiled->error());
  return compiled;
}

// The parts of patterns repeat from line to line, and compiling takes far longer than matching.
struct PartRegex {
  std::string text;
  std::unique_ptr<RE2> compiled;
};

const PartRegex& partRegex(std::string_view posix) {
  thread_local std::map<std::string, PartRegex, std::less<>> known;
  if (const auto found = known.find(posix); found != known.end()) return found->second;
  PartRegex regex = {toRe2(posix), nullptr};
  regex.compiled = compile(regex.text);
  return known[std::string(posix)] = std::move(regex);
}

bool isVariableName(std::string_view name) {
  name.remove_prefix(name.starts_with('$') ? 1 : 0);
  const auto isOfWord = [](uint8_t c) { return std::isalnum(c) || c == '_'; };
  return !name.empty() && !std::isdigit(static_cast<uint8_t>(name[0])) &&
         std::all_of(name.begin(), name.end(), isOfWord);
}

// Plain text, a regex, or the text that an earlier part of the pattern matched.
struct Part {
  enum class Kind : uint8_t { Text, Regex, Repeat };

  Kind kind = Kind::Text;
  std::string text;  // a Repeat has the regex of its original
  std::string name;  // of the variable that it defines
  size_t original = 0;
  const RE2* regex = nullptr;
};

class PatternReader {
 public:
  PatternReader(const Directive& directive, const Variables& variables)
      : directive_(directive), variables_(variables) {
    std::string_view rest = directive.pattern;
    while (!rest.empty()) {
      if (!directive.isLiteral && rest.starts_with("{{")) {
        rest = takeRegex(rest.substr(2));
      } else if (!directive.isLiteral && rest.starts_with("[[") && !rest.starts_with("[[[")) {
        rest = takeVariable(rest.substr(2));
      } else {
        const size_t size = std::min({rest.find("{{", 1), rest.find("[[", 1), rest.size()});
        addText(rest.substr(0, size));
        rest.remove_prefix(size);
      }
    }
  }

  std::vector<Part> parts;

 private:
  void addText(std::string_view text) {
    if (parts.empty() || parts.back().kind != Part::Kind::Text) parts.emplace_back();
    parts.back().text += text;
  }

  void addRegex(std::string_view posix, std::string_view name) {
    const PartRegex& regex = partRegex(posix);
    parts.push_back({Part::Kind::Regex, regex.text, std::string(name), 0, regex.compiled.get()});
  }

  std::string_view takeRegex(std::string_view rest) {
    const size_t end = rest.find("}}");
    if (end == std::string_view::npos) fail("'{{{{' has no '}}}}'");
    addRegex(rest.substr(0, end), "");
    return rest.substr(end + 2);
  }

  // `@LINE`, `@LINE+1` or `@LINE-1`.
  void addLineNumber(std::string_view offset) {
    const std::optional<int64_t> number =
        offset.empty() ? 0 : parseInteger(offset.substr(offset.starts_with('+')));
    if (!number) fail("'{}' is no offset from @LINE", offset);
    addText(std::to_string(static_cast<int64_t>(directive_.line + *number)));
  }

  std::string_view takeVariable(std::string_view rest) {
    if (directive_.kind == Kind::Label) fail("{} cannot have variables", directive_.name);
    const size_t end = findVariableEnd(rest);
    const std::string_view name = rest.substr(0, std::min(rest.find(':'), end));
    size_t earlier = parts.size();
    while (earlier > 0 && parts[earlier - 1].name != name) --earlier;
    if (name.starts_with("@LINE")) {
      addLineNumber(name.substr(std::size("@LINE") - 1));
    } else if (!isVariableName(name)) {
      fail("'{}' is no name of a variable", name);
    } else if (name.size() < end) {
      addRegex(rest.substr(name.size() + 1, end - name.size() - 1), name);
    } else if (earlier > 0) {
      parts.push_back({Part::Kind::Repeat, parts[earlier - 1].text, "", earlier - 1});
    } else if (const auto defined = variables_.find(name); defined != variables_.end()) {
      addText(defined->second);
    } else {
      fail("undefined variable '{}'", name);
    }
    return rest.substr(end + 2);
  }

  const Directive& directive_;
  const Variables& variables_;
};

constexpr size_t kMostSteps = 2'000'000;
constexpr size_t kMostParts = 1000;

// re2 has no back references, and prefers the first alternative where POSIX takes the longest. So
// this divides a match among the parts by trying each one's lengths, from the longest down.
class Divider {
 public:
  Divider(Span<Part> parts, std::string_view text, size_t mostSteps)
      : parts_(parts), text_(text), taken_(parts.size()), stepsLeft_(mostSteps) {}

  // What it has found since is void.
  bool hasGivenUp() const { return stepsLeft_ == 0; }

  // What each part takes of the longest match that starts at `start`, and ends by `end`.
  std::optional<std::vector<std::string_view>> divide(size_t start, size_t end) {
    end_ = end;
    best_.reset();
    seen_.clear();
    if (takeStep()) extend(0, start);
    return best_;
  }

 private:
  bool takeStep() {
    if (stepsLeft_ > 0) --stepsLeft_;
    return stepsLeft_ > 0;
  }

  bool matches(size_t index, size_t at, size_t size) {
    return takeStep() &&
           parts_[index].regex->Match(text_, at, at + size, RE2::ANCHOR_BOTH, nullptr, 0);
  }

  bool mayStart(size_t index, size_t at) const {
    return index == parts_.size() || parts_[index].kind != Part::Kind::Text ||
           text_.substr(at).starts_with(parts_[index].text);
  }

  // What follows depends only on the place, and on the text that is still to be repeated.
  bool isNew(size_t index, size_t at) {
    std::string key;
    for (const Part& part : parts_.dropFirst(index)) {
      if (part.kind != Part::Kind::Repeat || part.original >= index) continue;
      key += fmt::format(" {} {}", taken_[part.original].size(), taken_[part.original]);
    }
    return seen_.emplace(index, at, std::move(key)).second;
  }

  // True once no match can be longer.
  bool extend(size_t index, size_t at) {
    if (index > kMostParts) fail("the pattern has over {} parts", kMostParts);
    if (index == parts_.size()) {
      if (!best_ || at > bestEnd_) std::tie(best_, bestEnd_) = std::pair(taken_, at);
      return at == end_;
    }
    const Part& part = parts_[index];
    const auto take = [&](size_t size) {
      taken_[index] = text_.substr(at, size);
      return extend(index + 1, at + size);
    };
    if (part.kind != Part::Kind::Regex) {
      const std::string_view wanted =
          part.kind == Part::Kind::Text ? std::string_view(part.text) : taken_[part.original];
      return text_.substr(at, end_ - at).starts_with(wanted) && take(wanted.size());
    }
    re2::StringPiece longest;
    if (!isNew(index, at) || !part.regex->Match(text_, at, end_, RE2::ANCHOR_START, &longest, 1)) {
      return false;
    }
    for (size_t size = longest.size() + 1; size-- > 0 && !hasGivenUp();) {
      if (mayStart(index + 1, at + size) && matches(index, at, size) && take(size)) return true;
    }
    return false;
  }

  Span<Part> parts_;
  std::string_view text_;
  std::vector<std::string_view> taken_;
  std::optional<std::vector<std::string_view>> best_;
  std::set<std::tuple<size_t, size_t, std::string>> seen_;
  size_t bestEnd_ = 0;
  size_t end_ = 0;
  size_t stepsLeft_;
};

// memmem is the faster over a long way, but slow to start.
size_t findText(std::string_view text, std::string_view wanted) {
  constexpr size_t kNear = 256;
  if (const size_t at = text.substr(0, kNear + wanted.size()).find(wanted); at != text.npos) {
    return at;
  }
  const void* found = memmem(text.data(), text.size(), wanted.data(), wanted.size());
  return found ? static_cast<const char*>(found) - text.data() : text.npos;
}

// Where a match lies in the text, and what each part takes of it if any is a variable.
struct Found {
  Range range;
  std::vector<std::string_view> taken;
};

Found foundAs(std::vector<std::string_view> taken, std::string_view text) {
  const size_t begin = taken.front().data() - text.data();
  const size_t end = taken.back().data() + taken.back().size() - text.data();
  return {{begin, end}, std::move(taken)};
}

// Most patterns match at one of the first places where they could, which is found in less time than
// it takes to compile them. Nothing if that is not so.
std::optional<Found> findNearby(Span<Part> parts, std::string_view text) {
  constexpr size_t kFewSteps = 200;
  if (parts.size() > kMostParts) return std::nullopt;
  const bool startsWithText = parts.front().kind == Part::Kind::Text;
  const std::string_view first = startsWithText ? std::string_view(parts.front().text) : "";
  Divider divider(parts, text, kFewSteps);
  for (size_t at = text.find(first); at != text.npos; at = text.find(first, at + 1)) {
    auto taken = divider.divide(at, text.size());
    if (divider.hasGivenUp()) break;
    if (taken) return foundAs(std::move(*taken), text);
  }
  return std::nullopt;
}

std::optional<Found> findAsOneRegex(Span<Part> parts, std::string_view text) {
  std::string whole;
  bool needsDividing = false;
  for (const Part& part : parts) {
    whole +=
        fmt::format("({})", part.kind == Part::Kind::Text ? RE2::QuoteMeta(part.text) : part.text);
    needsDividing |=
        part.kind == Part::Kind::Repeat ||
        (part.kind == Part::Kind::Regex && part.text.find_first_of("|(") != part.text.npos);
  }
  const std::unique_ptr<RE2> regex = compile(whole);
  const bool defines =
      std::any_of(parts.begin(), parts.end(), [](const Part& part) { return !part.name.empty(); });
  needsDividing &= defines;
  Divider divider(parts, text, kMostSteps);

  std::vector<re2::StringPiece> groups(defines && !needsDividing ? parts.size() + 1 : 1);
  for (size_t start = 0; start <= text.size(); ++start) {
    if (!regex->Match(text, start, text.size(), RE2::UNANCHORED, groups.data(),
                      static_cast<int>(groups.size()))) {
      break;
    }
    start = groups[0].data() - text.data();
    Found found = {{start, start + groups[0].size()}, {}};
    for (size_t i = 1; i < groups.size(); ++i) {
      found.taken.emplace_back(groups[i].data(), groups[i].size());
    }
    if (!needsDividing) return found;
    auto taken = divider.divide(start, found.range.end);
    if (divider.hasGivenUp()) fail("the pattern takes too long to match");
    if (taken) return foundAs(std::move(*taken), text);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Range> findPattern(const Directive& directive, std::string_view input, Range range,
                                 Variables& variables) {
  const std::vector<Part> parts = PatternReader(directive, variables).parts;
  const std::string_view text = input.substr(range.begin, range.end - range.begin);
  if (parts.empty()) return Range{range.begin, range.begin};
  if (const Part& only = parts.front(); parts.size() == 1 && only.kind == Part::Kind::Text) {
    const size_t at = findText(text, only.text);
    if (at == text.npos) return std::nullopt;
    return Range{range.begin + at, range.begin + at + only.text.size()};
  }
  std::optional<Found> found = findNearby(parts, text);
  if (!found) found = findAsOneRegex(parts, text);
  if (!found) return std::nullopt;
  for (size_t i = 0; i < found->taken.size(); ++i) {
    if (!parts[i].name.empty()) variables[parts[i].name] = found->taken[i];
  }
  return Range{range.begin + found->range.begin, range.begin + found->range.end};
}

}  // namespace mini::check
