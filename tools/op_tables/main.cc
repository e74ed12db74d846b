// Turns `.ops` files into constant tables, or into a reference.
#include <sys/stat.h>

#include <cstdio>
#include <stdexcept>

#include "tools/op_tables/entry.h"

namespace op_tables {
namespace {

// An unchanged file keeps its time, so what includes it is not compiled again.
void writeIfChanged(const std::string& path, const std::string& text) {
  if (readFile(path) == text) return;
  std::FILE* file = std::fopen(path.c_str(), "wb");
  const bool written = file && std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (!file || std::fclose(file) != 0 || !written) {
    throw std::runtime_error(path + ": error: cannot be written");
  }
}

void writeTables(const std::string& folder, const Dialects& dialects) {
  for (const auto& [name, dialect] : dialects) {
    std::string stem;
    for (const std::string& part : {folder, std::string("dialects"), name}) {
      mkdir(stem.append(part).append("/").c_str(), 0777);  // if this fails, so does the write
    }
    stem += "ops";
    writeIfChanged(stem + ".h", opsHeader(dialect));
    writeIfChanged(stem + ".cc", opsSource(dialect));
  }
}

}  // namespace
}  // namespace op_tables

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: op_tables FOLDER FILE.ops...\n       op_tables --reference FILE.ops...\n",
               stderr);
    return 1;
  }
  try {
    const std::string target = argv[1];
    const op_tables::Dialects dialects = op_tables::readDeclarations({argv + 2, argv + argc});
    if (target == "--reference") {
      std::fputs(op_tables::reference(dialects).c_str(), stdout);
    } else {
      op_tables::writeTables(target, dialects);
    }
    return 0;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
