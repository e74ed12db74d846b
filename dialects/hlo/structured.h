// Structured attributes, declared as data. In the IR each is an opaque attribute, whose text is
// made standard as it is read, so that equal ones are the same attribute.
#pragma once

#include <string>

#include "ir/support/dims.h"

namespace mini::hlo {

// `#dialect<name VALUE>`
struct EnumDef {
  std::string_view name;
  std::string_view values;          // each between two spaces
  bool isNamedFirstInMhlo = false;  // `#mhlo.name<VALUE>`
};

// `#dialect.name<a = [0, 1], b = 2>`. Empty lists and zeros are not written.
struct RecordDef {
  struct Field {
    std::string_view name;
    bool isList = true;
  };

  std::string_view name;
  Span<Field> fields;
};

// A list for each field. A number is a list of one.
using Record = std::vector<Dims>;

// Each of these throws an Error for what the declaration does not allow.
std::string enumText(std::string_view dialect, const EnumDef& def, std::string_view value);
Record readRecord(const RecordDef& def, std::string_view body);
std::string recordText(std::string_view dialect, const RecordDef& def, Span<Dims> record);

// Steps through the words, numbers and punctuation of an attribute's text.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) {}

  bool atEnd();
  bool consume(std::string_view punctuation);
  void expect(std::string_view punctuation);
  // Letters, digits, underscores and a leading minus.
  std::string_view word();
  int64_t integer();

 private:
  std::string_view rest_;
};

}  // namespace mini::hlo
