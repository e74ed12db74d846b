// A splat may rightly stand for gigabytes. The fuzzer refuses the memory for such things, which
// keeps it quick, and tries what happens when memory runs out.
#include <cstdlib>
#include <new>

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::visibility("default")]] const char* __asan_default_options() {
  return "allocator_may_return_null=1:max_allocation_size_mb=64";
}

// The sanitizer's own operators would abort instead of throwing.
void* operator new(size_t size, const std::nothrow_t&) noexcept { return std::malloc(size); }

void* operator new(size_t size) {
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept { std::free(memory); }

void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }
