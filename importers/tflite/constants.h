// A constant's elements as a .tflite buffer stores them.
#pragma once

#include "ir/attribute.h"

namespace mini::tflite {

// Of a dense or a mangled constant. Throws an Error for any other.
Tensor elementsOf(Context& context, Attribute value);

// Copies nothing unless the elements are strings or of four bits.
Buffer encodeElements(const Tensor& tensor);

// How many numbers that many bytes hold.
size_t elementsIn(DType dtype, size_t bytes);

// Throws an Error if the bytes are not those of such a tensor.
Tensor decodeElements(DType dtype, DimsRef shape, const Buffer& bytes);

}  // namespace mini::tflite
