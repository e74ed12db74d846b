#include "tests/fuzz/mutate_text.h"

#include <re2/re2.h>

namespace mini {
namespace {

constexpr std::string_view kNumbers[] = {"0",
                                         "1",
                                         "2",
                                         "3",
                                         "4",
                                         "7",
                                         "-1",
                                         "-2",
                                         "-5",
                                         "255",
                                         "65536",
                                         "2147483647",
                                         "4294967296",
                                         "-2147483648",
                                         "9223372036854775807",
                                         "-9223372036854775808"};
constexpr std::string_view kSizes[] = {"0x", "1x", "2x", "3x", "?x", "65536x", "4294967296x"};
constexpr std::string_view kElements[] = {"f32",
                                          "f16",
                                          "f64",
                                          "i1",
                                          "i8",
                                          "i32",
                                          "i64",
                                          "ui8",
                                          "complex<f32>",
                                          "!tf_type.string",
                                          "!tf_type.resource",
                                          "!tf_type.variant",
                                          "!quant.uniform<i8:f32, 0.5>"};

class Mutator {
 public:
  Mutator(std::string text, std::minstd_rand& random) : text_(std::move(text)), random_(random) {}

  std::string mutated(const Context& context) {
    switch (random_() % 8) {
      case 0:
      case 1:
        return replaced(pick(R"(-?\b\d+\b)"), oneOf<std::string_view>(kNumbers));
      case 2:
      case 3:
        return withOtherType();
      case 4:
        return withOtherOp(context);
      case 5:
        return withLike(R"(%\w+|@\w+)");
      case 6:
        return withLike(random_() % 2 ? R"("[^"\n]*")" : R"(\b[A-Za-z_]+\b)");
      default:
        return replaced(pick(R"([^\n]*\n|[^,\[\](){}\n]+, )"), "");
    }
  }

 private:
  template <typename T>
  T oneOf(Span<T> choices) {
    return choices.empty() ? T() : choices[random_() % choices.size()];
  }

  // A random match in the text, or nothing.
  std::string_view pick(const std::string& pattern) { return pick(pattern, text_); }

  std::string_view pick(const std::string& pattern, std::string_view within) {
    const RE2 expression("(" + pattern + ")", RE2::Latin1);
    std::vector<std::string_view> matches;
    re2::StringPiece rest(within.data(), within.size());
    for (re2::StringPiece match; RE2::FindAndConsume(&rest, expression, &match);) {
      matches.emplace_back(match.data(), match.size());
    }
    return oneOf<std::string_view>(matches);
  }

  static std::string spliced(std::string_view whole, std::string_view part, std::string_view by) {
    std::string result(whole);
    return part.empty() ? result : result.replace(part.data() - whole.data(), part.size(), by);
  }

  std::string replaced(std::string_view part, std::string_view by) const {
    return spliced(text_, part, by);
  }

  std::string withLike(const std::string& pattern) {
    const std::string_view part = pick(pattern);
    return replaced(part, pick(pattern));
  }

  std::string otherType(std::string_view type) {
    const std::string size(oneOf<std::string_view>(kSizes));
    const std::string_view axis = pick(R"((?:\d+|\?)x)", type);
    switch (random_() % 6) {
      case 0:
        return spliced(type, axis, "");
      case 1:
        return spliced(type, pick("^tensor<", type), "tensor<" + size);
      case 2:
        return spliced(type, pick(R"(<(?:(?:\d+|\?)x)*)", type), "<*x");
      case 3:
        return spliced(type, pick(R"(u?[fi]\d+)", type), oneOf<std::string_view>(kElements));
      default:
        return spliced(type, axis, size);
    }
  }

  // Everywhere, since each use of a value spells its type again.
  std::string withOtherType() {
    const std::string_view type = pick("tensor<[^<>]*>");
    std::string result = text_;
    if (!type.empty())
      RE2::GlobalReplace(&result, RE2::QuoteMeta(std::string(type)), otherType(type));
    return result;
  }

  // For one that takes as many operands.
  std::string withOtherOp(const Context& context) {
    const std::string_view written = pick(R"("\w+\.\w+"\(|op: "\w+")");
    const bool isNode = written.starts_with("op");
    const std::string_view word = pick(isNode ? R"([A-Z]\w+)" : R"(\w+\.\w+)", written);
    const std::string name = (isNode ? "tf." : "") + std::string(word);
    const Dialect* dialect = context.findDialect(name.substr(0, name.find('.')));
    if (!dialect) return text_;
    const Span<const OpDef*> ops = *dialect->ops;
    const auto* old =
        std::find_if(ops.begin(), ops.end(), [&](const OpDef* op) { return op->name == name; });
    std::vector<std::string_view> others;
    for (const OpDef* op : ops) {
      if (old != ops.end() && op->operands.size() != (*old)->operands.size()) continue;
      others.push_back(isNode ? op->shortName() : op->name);
    }
    return replaced(word, oneOf<std::string_view>(others));
  }

  std::string text_;
  std::minstd_rand& random_;
};

}  // namespace

std::string mutateText(const Context& context, std::string text, std::minstd_rand& random) {
  return Mutator(std::move(text), random).mutated(context);
}

}  // namespace mini
