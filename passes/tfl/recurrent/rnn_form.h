// How the loops of recurrent layers are written.
#pragma once

#include <string_view>

namespace mini::tfl {

enum class RnnForm { Loop, Unroll, Fused };

// "loop", "unroll" or "fused". Throws an Error otherwise.
RnnForm parseRnnForm(std::string_view text);

// A context extension, for tfl-lower-rnns where it is given no form of its own.
struct RnnChoice {
  RnnForm form = RnnForm::Loop;
};

}  // namespace mini::tfl
