#include "passes/tosa/conformance.h"

#include "dialects/builtin/ops.h"
#include "dialects/func/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/pass.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

constexpr uint64_t kFloatElements = bitOf(DType::F16) | bitOf(DType::BF16) | bitOf(DType::F32);
constexpr uint64_t kShortElements = bitOf(DType::I8) | bitOf(DType::I16);

// Of the first operand, where that is less than the dialect allows.
uint64_t elementsOf(const Operation& op) {
  if (op.isAnyOf({abs, add, sub, maximum, minimum, equal, greater, greater_equal, reduce_sum})) {
    return kFloatElements | bitOf(DType::I32);
  }
  if (op.isAnyOf({clamp, argmax, avg_pool2d, max_pool2d, resize, conv2d, conv3d, depthwise_conv2d,
                  transpose_conv2d, matmul})) {
    return kFloatElements | kShortElements;
  }
  if (op.isAnyOf({gather, scatter, reduce_max, reduce_min, mul, negate})) {
    return kFloatElements | kShortElements | bitOf(DType::I32);
  }
  if (op.isAnyOf({fft2d, rfft2d})) return bitOf(DType::F32);
  return op.is(reduce_product) ? kFloatElements : ~uint64_t{0};
}

void checkTensor(const Operation& op, Type type) {
  if (isShape(type)) return;
  requireTosaType(type);
  if (!type.hasRank()) fail("TOSA needs ranks to be known");
  if (type.rank() > level::kRank) fail("TOSA has no rank above {}", level::kRank);
  if (op.context().extension<HeldBackTypes>().areHeld) return;
  const bool isWideSum = type.dtype() == DType::OtherInteger && type.bitWidth() == 48 &&
                         op.isAnyOf({const_, conv2d, conv3d, depthwise_conv2d, transpose_conv2d,
                                     matmul, resize, rescale});
  constexpr uint64_t kAll =
      kFloatElements | kShortElements | bitOf(DType::I32) | bitOf(DType::Bool);
  if (!isWideSum && (bitOf(type.dtype()) & kAll) == 0) fail("TOSA has no {}", type.element());
  if (type.numElements() > level::kTensorBytes / ((type.bitWidth() + 7) / 8)) {
    fail("TOSA has no tensor of 2 GiB");
  }
}

void checkInputs(const Operation& function) {
  for (const Value x : function.body().arguments()) {
    try {
      checkTensor(function, x.type());
    } catch (const Error& error) {
      fail("input #{} is {}, but {}", x.index(), x.type(), error.what());
    }
  }
}

void checkWindows(const Operation& op) {
  Dims sizes;
  for (const Identifier name : {attr::kernel, attr::stride, attr::pad, attr::out_pad}) {
    if (!op.attr(name)) continue;
    for (const int64_t size : op.attr(name).ints()) sizes.push_back(size);
  }
  if (op.isAnyOf({conv2d, conv3d, depthwise_conv2d, transpose_conv2d})) {
    const Dims dilation = op.attr(attr::dilation) ? op.attr(attr::dilation).ints() : Dims{1, 1};
    for (int64_t i = 0; i < std::ssize(dilation); ++i) {
      sizes.push_back(dilation[i] * op.operand(1).type().dim(op.is(depthwise_conv2d) ? i : i + 1));
    }
  }
  if (op.isAnyOf({fft2d, rfft2d})) {
    for (const int64_t size : op.operand(0).type().shape().dropFirst()) sizes.push_back(size);
  }
  if (std::ranges::any_of(sizes, [](int64_t size) { return size > level::kWindow; })) {
    fail("TOSA has no window above {}", level::kWindow);
  }
}

void checkLists(const Operation& op) {
  if (op.isIn(kDialect) && std::max(op.numOperands(), op.numResults()) > level::kListSize) {
    fail("TOSA has no list of more than {} tensors", level::kListSize);
  }
  int depth = 0;
  for (const Operation* outer = &op; outer->isAnyOf({cond_if, while_loop});
       outer = outer->parent()) {
    if (++depth > level::kNesting) fail("TOSA nests no deeper than {}", level::kNesting);
  }
}

// Such as a constant that TOSA cannot hold. It is their fault that is worth telling.
bool onlyServesOpsThatAreLeft(Operation& op) {
  if (op.has(Trait::Terminator)) return !isTosaOrFunction(*op.parent());
  if (op.numOperands() > 0 || op.numResults() != 1 || op.isUnused() || !isPure(op)) return false;
  const auto uses = op.result().uses();
  return std::none_of(uses.begin(), uses.end(),
                      [](const Use& use) { return isTosaOrFunction(use.user()); });
}

bool verifyFullyConverted(Operation& function, PassInstance& /*pass*/) {
  std::vector<Operation*> left;
  function.walk([&](Operation& op) {
    if (!isTosaOrFunction(op) && !op.is(func::call)) left.push_back(&op);
  });
  std::map<std::string_view, size_t> counts;
  for (Operation* op : left) {
    Report error = op->opError(": unlegalized TensorFlow op still exists");
    if (const auto cause = whyNotConforming(*op)) error.note({}, "{}", *cause);
    ++counts[op->name()];
  }
  if (left.empty()) return true;
  std::string list;
  for (const auto& [name, count] : counts) list += fmt::format("\n\t{} (count: {})", name, count);
  return function.error("The following illegal operations still remain: {}", list);
}

}  // namespace

bool isTosaOrFunction(const Operation& op) {
  return op.isIn(kDialect) || op.isAnyOf({builtin::module, func::func, func::return_});
}

std::optional<std::string> whyNotConforming(Operation& op) {
  const LoweringFaults& faults = op.context().extension<LoweringFaults>();
  if (onlyServesOpsThatAreLeft(op)) return std::nullopt;
  if (const std::string* cause = faults.causes.find(&op)) return *cause;
  if (!isTosaOrFunction(op)) return "TOSA has no such op";
  try {
    for (const Value x : op.results()) checkTensor(op, x.type());
    if (op.is(func::func) && !op.region().empty()) checkInputs(op);
    if (op.numOperands() > 0 && !op.context().extension<HeldBackTypes>().areHeld &&
        (elementsOf(op) & bitOf(op.operand(0).type().dtype())) == 0) {
      fail("TOSA does not have it for {}", op.operand(0).type().element());
    }
    checkWindows(op);
    checkLists(op);
  } catch (const Error& error) {
    return error.what();
  }
  return std::nullopt;
}

extern const Pass kVerifyFullyConverted = {
    .name = "tosa-tflite-verify-fully-converted",
    .summary = "Report each op that is not TOSA's, and why it was left",
    .run = verifyFullyConverted,
};

}  // namespace mini::tosa
