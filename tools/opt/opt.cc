#include "tools/opt/opt.h"

#include "dialects/tfl/runtime.h"
#include "ir/support/strings.h"
#include "passes/left_out.h"
#include "passes/tfl/fit/refit.h"

namespace mini {
namespace {

void addPassFlags(Command& command, std::vector<std::string>& pipeline) {
  command.flags.add("pass-pipeline|p", "TEXT",
                    "Passes, as in builtin.module(func.func(cse),inline)",
                    [&](std::string_view text) { pipeline.emplace_back(text); });
  command.flags.onUnknown = refuseLeftOutPass;
  command.flags.startSection("Passes, run in the order given (--PASS='option=value ...')");
  for (const std::string_view name : command.registry.names()) {
    command.flags.add(name, "", command.registry.find(name)->summary,
                      [&pipeline, name](std::string_view options) {
                        pipeline.push_back(fmt::format("{}{{{}}}", name, options));
                      });
  }
}

std::string describeMember(std::string_view member) {
  if (!member.ends_with('?')) return fmt::format("`{}`", member);
  return fmt::format("`{}` (if it has an op to rewrite)", member.substr(0, member.size() - 1));
}

std::string wrapped(std::string text) {
  constexpr size_t kWidth = 100;
  for (size_t start = 0; text.size() - start > kWidth;) {
    start = text.rfind(' ', start + kWidth);
    text[start++] = '\n';
  }
  return text + '\n';
}

std::string passReference(PassManager& passes) {
  std::string text;
  for (const std::string_view name : passes.registry().names()) {
    const Pass& pass = *passes.registry().find(name);
    text += fmt::format("\n## {}\n\n{}.\n", name, pass.summary);
    if (!pass.options.empty()) text += "\n| Option | Default | Meaning |\n|---|---|---|\n";
    for (const PassOption& option : pass.options) {
      text += fmt::format("| `{}` | {} | {} |\n", option.name, option.defaultValue, option.help);
    }
    if (!pass.pipeline.empty()) text += "\nRuns, in order:\n\n";
    for (const std::string_view member : pass.pipeline)
      text += "- " + describeMember(member) + "\n";

    PassInstance instance(passes, pass, "");
    std::set<std::string_view> seen;
    std::vector<std::string> rewrites;
    for (const Rewrite& rewrite : instance.rewrites().rewrites()) {
      if (seen.insert(rewrite.name).second) rewrites.push_back(fmt::format("`{}`", rewrite.name));
    }
    if (!rewrites.empty()) text += "\n" + wrapped("Rewrites: " + join(rewrites) + ".");
  }
  return "# Passes\n\nGenerated from the passes' declarations by `make docs`.\n" + text;
}

std::string rewriteList(PassManager& passes) {
  std::string text;
  for (const std::string_view name : passes.rewriteNames()) text += fmt::format("{}\n", name);
  return text;
}

std::string dialectList(PassManager& passes) {
  std::vector<std::string> names;
  for (const Dialect* dialect : passes.context().dialects()) names.emplace_back(dialect->name);
  std::ranges::sort(names);
  return fmt::format("Available Dialects: {}\n", join(names, ","));
}

// "PASS REWRITE OP" for each op with a kernel that a rewrite starts from, and "*" for any.
std::string rootList(PassManager& passes) {
  std::set<std::string> lines;
  passes.forEachRewriteSet([&](const Pass& pass, const RewriteSet& rewrites) {
    const auto add = [&](std::string_view root, RewriteSet::List list) {
      for (uint32_t at = list.first; at != RewriteSet::kEnd; at = rewrites.link(at).next) {
        const Rewrite& rewrite = rewrites.rewrites()[rewrites.link(at).rewrite];
        lines.insert(fmt::format("{} {} {}\n", pass.name, rewrite.name, root));
      }
    };
    for (const RewriteSet::Phase& phase : rewrites.phases()) {
      for (const Dialect* dialect : passes.context().dialects()) {
        for (const OpDef* root : *dialect->ops) {
          if (root->evaluate) add(root->name, phase.byRoot.lookup(root));
        }
      }
      add("*", phase.onAnyOp);
    }
  });
  return std::accumulate(lines.begin(), lines.end(), std::string());
}

}  // namespace

int runOpt(Command& command, int argc, char** argv) {
  std::vector<std::string> pipelineTexts;
  std::string (*list)(PassManager&) = nullptr;
  const auto addListing = [&](std::string_view name, std::string_view help, decltype(list) make) {
    command.flags.add(name, "", help, [&list, make](std::string_view) { list = make; });
  };
  bool dumpsPipeline = false;
  command.editsInPlace = true;
  command.addTextFlags();
  command.addTestFlags();
  command.flags.addSwitch("verify-each", "Verify after each pass (the default)",
                          command.passes.options.verifyEach);
  addListing("list-passes", "Describe each pass and its options", passReference);
  addListing("list-rewrites", "Name each rewrite", rewriteList);
  addListing("list-rewrite-roots", "The same, with its pass and each op that it starts from",
             rootList);
  addListing("show-dialects", "Name each dialect", dialectList);
  command.flags.addSwitch("dump-pass-pipeline", "Print the pipeline, with all options",
                          dumpsPipeline);
  command.flags.add("target-runtime", "VERSION|micro", "The TFLite runtime that must run the model",
                    [&](std::string_view target) {
                      command.context.extension<tfl::TargetRuntime>().set(target);
                    });
  addPassFlags(command, pipelineTexts);

  return command.run(argc, argv, [&] {
    if (list) {
      command.outputs.add(command.outputPath).write(list(command.passes));
      command.commit();
      return true;
    }
    PassManager::Pipeline pipeline;
    for (const std::string& text : pipelineTexts) {
      for (PassManager::Step& step : command.passes.parse(text)) {
        pipeline.push_back(std::move(step));
      }
    }
    if (dumpsPipeline) {
      writeToStandardError(fmt::format("Pass Manager with {} passes:\nbuiltin.module({})\n",
                                       pipeline.size(), PassManager::textOf(pipeline)));
    }
    return command.processInput(true, [&](const Command::Piece& piece, Output& output) {
      Operation* module = command.parse(piece);
      const size_t errorsBefore = command.context.errorCount();
      if (!module || !tfl::runAndRefit(command.passes, *module, pipeline)) return false;
      command.print(*module, output);
      output.write('\n');
      // A pass may report an error and still leave valid IR.
      return command.context.errorCount() == errorsBefore;
    });
  });
}

}  // namespace mini
