// What the constant tables of the op declarations mean.
#include "ir/op_constraints.h"
#include "ir/operation.h"

namespace mini {
namespace {

using Kind = AttrConstraint::Kind;

bool isNumber(Attribute value, AttrKind kind, DType dtype) {
  return value.is(kind) && value.type().dtype() == dtype;
}

bool hasKind(Attribute value, Kind kind) {
  switch (kind) {
    case Kind::Any:
      return true;
    case Kind::Unit:
      return value.is(AttrKind::Unit);
    case Kind::Bool:
      return value.isBool();
    case Kind::I32:
      return isNumber(value, AttrKind::Integer, DType::I32);
    case Kind::I64:
      return isNumber(value, AttrKind::Integer, DType::I64);
    case Kind::F32:
      return isNumber(value, AttrKind::Float, DType::F32);
    case Kind::String:
      return value.is(AttrKind::String);
    case Kind::Type:
      return value.is(AttrKind::Type);
    case Kind::Symbol:
      return value.is(AttrKind::Symbol);
    case Kind::FlatSymbol:
      return value.is(AttrKind::Symbol) && value.items().empty();
    case Kind::Shape:
      return value.is(AttrKind::Shape);
    case Kind::Elements:
      return value.is(AttrKind::Dense) || value.is(AttrKind::Sparse) ||
             (value.is(AttrKind::Opaque) && value.type() && value.type().isTensor());
    case Kind::Dictionary:
      return value.is(AttrKind::Dictionary);
    case Kind::Array:
      return value.is(AttrKind::Array);
  }
  return false;
}

Attribute numberOfKind(Context& context, Kind kind, double number) {
  if (kind == Kind::Bool) return Attribute::boolean(context, number != 0);
  if (kind == Kind::F32) return Attribute::floating(Type::scalar(context, DType::F32), number);
  const Type type = Type::scalar(context, kind == Kind::I32 ? DType::I32 : DType::I64);
  return Attribute::integer(type, static_cast<int64_t>(number));
}

}  // namespace

bool AttrConstraint::accepts(Attribute value) const {
  if (!hasKind(value, kind) || (predicate && !predicate(value))) return false;
  switch (kind) {
    case Kind::I32:
    case Kind::I64:
      return value.integer() >= min && value.integer() <= max;
    case Kind::F32: {
      const AttrConstraint unbounded;
      return (min == unbounded.min || value.floating() >= static_cast<double>(min)) &&
             (max == unbounded.max || value.floating() <= static_cast<double>(max));
    }
    case Kind::String:
      return choices.empty() || choices.contains(value.string());
    case Kind::Array: {
      const Span<Attribute> items = value.items();
      const auto size = static_cast<int64_t>(items.size());
      return size >= min && size <= max &&
             std::all_of(items.begin(), items.end(),
                         [&](Attribute item) { return hasKind(item, itemKind); });
    }
    default:
      return true;
  }
}

std::string_view OpDef::dialectName() const { return name.substr(0, name.find('.')); }

std::string_view OpDef::shortName() const { return name.substr(name.find('.') + 1); }

const AttrDef* OpDef::findAttribute(Identifier name) const {
  for (const AttrDef& attribute : attributes) {
    if (attribute.name == name) return &attribute;
  }
  return nullptr;
}

Attribute defaultValue(Context& context, const AttrDef& def) {
  if (!def.defaultValue) return {};
  const AttrDefault& value = *def.defaultValue;
  switch (def.constraint->kind) {
    case Kind::Any:
      return Attribute::opaque(context, value.text);
    case Kind::String:
      return Attribute::string(context, value.text);
    case Kind::Shape:
      return Attribute::shape(context, value.items);
    case Kind::Array: {
      std::vector<Attribute> items;
      for (const int64_t item : value.items) {
        items.push_back(numberOfKind(context, def.constraint->itemKind, static_cast<double>(item)));
      }
      return Attribute::array(context, items);
    }
    default:
      return numberOfKind(context, def.constraint->kind, value.number);
  }
}

std::string resultName(Operation& op, size_t index) {
  const OpDef& def = op.def();
  if (def.nameResult) return def.nameResult(op, index);
  if (def.results.size() < 2 || !def.registered) return "";
  size_t start = 0;
  for (size_t group = 0; group < def.results.size() && start <= index; ++group) {
    const size_t size = op.resultGroup(group).size();
    if (start == index && size > 0) return std::string(def.results[group].name);
    start += size;
  }
  return "";
}

}  // namespace mini
