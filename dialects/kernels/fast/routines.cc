#include "dialects/kernels/fast/routines.h"

namespace mini::kernels::fast {

extern const Routines kPortableRoutines;
extern const Routines kNeonRoutines;
extern const Routines kAvx2Routines;
extern const Routines kAvx512Routines;

namespace {

thread_local const Routines* routinesOfThisThread = nullptr;

}  // namespace

std::vector<const Routines*> availableRoutines() {
  std::vector<const Routines*> all = {&kPortableRoutines};
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    all.push_back(&kAvx2Routines);
  }
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")) {
    all.push_back(&kAvx512Routines);
  }
#elif defined(__aarch64__)
  all.push_back(&kNeonRoutines);
#endif
  return all;
}

const Routines& routines() {
  if (!routinesOfThisThread) routinesOfThisThread = availableRoutines().back();
  return *routinesOfThisThread;
}

void chooseRoutines(const Routines& chosen) { routinesOfThisThread = &chosen; }

}  // namespace mini::kernels::fast
