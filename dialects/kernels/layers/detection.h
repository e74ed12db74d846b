// TFLite's ways to pick the best of boxes that overlap.
#pragma once

#include "dialects/kernels/images.h"
#include "ir/support/tensor.h"

namespace mini::kernels {

struct DetectionOptions {
  int64_t maxDetections = 0;
  int64_t maxClassesPerDetection = 0;
  int64_t detectionsPerClass = 100;
  int64_t numClasses = 0;
  bool suppressesEachClass = false;  // else boxes compete by the score of their best class
  float scoreThreshold = 0;
  float iouThreshold = 0;
  float yScale = 0;
  float xScale = 0;
  float heightScale = 0;
  float widthScale = 0;
};

// TFLite_Detection_PostProcess, of f32: offsets [1, n, 4 or more], scores [1, n, classes] with or
// without a background class in front, and anchors [n, 4]. Gives boxes, classes and scores, padded
// with zeros, and their count.
std::vector<Tensor> detect(const Tensor& offsets, const Tensor& scores, const Tensor& anchors,
                           const DetectionOptions& options);

// NON_MAX_SUPPRESSION, of boxes [n, 4] and scores [n]. Gives the indices and the scores, padded
// with zeros, and their count. Unlike TensorFlow's, it suppresses at the threshold too, also in
// soft mode, and picks a box without area again and again.
std::vector<Tensor> suppressAsTflite(const Tensor& boxes, const Tensor& scores,
                                     const BoxSelection& options);

}  // namespace mini::kernels
