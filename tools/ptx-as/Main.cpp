//===- Main.cpp - The entry point of ptx-as -------------------------------===//
//
// A vendor's ptx-as is built from this file too.
//
//===----------------------------------------------------------------------===//

#include "ptx/Driver.h"

int main(int argc, char **argv) { return ptx::runDriver(argc, argv); }
