// The inner loops of the fast kernels. routines.inc has them once, and is compiled for each kind of
// vector unit. No result depends on how the work is cut up, and so none on the number of threads.
#pragma once

#include <limits>
#include <string_view>

#include "ir/support/dtype.h"
#include "ir/support/span.h"

namespace mini::kernels::fast {

// What a float result is clamped to. NaN passes.
struct Bounds {
  float min = -std::numeric_limits<float>::infinity();
  float max = std::numeric_limits<float>::infinity();
};

// A word is four bytes: a float, a 32-bit sum, or two 16-bit integers that are multiplied at once.
inline constexpr int64_t kWord = 4;
inline constexpr int64_t kTileRows = 6;
inline constexpr int64_t kMostLanes = 16;

// out[row][column] = bias[column] + the sum of row[k] * panel[k][column]. The words of a row lie in
// runs, as those of a convolution's window do.
struct PanelProduct {
  const char* const* rows;  // valid up to the next multiple of kTileRows
  int64_t numRows;
  Span<int64_t> runOffsets;  // in bytes
  int64_t runWords;
  const char* panel;  // Routines::panelColumns words for each k
  const char* nextPanel;
  const char* bias;  // a word for each column of the panel
  int64_t numColumns;
  char* out;
  int64_t outStride;  // in bytes
  Bounds bounds;
};

// Neighbouring outputs of a window that slides over each channel by itself.
struct WindowRun {
  struct Tap {
    int64_t input;  // offsets in bytes
    int64_t weights;
  };

  const char* input;
  int64_t inputStep;  // in bytes, from one output to the next
  Span<Tap> taps;
  const char* weights;  // a word for each channel of a tap; null to take the maximum
  const char* bias;     // a word for each channel, with which the sum or the maximum starts
  int64_t channels;
  int64_t numOutputs;
  char* out;
  Bounds bounds;
};

// Of two equal operands, or if one is NaN, Maximum and Minimum give the second.
enum class Combination : uint8_t { Add, Sub, Mul, Div, Maximum, Minimum, SquaredDifference, Prelu };

struct CombinedRun {
  Combination op;
  const char* x;
  const char* y;
  bool repeatsX;  // its one word stands for all
  bool repeatsY;
  char* out;
  int64_t count;
  Bounds bounds;
};

enum class Curve : uint8_t { Identity, Exp, Logistic, Tanh, Elu, HardSwish, Floor, Round };

// out = clamp(M((in + offset) << headroom) + zeroPoint), where M is integer::rescale. The three
// tables repeat after `period` elements, which is a multiple of kMostLanes.
struct RescaledRun {
  const char* in;
  DType inType;  // I8, U8, I16 or I32
  char* out;
  DType outType;
  int64_t count;
  int64_t period;
  const int32_t* offsets;
  const int32_t* mantissas;  // null to leave M out
  const int32_t* exponents;
  int32_t headroom;
  int32_t zeroPoint;
  int32_t min;
  int32_t max;
};

// Of each pair, the first works on floats and the second on integers, which wrap around.
struct Routines {
  std::string_view name;
  int64_t panelColumns;
  void (*multiplyFloats)(const PanelProduct&);
  void (*multiplyIntegers)(const PanelProduct&);
  void (*slideFloats)(const WindowRun&);
  void (*slideIntegers)(const WindowRun&);  // over 16-bit inputs
  void (*combineFloats)(const CombinedRun&);
  void (*combineIntegers)(const CombinedRun&);  // Add, Sub, Mul and SquaredDifference
  void (*applyCurve)(Curve, const float* in, float* out, int64_t count, Bounds);
  void (*rescale)(const RescaledRun&);
  // From I8, U8, I16, U16, F16 or BF16 to floats. `in` may be the end of `out`.
  void (*widen)(DType, const char* in, char* out, int64_t count);
};

// Those that this processor can run, from the portable ones to the fastest.
std::vector<const Routines*> availableRoutines();

// What kernels that are started on this thread use: the fastest, unless others were chosen.
const Routines& routines();
void chooseRoutines(const Routines& chosen);

}  // namespace mini::kernels::fast
