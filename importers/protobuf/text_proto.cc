// Text protos, by the descriptors that the build embeds.
#include "importers/protobuf/text_proto.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor_database.h>
#include <google/protobuf/dynamic_message.h>
#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/text_format.h>

#include <climits>

#include "importers/protobuf/foreign_formats.h"
#include "importers/protobuf/printed_text.h"
#include "importers/protobuf/text_writer.h"
#include "ir/support/limits.h"

namespace mini::wire {
namespace {

namespace protobuf = google::protobuf;

constexpr unsigned char kDescriptorSet[] = {
#include "importers/descriptor_set.inc"
};

class Schema {
 public:
  Schema() {
    const std::string_view set(reinterpret_cast<const char*>(kDescriptorSet),
                               sizeof(kDescriptorSet));
    for (const Field& file : Fields(set)) {
      files_.Add(file.bytes.data(), static_cast<int>(file.bytes.size()));
    }
  }

  const Descriptor& describe(std::string_view type) const {
    const Descriptor* descriptor = pool_.FindMessageTypeByName(std::string(type));
    if (!descriptor) fail("there is no schema for {}", type);
    return *descriptor;
  }

  std::unique_ptr<protobuf::Message> newMessage(std::string_view type) const {
    return std::unique_ptr<protobuf::Message>(factory_.GetPrototype(&describe(type))->New());
  }

 private:
  protobuf::EncodedDescriptorDatabase files_;
  protobuf::DescriptorPool pool_{&files_};
  mutable protobuf::DynamicMessageFactory factory_;
};

// Built on first use. Protobuf makes its look-ups safe on any thread.
const Schema& schema() {
  static const Schema kSchema;
  return kSchema;
}

class FirstError : public protobuf::io::ErrorCollector {
 public:
  explicit FirstError(uint32_t firstLine) : firstLine_(firstLine) {}

  void AddError(int line, int column, const std::string& message) override {
    if (!text.empty()) return;
    text = fmt::format("line {}, column {}: {}", firstLine_ + std::max(line, 0), column + 1,
                       message.substr(0, 200));
  }

  std::string text;

 private:
  uint32_t firstLine_;
};

int sizeForProtobuf(std::string_view bytes) {
  if (bytes.size() > INT_MAX) fail("protobuf's text format is limited to 2 GB");
  return static_cast<int>(bytes.size());
}

}  // namespace

bool isMessage(std::string_view bytes) {
  try {
    while (!bytes.empty()) takeField(bytes);
    return true;
  } catch (const Malformed&) {
    return false;
  }
}

std::string fromText(std::string_view type, std::string_view text, uint32_t firstLine) {
  if (auto bytes = readPrintedText(schema().describe(type), text)) return std::move(*bytes);
  const protobuf::LogSilencer silencer;
  const std::unique_ptr<protobuf::Message> message = schema().newMessage(type);
  FirstError error(firstLine);
  protobuf::TextFormat::Parser parser;
  parser.RecordErrorsTo(&error);
  parser.SetRecursionLimit(limits::kNesting);
  protobuf::io::ArrayInputStream stream(text.data(), sizeForProtobuf(text));
  if (!parser.Parse(&stream, message.get())) {
    fail("Error parsing Protobuf text at {}\nnote: Could not parse input proto as a {}", error.text,
         type);
  }
  std::string bytes;
  if (!message->SerializeToString(&bytes)) fail("a text proto is limited to 2 GB in binary, too");
  return bytes;
}

void writeText(std::string_view type, std::string_view message, Output& output) {
  writeAsText(schema().describe(type), message, Layout::Indented, output);
}

std::string toText(std::string_view type, std::string_view message, Layout layout) {
  std::string text;
  Output output = Output::toString(text);
  writeAsText(schema().describe(type), message, layout, output);
  output.commit();
  return text;
}

// The tags and lengths of a binary message are control characters, which text never has. Only a
// tiny message can lack them, and text is hardly ever a valid message.
bool isText(std::string_view file) {
  if (file.starts_with("\xff\xfe") || file.starts_with("\xfe\xff")) return true;
  constexpr size_t kSample = 4096;
  for (const unsigned char byte : file.substr(0, kSample)) {
    if (byte < ' ' && (byte < '\t' || byte > '\r')) return false;
  }
  return !file.starts_with('\n') || file.size() <= 2 || !isMessage(file);
}

Buffer readMessage(std::string_view type, const Buffer& file, uint32_t firstLine) {
  if (file.empty()) fail("the file is empty");
  if (!isText(file.view())) return file;
  const Buffer text = decodeText(file);
  try {
    return Buffer::owning(fromText(type, text.view(), firstLine));
  } catch (const Error&) {
    refuseForeignFormat(text.view());
    throw;
  }
}

}  // namespace mini::wire
