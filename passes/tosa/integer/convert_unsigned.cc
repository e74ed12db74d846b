// The pass tosa-convert-tfl-uint8: TOSA computes only with signed integers.
#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/tfl/evaluating.h"
#include "passes/pass.h"
#include "passes/tosa/integer/builder.h"

namespace mini::tosa {
namespace {

bool hasNoSign(Type type) { return type.dtype() == DType::QUI8 || type.dtype() == DType::QUI16; }

// The same real numbers, stored lower by half the range.
Type withSign(Type type) {
  if (!hasNoSign(type)) return type;
  Quantization scheme = *type.quantization();
  const int64_t half = int64_t{1} << (scheme.storageBits - 1);
  Dims zeroPoints = scheme.zeroPoints.toVector();
  for (int64_t& zero : zeroPoints) zero -= half;
  scheme.isSigned = true;
  scheme.storageMin -= half;
  scheme.storageMax -= half;
  scheme.zeroPoints = zeroPoints;
  return type.withElement(Type::quantized(type.context(), scheme));
}

Tensor withTopBitFlipped(const Tensor& x, DType dtype) {
  const Tensor top = Tensor::ofInts(dtype, {}, {int64_t{1} << (bitWidth(dtype) - 1)});
  return *kernels::binary(kernels::Binary::Xor, Tensor(dtype, x.shape(), x.bytes()), top);
}

// Whether the op goes by real numbers alone, so that it does the same when they are stored lower.
bool ignoresStorage(Operation& op) {
  if (op.is(tfl::yield)) return ignoresStorage(*op.parent());
  if (op.is(tfl::pseudo_qconst)) return op.attr(attr::value).is(AttrKind::Dense);
  if (!op.isIn(tfl::kDialect) || op.isAnyOf({tfl::cast, tfl::bitcast, tfl::custom, tfl::custom_tf,
                                             tfl::basic_lstm, tfl::pseudo_sparse_qconst})) {
    return false;
  }
  if (op.numRegions() > 0 || op.isAnyOf({tfl::quantize, tfl::dequantize})) return true;
  // Beside floats, old files mean signed bytes.
  const auto isAlien = [](Value x) {
    return x.type().dtype() == DType::U8 || isFloat(x.type().dtype());
  };
  return std::ranges::none_of(op.operands(), isAlien) &&
         std::ranges::none_of(op.results(), isAlien);
}

// Only the kernel for unsigned bytes rescales its parts, and it does so in floats.
void rescaleParts(Operation& concatenation) {
  Builder builder(concatenation);
  IntegerBuilder tosa{TosaBuilder(builder)};
  Format result = tfl::formatOf(concatenation.type());
  result = Format(DType::U8, result.scale, result.zeroPoint + 128);
  for (size_t i = 0; i < concatenation.numOperands(); ++i) {
    const Value part = concatenation.operand(i);
    if (part.type().element() == concatenation.type().element()) continue;
    const Format own = tfl::formatOf(part.type());
    const Format format(DType::U8, own.scale, own.zeroPoint + 128);
    concatenation.setOperand(
        i, tosa.tabulate(part, concatenation.type().element(), [&](const Tensor& all) {
          const Tensor bytes = withTopBitFlipped(all, DType::U8);
          return withTopBitFlipped(kernels::integer::concatenable({bytes, format}, result),
                                   DType::I8);
        }));
  }
}

class SignChanger {
 public:
  void convert(Operation& op) {
    const bool changes = ignoresStorage(op);
    for (size_t i = 0; i < op.numOperands(); ++i) {
      const Value operand = op.operand(i);
      const Type wanted = changes ? withSign(operand.type()) : originals_.lookup(operand);
      if (wanted && wanted != operand.type()) op.setOperand(i, changed(operand, wanted));
    }
    if (!changes) return;
    const bool wasUnsigned = op.numResults() > 0 && op.type().dtype() == DType::QUI8;
    if (op.is(tfl::pseudo_qconst) && hasNoSign(op.type())) {
      const Tensor stored = op.attr(attr::value).tensor();
      const DType dtype = withSign(op.type()).storageDType();
      op.setAttr(attr::value, Attribute::dense(op.context(), withTopBitFlipped(stored, dtype)));
    }
    if (const Attribute type = op.attr(attr::qtype)) {
      op.setAttr(attr::qtype, Attribute::ofType(withSign(type.type())));
    }
    for (const Value result : op.results()) retype(result);
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (Block& block : op.region(i)) {
        for (const Value argument : block.arguments()) retype(argument);
      }
    }
    if (!wasUnsigned) return;
    if (op.is(tfl::concatenation)) rescaleParts(op);
    if (op.isAnyOf({tfl::conv_2d, tfl::depthwise_conv_2d, tfl::transpose_conv, tfl::average_pool_2d,
                    tfl::resize_bilinear, tfl::softmax, tfl::l2_normalization})) {
      op.setAttr(kWasUnsigned, Attribute::unit(op.context()));
    }
  }

 private:
  void retype(Value value) {
    if (!hasNoSign(value.type())) return;
    originals_[value] = value.type();
    value.setType(withSign(value.type()));
  }

  // Made once, right after the value.
  Value changed(Value value, Type type) {
    if (const Value known = twins_.lookup(value)) return known;
    Operation* producer = value.producer();
    Builder builder(type.context(), (producer ? producer : value.block()->parent())->location());
    producer ? builder.insertAfter(*producer) : builder.insertAtStart(*value.block());
    return twins_[value] = IntegerBuilder(TosaBuilder(builder)).changeSign(value, type.element());
  }

  HashMap<Value, Type> originals_;
  HashMap<Value, Value> twins_;
};

bool convertUnsignedValues(Operation& function, PassInstance& /*pass*/) {
  SignChanger changer;
  function.walk([&](Operation& op) { changer.convert(op); });
  return true;
}

}  // namespace

extern const Pass kConvertTflUint8 = {
    .name = "tosa-convert-tfl-uint8",
    .summary =
        "Give tfl ops signed quantized values, and rescale where a function has unsigned ones",
    .run = convertUnsignedValues,
};

}  // namespace mini::tosa
