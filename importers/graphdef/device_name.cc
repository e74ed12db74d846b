// Parses a device name into its parts, and writes them in the usual order.
#include "importers/graphdef/device_name.h"

#include "ir/support/error.h"
#include "ir/support/strings.h"

namespace mini::graphdef {

std::string completeDeviceName(std::string_view name) {
  if (name.empty()) return "";
  constexpr std::string_view kScopes[] = {"job", "replica", "task"};
  std::string scopes[std::size(kScopes)];
  std::string type = "CPU";
  std::string number = "0";
  for (const std::string& part : splitAndTrim(name, '/')) {
    if (part.empty()) continue;
    std::vector<std::string> words = splitAndTrim(part, ':');
    if (words[0] == "cpu" || words[0] == "gpu") words[0] = words[0] == "cpu" ? "CPU" : "GPU";
    if (words[0] == "CPU" || words[0] == "GPU") words.insert(words.begin(), "device");
    const auto* scope = std::find(std::begin(kScopes), std::end(kScopes), words[0]);
    const bool isScope = scope != std::end(kScopes) && words.size() == 2;
    const bool isDevice = words[0] == "device" && (words.size() == 2 || words.size() == 3);
    if (!isScope && !isDevice) fail("invalid device name '{}'", name);
    if (isScope && words[1] != "*") scopes[scope - kScopes] = "/" + part;
    if (isDevice && words[1] != "*") type = words[1];
    if (words.size() == 3 && words[2] != "*") number = words[2];
  }
  return fmt::format("{}{}{}/device:{}:{}", scopes[0], scopes[1], scopes[2], type, number);
}

}  // namespace mini::graphdef
