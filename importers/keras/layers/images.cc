// Layers that resize and crop images.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

struct Extent {
  int64_t height;
  int64_t width;
};

Extent extentOf(Term images) {
  const Extent extent = {images.type().dim(1), images.type().dim(2)};
  if (extent.height < 1 || extent.width < 1) {
    fail("needs the size of its images; give it with --input_shapes");
  }
  return extent;
}

Extent target(const Call& call) {
  return {call["height"].integers(1, 1).front(), call["width"].integers(1, 1).front()};
}

// The height that the image's width calls for, and the reverse, if it had the target's proportions.
Extent inProportion(Extent image, Extent target) {
  const auto scaled = [](int64_t size, int64_t to, int64_t from) {
    return static_cast<int64_t>(static_cast<float>(size) * static_cast<float>(to) /
                                static_cast<float>(from));
  };
  return {scaled(image.width, target.height, target.width),
          scaled(image.height, target.width, target.height)};
}

Term cropCentre(Term images, Extent kept) {
  const Extent whole = extentOf(images);
  return images.with(images.builder().slice(
      images, {0, (whole.height - kept.height) / 2, (whole.width - kept.width) / 2, 0},
      {-1, kept.height, kept.width, -1}));
}

Term cropToProportions(Term images, Extent target) {
  const Extent whole = extentOf(images);
  const Extent fitting = inProportion(whole, target);
  return cropCentre(images, {std::clamp<int64_t>(fitting.height, 1, whole.height),
                             std::clamp<int64_t>(fitting.width, 1, whole.width)});
}

Term padToProportions(Term images, Extent target, double fill) {
  const Extent whole = extentOf(images);
  const Extent fitting = inProportion(whole, target);
  const int64_t rows = std::max<int64_t>(fitting.height - whole.height, 0) / 2;
  const int64_t columns = std::max<int64_t>(fitting.width - whole.width, 0) / 2;
  return images.with(images.builder().pad(images, {0, 0, rows, rows, columns, columns, 0, 0},
                                          images.constant(fill)));
}

// These layers also take one image without a batch.
void onImages(Call& call, FunctionRef<Term(Term)> change) {
  const Term x = call.realInput();
  const bool isSingle = x.type().rank() == 3;
  if (!isSingle) call.input(4);
  const Term batch = isSingle ? call.term(call.make.expandDims(x, 0)) : x;
  const Term y = call.fromChannelsLast(change(call.toChannelsLast(batch)));
  call.give(isSingle ? call.make.squeeze(y, 0) : Value(y));
}

void buildResizing(Call& call) {
  const Extent size = target(call);
  const bool crops = call["crop_to_aspect_ratio"].flag();
  const bool pads = call["pad_to_aspect_ratio"].flag();
  const double fill = call["fill_value"].number(0);
  onImages(call, [&](Term images) {
    if (crops) images = cropToProportions(images, size);
    if (pads) images = padToProportions(images, size, fill);
    return resize(call, images, {size.height, size.width}, call["interpolation"].string("bilinear"),
                  call["antialias"].flag());
  });
}

// An image that is too small is resized instead.
void buildCenterCrop(Call& call) {
  const Extent size = target(call);
  onImages(call, [&](Term images) {
    const Extent whole = extentOf(images);
    if (whole.height >= size.height && whole.width >= size.width) return cropCentre(images, size);
    return resize(call, cropToProportions(images, size), {size.height, size.width}, "bilinear");
  });
}

// At inference Keras 2 gives the middle at the right size, and Keras 3 the image as it is.
void buildRandomCrop(Call& call) {
  const Extent size = target(call);
  if (call.layer.isKeras3) return call.give(call.realInput());
  onImages(call, [&](Term images) {
    return resize(call, cropToProportions(images, size), {size.height, size.width}, "bilinear");
  });
}

constexpr LayerKind kImageLayers[] = {
    {"Resizing", buildResizing, "fill_mode bounding_box_format"},
    {"CenterCrop", buildCenterCrop, "bounding_box_format"},
    {"RandomCrop", buildRandomCrop, "data_format bounding_box_format"},
};

}  // namespace

Span<LayerKind> imageLayers() { return kImageLayers; }

Term resize(const Call& call, Term images, Span<Size> size, std::string_view method,
            bool antialias) {
  TensorBuilder& make = call.make;
  Builder& builder = call.builder;
  if (!images.type().hasRank(4)) fail("cannot resize '{}'", images.type());
  const Value sizes = make.shape(size);
  const Type type = images.type().withShape(
      {images.type().dim(0), size[0].known, size[1].known, images.type().dim(3)});
  const NamedAttributes centred = {{attr::half_pixel_centers, builder.boolean(true)}};
  if (method == "nearest") {
    return call.term(builder.build(tf::ResizeNearestNeighbor, {images, sizes}, type, centred));
  }
  const auto real = [&](const OpDef& def, Span<Value> operands, Span<NamedAttribute> attributes) {
    const Term y =
        call.term(builder.build(def, operands, type.withElement(DType::F32), attributes));
    return y.cast(call.dtype);
  };
  if (method == "area") return real(tf::ResizeArea, {images, sizes}, {});
  if (method == "bilinear" && !antialias) return real(tf::ResizeBilinear, {images, sizes}, centred);
  if (method == "bicubic" && !antialias) return real(tf::ResizeBicubic, {images, sizes}, centred);

  const std::string_view kernel = method == "bilinear"  ? "triangle"
                                  : method == "bicubic" ? "keyscubic"
                                                        : method;
  if (!hasWord("triangle keyscubic lanczos3 lanczos5 gaussian mitchellcubic", kernel)) {
    fail("has the unknown interpolation '{}'", method);
  }
  const Value before = make.shape({make.sizeOf(images, 1), make.sizeOf(images, 2)});
  const Term after = call.term(sizes).cast(DType::F32);
  const Values operands = {images, sizes, after / call.term(before).cast(DType::F32),
                           make.splat({2}, 0, DType::F32)};
  return real(tf::ScaleAndTranslate, operands,
              {{"kernel_type", builder.string(kernel)}, {"antialias", builder.boolean(antialias)}});
}

}  // namespace mini::keras
