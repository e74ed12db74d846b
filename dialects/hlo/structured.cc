#include "dialects/hlo/structured.h"

#include "ir/support/error.h"
#include "ir/support/strings.h"

namespace mini::hlo {

bool Tokens::atEnd() {
  rest_ = trim(rest_);
  return rest_.empty();
}

bool Tokens::consume(std::string_view punctuation) {
  if (atEnd() || !rest_.starts_with(punctuation)) return false;
  rest_.remove_prefix(punctuation.size());
  return true;
}

void Tokens::expect(std::string_view punctuation) {
  if (!consume(punctuation)) fail("expected '{}' in the attribute", punctuation);
}

std::string_view Tokens::word() {
  size_t size = !atEnd() && rest_[0] == '-' ? 1 : 0;
  while (size < rest_.size() &&
         (std::isalnum(static_cast<unsigned char>(rest_[size])) || rest_[size] == '_')) {
    ++size;
  }
  if (size == 0) fail("expected a name or a number in the attribute");
  const std::string_view found = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return found;
}

int64_t Tokens::integer() {
  const std::string_view text = word();
  const std::optional<int64_t> number = parseInteger(text);
  if (!number) fail("expected an integer, but found '{}'", text);
  return *number;
}

std::string enumText(std::string_view dialect, const EnumDef& def, std::string_view value) {
  if (def.values.find(fmt::format(" {} ", value)) == std::string_view::npos) {
    fail("'{}' is no {}; expected one of: {}", value, def.name, trim(def.values));
  }
  if (def.isNamedFirstInMhlo && dialect == "mhlo")
    return fmt::format("#mhlo.{}<{}>", def.name, value);
  return fmt::format("#{}<{} {}>", dialect, def.name, value);
}

Record readRecord(const RecordDef& def, std::string_view body) {
  Record record(def.fields.size());
  std::vector<bool> isSeen(def.fields.size());
  for (Tokens in(body); !in.atEnd();) {
    const std::string_view name = in.word();
    size_t index = 0;
    while (index < def.fields.size() && def.fields[index].name != name) ++index;
    if (index == def.fields.size()) fail("a {} attribute has no field '{}'", def.name, name);
    if (isSeen[index]) fail("duplicated `{}` entry", name);
    isSeen[index] = true;
    in.expect("=");
    Dims& numbers = record[index];
    if (def.fields[index].isList) {
      for (in.expect("["); !in.consume("]"); numbers.push_back(in.integer())) {
        if (!numbers.empty()) in.expect(",");
      }
    } else {
      numbers.push_back(in.integer());
    }
    if (!in.atEnd()) in.expect(",");
  }
  for (size_t i = 0; i < record.size(); ++i) {
    if (!def.fields[i].isList) record[i].resize(1);
  }
  return record;
}

std::string recordText(std::string_view dialect, const RecordDef& def, Span<Dims> record) {
  std::vector<std::string> entries;
  for (size_t i = 0; i < record.size(); ++i) {
    const RecordDef::Field& field = def.fields[i];
    if (field.isList && !record[i].empty()) {
      entries.push_back(fmt::format("{} = [{}]", field.name, join(record[i])));
    } else if (!field.isList && record[i][0] != 0) {
      entries.push_back(fmt::format("{} = {}", field.name, record[i][0]));
    }
  }
  return fmt::format("#{}.{}<{}>", dialect, def.name, join(entries));
}

}  // namespace mini::hlo
