#include "importers/protobuf/printed_text.h"

#include <bit>
#include <cfloat>
#include <charconv>
#include <climits>

#include "ir/support/limits.h"

namespace mini::wire {
namespace {

// Each function is false where it gives up.
class PrintedTextReader {
 public:
  explicit PrintedTextReader(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {
    bytes.reserve(text.size());
  }

  bool readMessage(const Descriptor& type, int depth) {
    if (depth >= limits::kNesting || type.field_count() > 64) return false;
    const auto bit = [](int index) { return uint64_t{1} << index; };
    uint64_t seen = 0;
    // The repeated field whose numbers are being packed, and where they start.
    const FieldDescriptor* packed = nullptr;
    size_t start = 0;
    while (true) {
      const std::string_view name = word();
      const FieldDescriptor* field = fieldNamed(type, name);
      if (packed && packed != field) putLengthBefore(start);
      if (!field) return name.empty() && (depth == 0 ? at_ == end_ : accept('}'));
      if (!field->is_repeated()) {
        const auto* choice = field->containing_oneof();
        const uint64_t mark = bit((choice ? choice->field(0) : field)->index());
        if (seen & mark) return false;
        seen |= mark;
      }
      const Kind kind = kindOf(*field);
      const bool packs = field->is_repeated() && kind != Kind::Bytes;
      if (packed != field) {
        appendVarint(bytes, field->number() << 3 | static_cast<int>(packs ? Kind::Bytes : kind));
        start = bytes.size();
      }
      packed = packs ? field : nullptr;
      const bool hasColon = accept(':');
      const Descriptor* inner = field->message_type();
      if (!(inner                 ? accept('{') && readMessage(*inner, depth + 1)
            : kind == Kind::Bytes ? hasColon && accept('"') && readString()
                                  : hasColon && readNumber(*field, word()))) {
        return false;
      }
      if (kind == Kind::Bytes) putLengthBefore(start);
    }
  }

  std::string bytes;

 private:
  static const FieldDescriptor* fieldNamed(const Descriptor& type, std::string_view name) {
    for (int i = 0; i < type.field_count() && !name.empty(); ++i) {
      if (type.field(i)->name() == name) return type.field(i);
    }
    return nullptr;
  }

  void putLengthBefore(size_t start) {
    std::string length;
    appendVarint(length, bytes.size() - start);
    bytes.insert(start, length);
  }

  void skipSpace() {
    const char* at = at_;
    for (bool inComment = false; at != end_ && *at != '\0'; ++at) {
      inComment = *at == '#' || (inComment && *at != '\n');
      if (*at != ' ' && !inComment && *at != '\n' && *at != '\r' && *at != '\t') break;
    }
    at_ = at;
  }

  bool accept(char token) {
    skipSpace();
    if (at_ == end_ || *at_ != token) return false;
    ++at_;
    return true;
  }

  // A name or a number.
  std::string_view word() {
    skipSpace();
    const char* at = at_;
    while (at != end_ && *at > '#' && *at != ':' && *at != '{' && *at != '}') ++at;
    return {std::exchange(at_, at), at};
  }

  // After its opening quote.
  bool readString() {
    constexpr size_t kLongestEscape = 4;
    char piece[1024];
    char* out = piece;
    for (const char* at = at_; at != end_;) {
      if (out == std::end(piece)) bytes.append(out = piece, sizeof(piece));
      const char c = *at++;
      if (c == '"') {
        bytes.append(piece, out - piece);
        at_ = at;
        return true;
      }
      if (c != '\\') {
        if (c == '\n' || c == '\0') return false;
        *out++ = c;
        continue;
      }
      if (static_cast<size_t>(end_ - at) < 2) return false;
      if (static_cast<size_t>(end_ - at) >= kLongestEscape - 1) {
        const unsigned digits[] = {at[0] - 48U, at[1] - 48U, at[2] - 48U};
        if ((digits[0] | digits[1] | digits[2]) < 8) {
          *out++ = static_cast<char>(digits[0] << 6 | digits[1] << 3 | digits[2]);
          at += 3;
          continue;
        }
      }
      const size_t index = std::string_view("nrt\"'\\").find(*at++);
      if (index == std::string_view::npos) return false;
      *out++ = "\n\r\t\"'\\"[index];
    }
    return false;
  }

  template <typename Number>
  static std::optional<Number> numberIn(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    // A zero before a digit makes it octal.
    if (digits.empty() || digits[0] < '0' || digits[0] > '9' ||
        (digits.size() > 1 && digits[0] == '0' && digits[1] != '.')) {
      return std::nullopt;
    }
    Number number = 0;
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && stop == text.end() ? std::optional(number) : std::nullopt;
  }

  static std::optional<double> realIn(std::string_view text) {
    if (text == "inf" || text == "-inf") return text == "inf" ? HUGE_VAL : -HUGE_VAL;
    return text == "nan" ? std::numeric_limits<double>::quiet_NaN() : numberIn<double>(text);
  }

  std::optional<uint64_t> bitsOf(const FieldDescriptor& field, std::string_view text) {
    const auto within = [&](int64_t least, int64_t most) -> std::optional<uint64_t> {
      const std::optional<int64_t> number = numberIn<int64_t>(text);
      if (!number || *number < least || *number > most || text == "-0") return std::nullopt;
      return *number;
    };
    switch (field.type()) {
      case FieldDescriptor::TYPE_FLOAT: {
        const std::optional<double> real = realIn(text);
        if (!real || (std::isfinite(*real) && std::abs(*real) > FLT_MAX * (1 + 0x1p-26))) break;
        return std::bit_cast<uint32_t>(static_cast<float>(*real));
      }
      case FieldDescriptor::TYPE_DOUBLE:
        if (const std::optional<double> real = realIn(text)) return std::bit_cast<uint64_t>(*real);
        break;
      case FieldDescriptor::TYPE_BOOL:
        if (text == "true" || text == "false") return text == "true";
        break;
      case FieldDescriptor::TYPE_ENUM:
        if (const auto* value = field.enum_type()->FindValueByName(std::string(text))) {
          return value->number();
        }
        break;
      case FieldDescriptor::TYPE_INT32:
        return within(INT32_MIN, INT32_MAX);
      case FieldDescriptor::TYPE_INT64:
        return within(INT64_MIN, INT64_MAX);
      case FieldDescriptor::TYPE_UINT32:
        return within(0, UINT32_MAX);
      case FieldDescriptor::TYPE_UINT64:
      case FieldDescriptor::TYPE_FIXED64:
        return numberIn<uint64_t>(text);
      default:
        break;
    }
    return std::nullopt;
  }

  bool readNumber(const FieldDescriptor& field, std::string_view text) {
    const std::optional<uint64_t> bits = bitsOf(field, text);
    if (!bits) return false;
    if (const Kind kind = kindOf(field); kind == Kind::Varint) {
      appendVarint(bytes, *bits);
    } else {
      bytes.append(reinterpret_cast<const char*>(&*bits), kind == Kind::Fixed32 ? 4 : 8);
    }
    return true;
  }

  const char* at_;
  const char* end_;
};

}  // namespace

std::optional<std::string> readPrintedText(const Descriptor& type, std::string_view text) {
  PrintedTextReader reader(text);
  if (!reader.readMessage(type, 0) || reader.bytes.size() > INT_MAX) return std::nullopt;
  return std::move(reader.bytes);
}

}  // namespace mini::wire
