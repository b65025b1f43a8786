//===- Driver.h - The program ptx-as, as a function -------------*- C++ -*-===//
//
// It is in PTX::Driver, not in PTX::PTX, since it registers options with LLVM.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_DRIVER_H
#define PTX_DRIVER_H

namespace ptx {

/// Does what ptx-as does, and returns its exit status. Call it once, from
/// main(): it takes over the process's signals and standard streams.
int runDriver(int Argc, char **Argv);

} // namespace ptx

#endif // PTX_DRIVER_H
