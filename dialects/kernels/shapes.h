// The shape rules of ops, for inference in every dialect and for the kernels. A size may be
// kDynamic, and so may any number that an operand gives. Each throws an Error that says what does
// not fit. Reductions, windows and strided slices have their rules beside their kernels.
#pragma once

#include <string>

#include "ir/support/dims.h"

namespace mini::kernels {

int64_t addSizes(int64_t a, int64_t b);
int64_t multiplySizes(int64_t a, int64_t b);
// `divisor` is positive. `what` names the size in the message.
int64_t divideExactly(int64_t size, int64_t divisor, std::string_view what);
// Of two sizes that must be equal.
int64_t mergeSizes(int64_t a, int64_t b, std::string_view what);
// In [0, rank).
int64_t checkedAxis(int64_t axis, int64_t rank);

Dims dynamicDims(int64_t rank);
Dims joinDims(DimsRef front, DimsRef back);
std::string dimsText(DimsRef dims);

// Nothing where the rule throws.
std::optional<Dims> ifItFits(FunctionRef<Dims()> rule);

// `wanted` with its one open size worked out from the number of elements, if that is known.
Dims reshapedShape(int64_t count, DimsRef wanted);
Dims withAxisInserted(DimsRef shape, int64_t axis, int64_t size);
Dims withAxisRemoved(DimsRef shape, int64_t axis);
// No axes mean all of size 1.
Dims squeezedShape(DimsRef shape, DimsRef axes);
Dims transposedShape(DimsRef shape, DimsRef order);
Dims bitcastShape(DimsRef shape, int fromBits, int toBits);

// `wanted`, with what `shape` tells of its unknown sizes.
Dims broadcastedShape(DimsRef shape, DimsRef wanted);
// Of one axis. Without `count`, the slice reaches to the end.
int64_t slicedSize(int64_t whole, int64_t first, std::optional<int64_t> count, int64_t axis);
// With `leading` in place of the first `dropped` axes, as of segments and their rows.
Dims withLeadingAxes(DimsRef shape, int64_t dropped, DimsRef leading);
int64_t countOfSortedSegments(DimsRef ids);

Dims concatenatedShape(Span<Dims> parts, int64_t axis);
// The size of each part. If only one is open, it takes the rest.
Dims splitSizes(int64_t whole, DimsRef given);
Dims tiledShape(DimsRef shape, DimsRef multiples);
// What pairs of amounts before and after add to each of `rank` axes.
Dims paddingSums(DimsRef pairs, int64_t rank, std::string_view what);
Dims paddedShape(DimsRef shape, DimsRef added);

Dims gatheredShape(DimsRef params, DimsRef indices, int64_t axis, int64_t batchDims);
Dims gatheredNdShape(DimsRef params, DimsRef indices);

// `added` and `cropped` are sums, one for each size of the block.
Dims spaceToBatchShape(DimsRef shape, DimsRef block, DimsRef added);
Dims batchToSpaceShape(DimsRef shape, DimsRef block, DimsRef cropped);
// Of rank 4.
Dims depthShuffleShape(DimsRef shape, int64_t block, bool deepens, bool channelsFirst);

// Of matrices in the last two axes; the others broadcast.
Dims productShape(DimsRef a, DimsRef b, bool transposesA, bool transposesB);

// The diagonals from `low` to `high` of matrices, as rows, and the matrices for such rows. A
// negative number of rows or columns stands for as few as will do.
Dims diagonalsShape(DimsRef matrices, int64_t low, int64_t high);
Dims matrixOfDiagonalsShape(DimsRef diagonals, int64_t low, int64_t high, int64_t rows,
                            int64_t columns);

}  // namespace mini::kernels
