#include "importers/keras/json.h"

#include <flatbuffers/flexbuffers.h>
#include <flatbuffers/idl.h>

#include "ir/support/error.h"

namespace mini::keras {
namespace {

// No size, stride or axis of a real model is near this, and products of a few cannot overflow.
constexpr int64_t kLargestSize = int64_t{1} << 31;

// Python writes NaN and Infinity, which are not JSON. The parser knows them in lower case.
std::string withPlainSpecialNumbers(std::string_view text) {
  std::string result(text);
  bool inString = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') inString = !inString;
    if (inString) {
      i += text[i] == '\\';
    } else if (text.substr(i).starts_with("NaN")) {
      result.replace(i, 3, "nan");
    } else if (text.substr(i).starts_with("Infinity")) {
      result.replace(i, 8, "inf     ");
    }
  }
  return result;
}

}  // namespace

struct JsonReader {
  static Json read(flexbuffers::Reference value) {
    Json json;
    if (value.IsMap()) {
      json.kind_ = Json::Kind::Map;
      const flexbuffers::Map map = value.AsMap();
      for (size_t i = 0; i < map.size(); ++i) {
        json.items_.push_back(read(map.Values()[i]));
        json.items_.back().key_ = map.Keys()[i].AsKey();
      }
      return unwrapped(std::move(json));
    }
    if (value.IsVector()) {
      json.kind_ = Json::Kind::List;
      const flexbuffers::Vector list = value.AsVector();
      for (size_t i = 0; i < list.size(); ++i) json.items_.push_back(read(list[i]));
    } else if (value.IsString()) {
      json.kind_ = Json::Kind::String;
      json.text_ = value.AsString().str();
    } else if (!value.IsNull()) {
      using enum Json::Kind;
      json.kind_ = value.IsBool() ? Bool : value.IsFloat() ? Float : Integer;
      json.number_ = value.AsDouble();
      if (!value.IsFloat()) json.integer_ = value.AsInt64();
    }
    return json;
  }

  static std::string_view textAt(const Json& map, std::string_view key) {
    const Json* value = find(map, key);
    return value && value->is(Json::Kind::String) ? value->text_ : std::string_view();
  }

  static const Json* find(const Json& map, std::string_view key) {
    if (!map.is(Json::Kind::Map)) return nullptr;
    const auto found = std::ranges::lower_bound(map.items_, key, {}, &Json::key_);
    return found != map.items_.end() && found->key_ == key ? &*found : nullptr;
  }

  static Json unwrapped(Json map) {
    const std::string_view name = textAt(map, "class_name");
    const bool isArray =
        name == "__numpy__" || name == "__tensor__" || textAt(map, "type") == "ndarray";
    if (name != "__tuple__" && name != "TensorShape" && !isArray) return map;
    const Json* config = find(map, "config");
    const Json* items = find(map, "items");
    const Json* value = items ? items : find(config ? *config : map, "value");
    if (!value) return map;
    return *value;
  }
};

Json Json::parse(std::string_view text) {
  flatbuffers::Parser parser;
  flexbuffers::Builder builder;
  if (!parser.ParseFlexBuffer(withPlainSpecialNumbers(text).c_str(), nullptr, &builder)) {
    fail("the model's config is not valid JSON: line {}", parser.error_);
  }
  return JsonReader::read(flexbuffers::GetRoot(builder.GetBuffer()));
}

const Json& Json::null() {
  static const Json kNull;
  return kNull;
}

const Json& Json::operator[](std::string_view key) const {
  const Json* value = JsonReader::find(*this, key);
  if (!value) return null();
  value->wasRead_ = true;
  return *value;
}

const Json& Json::at(size_t index) const {
  if (!is(Kind::List) || index >= items_.size()) failAsNot("a long enough list");
  return items_[index];
}

void Json::failAsNot(std::string_view wanted) const {
  if (key_.empty()) fail("the config lacks {} where Keras writes one", wanted);
  fail("'{}' is not {}", key_, wanted);
}

bool Json::flag(bool fallback) const {
  if (isNull()) return fallback;
  if (!is(Kind::Bool) && !is(Kind::Integer)) failAsNot("true or false");
  return integer_ != 0;
}

int64_t Json::integer(std::optional<int64_t> fallback) const {
  if (isNull() && fallback) return *fallback;
  if (is(Kind::Integer)) return integer_;
  if (is(Kind::Float) && std::abs(number_) < kLargestSize && std::trunc(number_) == number_) {
    return static_cast<int64_t>(number_);
  }
  failAsNot("a whole number");
}

double Json::number(std::optional<double> fallback) const {
  if (isNull() && fallback) return *fallback;
  if (!isNumber() && !is(Kind::Bool)) failAsNot("a number");
  return number_;
}

std::string_view Json::string(std::optional<std::string_view> fallback) const {
  if (isNull() && fallback) return *fallback;
  if (!is(Kind::String)) failAsNot("a string");
  return text_;
}

Dims Json::integers() const {
  Dims values;
  if (!is(Kind::List)) values.push_back(integer());
  for (const Json& item : items_) values.push_back(item.integer(kDynamic));
  for (const int64_t value : values) {
    if (value >= kLargestSize || value <= -kLargestSize)
      failAsNot("of a size that a model can have");
  }
  return values;
}

Dims Json::integers(size_t count, int64_t least, std::optional<int64_t> fallback) const {
  Dims values = isNull() && fallback ? Dims{*fallback} : integers();
  if (values.size() == 1) values.resize(count, int64_t{values.front()});
  if (values.size() != count || std::ranges::any_of(values, [&](auto v) { return v < least; })) {
    failAsNot(fmt::format("{} of at least {}", countOf(count, "number"), least));
  }
  return values;
}

}  // namespace mini::keras
