//===- ptx-lsp.cpp - A language server for PTX ----------------------------===//
//
// The command line of ptx-lsp, which docs/ptx-lsp.md describes.
//
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "InitTool.h"
#include "Server.h"
#include "StyleOptions.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace ptx;

static cl::OptionCategory Category("ptx-lsp Options");

static cl::opt<bool>
    Stdio("stdio",
          cl::desc("Use standard input and output (as it always does)"),
          cl::cat(Category));

static cl::list<std::string>
    Globs("checks",
          cl::desc("Add lint checks to the default ones, or after '-' remove "
                   "them: '-*,async-*'"),
          cl::value_desc("globs"), cl::cat(Category));

static cl::opt<bool> Permissive(
    "permissive",
    cl::desc("Also take what real compilers write and ptxas refuses"),
    cl::cat(Category));

static StyleOptions Layout(Category);

static int fail(const Twine &Message) {
  WithColor::error(errs(), "ptx-lsp") << Message << '\n';
  return 1;
}

int main(int argc, char **argv) {
  InitTool Init(argc, argv);
  parseCommandLine(argc, argv, "ptx-lsp", Category,
                   "a language server for NVIDIA PTX, which an editor starts "
                   "and talks to\n");

  ServerOptions Options{Permissive, {}, Layout.get()};
  for (StringRef List : Globs)
    if (Error E = Options.Lint.Checks.applyGlobs(List))
      return fail("in -checks, " + toString(std::move(E)));
  if (Error E = Layout.check())
    return fail(toString(std::move(E)));

  Connection Client(stdin, outs());
  return Server(Client, Options).run() ? 0 : 1;
}
