// Threads call the C interface at once, and each gets what it would get alone.
//
// RUN: ptx-test-c-threads %S/Inputs/everything.ptx | FileCheck %s
// CHECK: 8 threads, 0 differ

#include "ptx-c/PTX.h"
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
#include <thread>
#include <vector>

static std::string describe(const std::string &Text, unsigned Flags,
                            const char *GPU) {
  ptx_result *Result = ptx_assemble(Text.data(), Text.size(), Flags, GPU, 0);
  const char *Output = ptx_result_output(Result, nullptr);
  std::string All = Output ? Output : "";
  for (size_t I = 0; I != ptx_result_num_diagnostics(Result); ++I)
    All += ptx_result_diagnostic(Result, I)->message;
  ptx_result_free(Result);
  return All;
}

static std::string describeAll(const std::string &Good) {
  std::string Bad = Good + "\n#line 1 \"g\"\n.entry z() { ad.u32 a; bra b; }";
  return describe(Good, PTX_OUTPUT_TEXT, nullptr) +
         describe(Good, PTX_OUTPUT_JSON, nullptr) + describe(Good, 0, "sm_75") +
         describe(Bad, 0, nullptr);
}

int main(int argc, char **argv) {
  std::ifstream File(argv[1]);
  std::string Text(std::istreambuf_iterator<char>(File), {});
  // The threads come first, so that they race for whatever is made on first use.
  std::vector<std::string> Answers(8);
  std::vector<std::thread> Threads;
  for (std::string &Answer : Answers)
    Threads.emplace_back([&] { Answer = describeAll(Text); });
  for (std::thread &Thread : Threads)
    Thread.join();
  std::string Alone = describeAll(Text);
  size_t NumDifferent = 0;
  for (const std::string &Answer : Answers)
    NumDifferent += Answer != Alone;
  std::printf("%zu threads, %zu differ\n", Answers.size(), NumDifferent);
  return Alone.find("\"mnemonic\"") == std::string::npos;
}
