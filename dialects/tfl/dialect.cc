// The dialect of TFLite's operators.
#include "dialects/arith/ops.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/canonical_forms.h"
#include "dialects/tfl/ops.h"
#include "ir/builder.h"

namespace mini::tfl {
namespace {

Value materializeConstant(Builder& builder, Attribute value, Type type) {
  if (type.isNone()) return builder.build(no_value, {}, type, {{attr::value, builder.unit()}});
  if (!value.type() || !type.isTensor()) return {};
  return builder.build(value.type() == type ? arith::constant : pseudo_const, {}, type,
                       {{attr::value, value}});
}

// Within a sparsity parameter, dimensions are written without their name.
std::string respell(std::string_view text) {
  constexpr std::string_view kDimension = "#tfl.dimension_metadata";
  if (text.starts_with('!') && text != "!tfl.control") fail("unknown tfl type: {}", text);
  if (!text.starts_with("#tfl.sparsity_parameter")) return std::string(text);
  std::string spelling;
  for (size_t at = 0; (at = text.find(kDimension)) != std::string_view::npos;) {
    spelling += text.substr(0, at);
    text.remove_prefix(at + kDimension.size());
  }
  return spelling += text;
}

}  // namespace

constinit const Dialect kDialect = {
    .name = "tfl",
    .ops = &kOps,
    .materializeConstant = materializeConstant,
    .addCanonicalRewrites = addCanonicalRewrites,
    .respell = respell,
    .stateMarker = kIsVariable,
};

}  // namespace mini::tfl
