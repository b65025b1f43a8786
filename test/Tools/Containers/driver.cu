// REQUIRES: nvcc, gpu

// The driver loads a fatbin, and runs its kernel.

// RUN: ptx-as -filetype=fatbin %{sample} -o %t.fatbin
// RUN: %nvcc %s -o %t -ldl
// RUN: %t %t.fatbin | FileCheck %s
// CHECK: 12 24 36

#include <cstdio>
#include <cstdlib>
#include <cuda.h>
#include <dlfcn.h>
#include <fstream>
#include <iterator>
#include <vector>

// A toolkit need not have a libcuda.so to link against.
#define CALL(Function, ...)                                                    \
  if (int Status = decltype(&Function)(dlsym(Driver, #Function))(__VA_ARGS__)) \
    return fprintf(stderr, #Function " gave %d\n", Status), EXIT_FAILURE;

int main(int, char **argv) {
  std::ifstream File(argv[1], std::ios::binary);
  std::vector<char> Fatbin(std::istreambuf_iterator<char>(File), {});
  float Values[] = {1, 2, 3, 10, 20, 30}, *X;
  cudaMalloc(&X, sizeof Values);
  cudaMemcpy(X, Values, sizeof Values, cudaMemcpyHostToDevice);

  void *Driver = dlopen("libcuda.so.1", RTLD_NOW);
  CUmodule Module;
  CUfunction Kernel;
  unsigned N = 3;
  float A = 2, *Y = X + N;
  void *Arguments[] = {&N, &A, &X, &Y};
  CALL(cuModuleLoadData, &Module, Fatbin.data())
  CALL(cuModuleGetFunction, &Kernel, Module, "saxpy")
  CALL(cuLaunchKernel, Kernel, 1, 1, 1, N, 1, 1, 0, nullptr, Arguments, nullptr)

  cudaMemcpy(Values, X, sizeof Values, cudaMemcpyDeviceToHost);
  printf("%g %g %g\n", Values[3], Values[4], Values[5]);
}
