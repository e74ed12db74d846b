// A convolution is a matrix product whose rows are its windows, read in place.
#include "dialects/kernels/fast/sums.h"
#include "dialects/kernels/transpose_matrix.h"
#include "ir/support/threads.h"

namespace mini::kernels::fast {
namespace {

// The inputs of a block of rows stay in the second-level cache while every panel passes over them.
constexpr int64_t kBlockBytes = 128 << 10;
constexpr int64_t kFewestBlockRows = 11 * kTileRows;
constexpr int64_t kMostBlockRows = 64 * kTileRows;

int64_t divideUp(int64_t x, int64_t y) { return (x + y - 1) / y; }

// Images in which every window lies whole.
struct PaddedImages {
  Tensor elements;
  int64_t imageStride = 0;  // in bytes
  std::array<int64_t, 3> strides = {};
};

PaddedImages padded(const Tensor& x, const Geometry& geometry, bool needsSpareRoom) {
  const auto& [depth, height, width] = geometry.axes;
  Dims shape = {geometry.batch};
  for (const SlidingAxis& axis : geometry.axes) {
    const int64_t last = axis.inputAt(axis.output - 1, axis.window.size - 1);
    shape.push_back(axis.before + std::max(axis.input, last + 1));
  }
  shape.push_back(geometry.channels);
  const bool isCopied = needsSpareRoom || numElements(shape) != x.size();
  const Fresh copy(x.dtype(), isCopied ? shape : Dims{0});

  PaddedImages images = {isCopied ? copy.tensor() : stored(x)};
  const int64_t pixel = images.strides[2] = geometry.channels * byteSize(x.dtype());
  const int64_t line = images.strides[1] = pixel * shape[3];
  images.strides[0] = line * shape[2];
  images.imageStride = images.strides[0] * shape[1];
  if (!isCopied) return images;

  const Elements<char> source(x);
  const char* in = source.data();
  char* written = copy.data();
  for (int64_t i = 0; i < geometry.batch * depth.input; ++i) {
    char* out = copy.data() + i / depth.input * images.imageStride +
                (i % depth.input + depth.before) * images.strides[0] + height.before * line +
                width.before * pixel;
    for (int64_t y = 0; y < height.input; ++y, in += width.input * pixel, out += line) {
      std::fill(written, out, 0);
      written = std::copy_n(in, width.input * pixel, out);
    }
  }
  std::fill(written, copy.data() + geometry.batch * images.imageStride, 0);
  return images;
}

// Where the windows of those output pixels start. The last is repeated to the end of its tile.
void findWindows(const PaddedImages& images, const Geometry& geometry, int64_t firstPixel,
                 int64_t count, int64_t channelOffset, const char** windows) {
  const auto& [depth, height, width] = geometry.axes;
  const char* start = images.elements.bytes().data() + channelOffset;
  int64_t x = firstPixel % width.output;
  for (int64_t i = 0, line = firstPixel / width.output; i < count; ++line, x = 0) {
    const int64_t plane = line / height.output;
    const char* first = start + plane / depth.output * images.imageStride +
                        plane % depth.output * depth.window.stride * images.strides[0] +
                        line % height.output * height.window.stride * images.strides[1];
    for (; x < width.output && i < count; ++x) {
      windows[i++] = first + x * width.window.stride * images.strides[2];
    }
  }
  std::fill(windows + count, windows + divideUp(count, kTileRows) * kTileRows, windows[count - 1]);
}

Dims offsetsOfRuns(const PaddedImages& images, const Geometry& geometry, int64_t tapsOfRun) {
  const auto& [depth, height, width] = geometry.axes;
  Dims offsets;
  for (int64_t z = 0; z < depth.window.size; ++z) {
    for (int64_t y = 0; y < height.window.size; ++y) {
      for (int64_t x = 0; x < width.window.size; x += tapsOfRun) {
        offsets.push_back(z * depth.window.dilation * images.strides[0] +
                          y * height.window.dilation * images.strides[1] +
                          x * width.window.dilation * images.strides[2]);
      }
    }
  }
  return offsets;
}

// Rows of `length` elements of i16, with a zero after each.
Tensor withEvenRuns(const Tensor& weights, int64_t length) {
  Fresh even(DType::I16, {weights.size() / length, length + 1});
  even.clear();
  const Elements<int16_t> in(weights);
  for (int64_t run = 0; run < weights.size() / length; ++run) {
    std::copy_n(in.data() + run * length, length, even.data<int16_t>() + run * (length + 1));
  }
  return even.tensor();
}

Tensor withOutputsFirst(const Tensor& weights, int64_t numOutputs) {
  const int64_t length = weights.size() / numOutputs;
  const Fresh result(DType::I16, {numOutputs, length});
  const Elements<int16_t> in(weights);
  for (int64_t i = 0; i < weights.size(); ++i) {
    result.data<int16_t>()[i] = in[i % length * numOutputs + i / length];
  }
  return result.tensor();
}

}  // namespace

PackedWeights::PackedWeights(const Tensor& weights, Layout layout) : dtype_(weights.dtype()) {
  if (weights.rank() != 2) fail("the weights have rank {}, not 2", weights.rank());
  outputsOfGroup_ = weights.dim(layout == Layout::OutputsFirst ? 0 : 1);
  depth_ = weights.dim(layout == Layout::OutputsFirst ? 1 : 0);
  pack(weights, layout);
}

PackedWeights::PackedWeights(const Tensor& weights, Layout layout, const Geometry& geometry)
    : dtype_(weights.dtype()) {
  const int64_t outputs = weights.dim(layout == Layout::OutputsFirst ? 0 : -1);
  depth_ = weights.dim(layout == Layout::OutputsFirst ? -1 : -2);
  groups_ = depth_ > 0 ? geometry.channels / depth_ : 1;
  if (groups_ == 0 || groups_ * depth_ != geometry.channels || outputs % groups_ != 0 ||
      numElements({outputs, geometry.numTaps(), depth_}) != weights.size()) {
    fail("a filter from {} to {} channels does not fit an input of {}", depth_, outputs,
         geometry.channels);
  }
  outputsOfGroup_ = outputs / groups_;
  const Window across = geometry.axes[2].window;
  tapsOfRun_ = groups_ == 1 && across.dilation == 1 ? across.size : 1;
  numRuns_ = geometry.numTaps() / tapsOfRun_;
  pack(weights, layout);
}

int64_t PackedWeights::runWords() const {
  return divideUp(tapsOfRun_ * depth_ * byteSize(dtype_), kWord);
}

int64_t PackedWeights::panelsOfGroup() const {
  return divideUp(outputsOfGroup_, routines_->panelColumns);
}

int64_t PackedWeights::panelBytes() const {
  return numRuns_ * runWords() * routines_->panelColumns * kWord;
}

void PackedWeights::pack(const Tensor& weights, Layout layout) {
  const int64_t columns = routines_->panelColumns;
  const Fresh panels(sumType(dtype_), {groups_, panelsOfGroup(), numRuns_, runWords(), columns});
  panels_ = panels.tensor();
  if (weights.size() == 0) return;

  Tensor words = weights;
  if (dtype_ == DType::I16) {
    if (layout == Layout::OutputsLast) words = withOutputsFirst(words, numOutputs());
    layout = Layout::OutputsFirst;
    if (tapsOfRun_ * depth_ % 2 != 0) words = withEvenRuns(words, tapsOfRun_ * depth_);
  }
  const Elements<char> in(words);
  const int64_t length = numRuns_ * runWords();
  const VectorUnit unit = availableVectorUnits().back();
  const auto packPanel = [&](int64_t panel) {
    const int64_t firstOfGroup = panel % panelsOfGroup() * columns;
    const int64_t first = panel / panelsOfGroup() * outputsOfGroup_ + firstOfGroup;
    const int64_t count = std::min(columns, outputsOfGroup_ - firstOfGroup);
    char* out = panels.data() + panel * panelBytes();
    if (count < columns) std::memset(out, 0, panelBytes());
    if (layout == Layout::OutputsFirst) {
      const char* rows = in.data() + first * length * kWord;
      return transposeMatrix({rows, length * kWord, out, columns * kWord, count, length}, unit);
    }
    for (int64_t k = 0; k < length; ++k, out += columns * kWord) {
      std::memcpy(out, in.data() + (k * numOutputs() + first) * kWord, count * kWord);
    }
  };
  parallelFor(groups_ * panelsOfGroup(), divideUp(1 << 20, panelBytes()),
              [&](size_t begin, size_t end) {
                for (size_t panel = begin; panel < end; ++panel) packPanel(panel);
              });
}

Tensor PackedWeights::multiply(const Tensor& x, const Finish& finish) const {
  if (x.rank() == 0 || x.dim(-1) != depth_) {
    fail("rows of {} do not fit weights of {}", x.rank() == 0 ? 1 : x.dim(-1), depth_);
  }
  Dims shape = x.shape().dropLast().toVector();
  const Geometry rows({1, numElements(shape), depth_}, {Window()}, false);
  shape.push_back(numOutputs());
  return convolve(x, rows, finish).reshaped(shape);
}

Tensor PackedWeights::convolve(const Tensor& x, const Geometry& geometry,
                               const Finish& finish) const {
  if (x.dtype() != dtype_ || geometry.channels != groups_ * depth_) {
    fail("{} channels of {} do not fit weights for {} of {}", geometry.channels,
         spelling(x.dtype()), groups_ * depth_, spelling(dtype_));
  }
  const int64_t columns = routines_->panelColumns;
  const Elements<char> bias(startingSums(finish, sumType(dtype_), numOutputs(), columns));
  const Fresh result(sumType(dtype_), geometry.outputShape(numOutputs()));
  if (result.size() == 0) return result.tensor();

  // An odd run of i16 is read one element too far, which a weight of zero cancels.
  const int64_t width = byteSize(dtype_);
  const PaddedImages images = padded(x, geometry, tapsOfRun_ * depth_ * width % kWord != 0);
  const Dims runOffsets = offsetsOfRuns(images, geometry, tapsOfRun_);
  const int64_t pixels = geometry.numOutputPixels();
  const int64_t mostRows = std::clamp(kBlockBytes / (depth_ * width + 1) / kTileRows * kTileRows,
                                      kFewestBlockRows, kMostBlockRows);
  const int64_t blockRows =
      divideUp(divideUp(pixels, divideUp(pixels, mostRows)), kTileRows) * kTileRows;
  const int64_t panels = groups_ * panelsOfGroup();
  const auto multiply = dtype_ == DType::F32 ? routines_->multiplyFloats  //
                                             : routines_->multiplyIntegers;

  // A task is one panel on one block of rows.
  const auto runTasks = [&](size_t begin, size_t end) {
    const char* windows[kMostBlockRows];
    for (size_t task = begin; task < end; ++task) {
      const int64_t firstRow = task / panels * blockRows;
      const int64_t numRows = std::min(blockRows, pixels - firstRow);
      const int64_t panel = task % panels;
      const int64_t group = panel / panelsOfGroup();
      const int64_t firstOfGroup = panel % panelsOfGroup() * columns;
      if (task == begin || firstOfGroup == 0) {
        findWindows(images, geometry, firstRow, numRows, group * depth_ * width, windows);
      }
      const int64_t column = group * outputsOfGroup_ + firstOfGroup;
      multiply({.rows = windows,
                .numRows = numRows,
                .runOffsets = runOffsets,
                .runWords = runWords(),
                .panel = panels_.bytes().data() + panel * panelBytes(),
                .nextPanel = panels_.bytes().data() + (panel + 1) % panels * panelBytes(),
                .bias = bias.data() + column * kWord,
                .numColumns = std::min(columns, outputsOfGroup_ - firstOfGroup),
                .out = result.data() + (firstRow * numOutputs() + column) * kWord,
                .outStride = numOutputs() * kWord,
                .bounds = finish.bounds});
    }
  };
  const int64_t workOfTask = blockRows * (panelBytes() / kWord + columns);
  parallelFor(divideUp(pixels, blockRows) * panels, divideUp(kWorkOfThread, workOfTask), runTasks);
  return result.tensor();
}

// Each pixel of x gives a window's worth of products, which are added to where that window lies.
Tensor convolveTransposed(const Tensor& x, const PackedWeights& weights, const Geometry& geometry) {
  const int64_t channels = geometry.channels;
  if (x.rank() == 0 || !(x.shape() == geometry.outputShape(x.dim(-1))) ||
      weights.numOutputs() != numElements({geometry.numTaps(), channels})) {
    fail("the input and the filter do not fit the shape of the result");
  }
  const Elements<char> products(weights.multiply(x));
  Fresh result(sumType(x.dtype()), geometry.inputShape(channels));
  result.clear();
  if (result.size() == 0) return result.tensor();
  const auto add = x.dtype() == DType::F32 ? routines().combineFloats : routines().combineIntegers;
  const auto& [depth, height, width] = geometry.axes;
  const int64_t pixel = channels * kWord;
  const char* window = products.data();
  for (int64_t line = 0; line < geometry.batch * depth.output * height.output; ++line) {
    const int64_t y = line % height.output;
    const int64_t z = line / height.output % depth.output;
    const int64_t image = line / height.output / depth.output;
    const auto [firstZ, endZ] = depth.tapsInside(z);
    const auto [firstY, endY] = height.tapsInside(y);
    for (int64_t column = 0; column < width.output; ++column) {
      const auto [firstX, endX] = width.tapsInside(column);
      const int64_t tapsAtOnce = width.window.dilation == 1 ? endX - firstX : 1;
      for (int64_t tapZ = firstZ; tapZ < endZ; ++tapZ) {
        for (int64_t tapY = firstY; tapY < endY; ++tapY) {
          const int64_t plane = image * depth.input + depth.inputAt(z, tapZ);
          const int64_t row = plane * height.input + height.inputAt(y, tapY);
          for (int64_t tapX = firstX; tapX < endX; tapX += tapsAtOnce) {
            const int64_t tap = (tapZ * height.window.size + tapY) * width.window.size + tapX;
            char* out = result.data() + (row * width.input + width.inputAt(column, tapX)) * pixel;
            add({Combination::Add, out, window + tap * pixel, false, false, out,
                 tapsAtOnce * channels});
          }
        }
      }
      window += weights.numOutputs() * kWord;
    }
  }
  return result.tensor();
}

}  // namespace mini::kernels::fast
