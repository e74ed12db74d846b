// The attributes of the HLO dialects. The IR keeps each as its standard text; these are its parts.
#pragma once

#include <optional>

#include "ir/operation.h"

namespace mini::hlo {

// `#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>`
struct ConvDims {
  // Of the kernel, `batch` is the axis of the output features and `feature` that of the inputs.
  struct Layout {
    int64_t batch = 0;
    int64_t feature = 0;
    Dims spatial;

    // The order of a transpose that gives [batch, spatial..., feature].
    Dims channelsLast() const;
  };

  // NHWC or NCHW with an HWIO kernel, for any number of spatial axes.
  static ConvDims standard(int64_t numSpatial, bool channelsFirst = false);

  Layout input;
  Layout kernel;
  Layout output;
};

// `#stablehlo.dot<...>`
struct DotDims {
  Dims lhsBatching;
  Dims rhsBatching;
  Dims lhsContracting;
  Dims rhsContracting;
};

// `#stablehlo.gather<...>` and `#stablehlo.scatter<...>`, which name the same things differently.
struct IndexingDims {
  Dims window;     // offset_dims, update_window_dims
  Dims collapsed;  // collapsed_slice_dims, inserted_window_dims
  Dims operandBatching;
  Dims indicesBatching;
  Dims indexMap;  // start_index_map, scatter_dims_to_operand_dims
  int64_t indexVector = 0;
};

// The windows of a convolution, a reduce_window or a select_and_scatter. An empty list stands for
// ones, or for no padding.
struct Windows {
  Dims sizes;  // a convolution takes them from its kernel
  Dims strides;
  Dims padding;  // an amount before and an amount after for each axis
  Dims baseDilations;
  Dims dilations;
};

// ---- Making them. They are StableHLO's; `translated` gives MHLO's.

// `array<i64: 1, 2>`
Attribute dimsAttr(Context& context, DimsRef values);
// `dense<[[0, 1], [2, 2]]> : tensor<2x2xi64>`
Attribute paddingAttr(Context& context, DimsRef pairs);
// `#stablehlo<comparison_direction LT>`. Throws an Error if the kind has no such value.
Attribute enumAttr(Context& context, std::string_view kind, std::string_view value);
Attribute convAttr(Context& context, const ConvDims& dims);
Attribute dotAttr(Context& context, const DotDims& dims);
Attribute gatherAttr(Context& context, const IndexingDims& dims);
Attribute scatterAttr(Context& context, const IndexingDims& dims);

// The value of an op's attribute, as the op's twin in that dialect has it.
Attribute translated(Context& context, const OpDef& def, NamedAttribute attribute);

// ---- Reading them, in either dialect. Each throws an Error for an attribute of another kind.

// "LT". Empty for a null attribute.
std::string_view enumValue(Attribute attribute);
std::string_view enumValue(Attribute attribute, std::string_view kind);
ConvDims convDims(Attribute attribute);
DotDims dotDims(Attribute attribute);
// Of a gather or a scatter.
IndexingDims indexingDims(const Operation& op);
// With every list filled in. Throws an Error if one has the wrong length or a bad number.
Windows windowsOf(const Operation& op, size_t numAxes);

// A list of integers or of flags, as either dialect has it.
bool isDimsAttribute(Attribute attribute);
bool isFlagsAttribute(Attribute attribute);

// What stands between the outer angle brackets.
std::string_view bodyOf(Attribute attribute);
// For Dialect::respell.
std::string respellAttribute(std::string_view text);

}  // namespace mini::hlo
