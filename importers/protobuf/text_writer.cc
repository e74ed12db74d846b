#include "importers/protobuf/text_writer.h"

#include <google/protobuf/stubs/strutil.h>

#include <bit>
#include <charconv>

#include "importers/protobuf/field_kinds.h"
#include "ir/support/limits.h"

namespace mini::wire {
namespace {

// How a byte stands between quotes.
struct Escape {
  char text[4];
  uint8_t size;
};

constexpr std::array<Escape, 256> kEscapes = [] {
  std::array<Escape, 256> escapes{};
  for (int byte = 0; byte < 256; ++byte) {
    const auto digit = [&](int shift) { return static_cast<char>('0' + (byte >> shift & 7)); };
    const auto c = static_cast<char>(byte);
    const size_t index = std::string_view("\n\r\t\"'\\").find(c);
    escapes[byte] = index != std::string_view::npos ? Escape{{'\\', "nrt\"'\\"[index]}, 2}
                    : byte >= ' ' && byte <= '~'    ? Escape{{c}, 1}
                                                 : Escape{{'\\', digit(6), digit(3), digit(0)}, 4};
  }
  return escapes;
}();

class TextWriter {
 public:
  TextWriter(Layout layout, Output& output) : isOneLine_(layout == Layout::OneLine), out_(output) {}

  void writeMessage(const Descriptor& type, std::string_view message) {
    if (depth_ > limits::kNesting) throw Malformed("a message is nested too deeply");
    const size_t first = pending_.size();
    collect(type, message);
    const size_t end = pending_.size();
    for (size_t i = first; i < end; ++i) {
      const auto [declared, field] = pending_[i];
      if (declared->is_repeated()) {
        writeRepeated(*declared, field);
        continue;
      }
      // Of a single field the last counts, and messages merge.
      std::string merged;
      for (; i + 1 < end && pending_[i + 1].declared == declared; ++i) {
        if (declared->message_type()) merged += pending_[i].field.bytes;
      }
      Field last = pending_[i].field;
      if (!merged.empty()) last.bytes = merged += last.bytes;
      if (last.bits != 0 || !last.bytes.empty() || declared->has_presence() || isMapEntry(type)) {
        writeField(*declared, last);
      }
    }
    pending_.resize(first);
  }

 private:
  struct Pending {
    const FieldDescriptor* declared = nullptr;
    Field field;
  };

  // Adds the fields in the order of their numbers, and the entries of a map in that of their keys.
  void collect(const Descriptor& type, std::string_view message) {
    const auto first = static_cast<ptrdiff_t>(pending_.size());
    if (isMapEntry(type))
      pending_.insert(pending_.end(), {{type.field(0), {1}}, {type.field(1), {2}}});
    for (const Field& field : Fields(message)) {
      const FieldDescriptor* declared = type.FindFieldByNumber(static_cast<int>(field.number));
      if (!declared || (field.kind != kindOf(*declared) &&
                        (field.kind != Kind::Bytes || !declared->is_repeated()))) {
        continue;
      }
      // One of several alternatives puts the others aside.
      if (const auto* choice = declared->containing_oneof()) {
        const auto isRival = [&](const Pending& other) {
          return other.declared != declared && other.declared->containing_oneof() == choice;
        };
        if (std::ssize(pending_) > first && pending_.back().declared != declared) {
          pending_.erase(std::remove_if(pending_.begin() + first, pending_.end(), isRival),
                         pending_.end());
        }
      }
      pending_.push_back({declared, field});
    }
    const auto isBefore = [](const Pending& a, const Pending& b) {
      if (a.declared != b.declared || !a.declared->is_map()) return a.field.number < b.field.number;
      const Field x = find(a.field.bytes, 1);
      const Field y = find(b.field.bytes, 1);
      return std::pair(x.bits, x.bytes) < std::pair(y.bits, y.bytes);
    };
    if (std::is_sorted(pending_.begin() + first, pending_.end(), isBefore)) return;
    std::stable_sort(pending_.begin() + first, pending_.end(), isBefore);
  }

  void writeRepeated(const FieldDescriptor& declared, const Field& field) {
    if (kindOf(declared) == Kind::Bytes) return writeField(declared, field);
    field.forEachNumber(kindOf(declared),
                        [&](uint64_t bits) { writeField(declared, {.bits = bits}); });
  }

  void writeField(const FieldDescriptor& declared, const Field& field) {
    startLine();
    out_.write(declared.name());
    if (!declared.message_type()) {
      out_.write(": ");
      writeValue(declared, field);
    } else {
      out_.write(isOneLine_ ? " {" : " {\n");
      ++depth_;
      writeMessage(*declared.message_type(), field.bytes);
      --depth_;
      startLine();
      out_.write('}');
    }
    if (!isOneLine_) out_.write('\n');
  }

  void startLine() {
    if (isOneLine_) {
      if (std::exchange(hasStarted_, true)) out_.write(' ');
      return;
    }
    for (ptrdiff_t left = ptrdiff_t{2} * depth_; left > 0; left -= Output::kShort) {
      out_.writeShort([&](char* at) {
        std::memset(at, ' ', Output::kShort);
        return at + std::min(left, Output::kShort);
      });
    }
  }

  void writeValue(const FieldDescriptor& declared, const Field& field) {
    const auto low = static_cast<uint32_t>(field.bits);
    switch (declared.type()) {
      case FieldDescriptor::TYPE_STRING:
        if (!google::protobuf::internal::IsStructurallyValidUTF8(
                field.bytes.data(), static_cast<int>(field.bytes.size()))) {
          throw Malformed(fmt::format("a {} is not UTF-8", declared.full_name()));
        }
        return writeQuoted(field.bytes);
      case FieldDescriptor::TYPE_BYTES:
        return writeQuoted(field.bytes);
      case FieldDescriptor::TYPE_BOOL:
        return out_.write(field.boolean() ? "true" : "false");
      case FieldDescriptor::TYPE_FLOAT:
        return out_.write(google::protobuf::SimpleFtoa(std::bit_cast<float>(low)));
      case FieldDescriptor::TYPE_DOUBLE:
        return out_.write(google::protobuf::SimpleDtoa(std::bit_cast<double>(field.bits)));
      case FieldDescriptor::TYPE_ENUM:
        if (const auto* known = declared.enum_type()->FindValueByNumber(static_cast<int>(low))) {
          return out_.write(known->name());
        }
        [[fallthrough]];
      case FieldDescriptor::TYPE_INT32:
        return writeInteger(int64_t{static_cast<int32_t>(low)});
      case FieldDescriptor::TYPE_INT64:
        return writeInteger(field.integer());
      case FieldDescriptor::TYPE_SINT64:
        return writeInteger(static_cast<int64_t>(field.bits >> 1 ^ -(field.bits & 1)));
      case FieldDescriptor::TYPE_UINT32:
        return writeInteger(uint64_t{low});
      default:
        return writeInteger(field.bits);
    }
  }

  template <typename Integer>
  void writeInteger(Integer value) {
    out_.writeShort([&](char* at) { return std::to_chars(at, at + Output::kShort, value).ptr; });
  }

  void writeQuoted(std::string_view bytes) {
    constexpr size_t kPiece = 1024;
    char text[sizeof(Escape::text) * kPiece];
    out_.write('"');
    for (size_t at = 0; at < bytes.size(); at += kPiece) {
      char* next = text;
      for (const unsigned char byte : bytes.substr(at, kPiece)) {
        const Escape* escape = kEscapes.data() + byte;
        std::memcpy(next, escape->text, sizeof(Escape::text));
        next += escape->size;
      }
      out_.write({text, static_cast<size_t>(next - text)});
    }
    out_.write('"');
  }

  bool isOneLine_;
  bool hasStarted_ = false;
  int depth_ = 0;
  Output& out_;
  std::vector<Pending> pending_;  // of each message that is being written
};

}  // namespace

void writeAsText(const Descriptor& type, std::string_view message, Layout layout, Output& output) {
  TextWriter(layout, output).writeMessage(type, message);
}

}  // namespace mini::wire
