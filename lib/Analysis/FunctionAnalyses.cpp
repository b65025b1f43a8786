//===- FunctionAnalyses.cpp - All in one ----------------------------------===//
//
// Says what each analysis is made from.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/FunctionAnalyses.h"

using namespace ptx::analysis;

FunctionAnalyses::FunctionAnalyses(const FunctionDefinition &F) : Graph(F) {}
FunctionAnalyses::~FunctionAnalyses() = default;

const Dominance &FunctionAnalyses::getDominance() {
  return Dom ? *Dom : Dom.emplace(Graph);
}

const Definitions &FunctionAnalyses::getDefinitions() {
  return Defs ? *Defs : Defs.emplace(Graph, getDominance());
}

const Liveness &FunctionAnalyses::getLiveness() {
  return Live ? *Live : Live.emplace(Graph, getDefinitions());
}

const BlockShape &FunctionAnalyses::getShape() {
  return Shape ? *Shape : Shape.emplace(Graph);
}

const Values &FunctionAnalyses::getValues() {
  return Facts ? *Facts : Facts.emplace(getDefinitions(), getShape());
}

ThreadTrace &FunctionAnalyses::getTrace() {
  return Trace ? *Trace
               : Trace.emplace(Graph, getDominance(), getDefinitions(),
                               getValues(), getShape());
}

const Uniformity &FunctionAnalyses::getUniformity() {
  return Uniform ? *Uniform
                 : Uniform.emplace(Graph, getDominance(), getDefinitions(),
                                   getTrace());
}

Footprints &FunctionAnalyses::getFootprints() {
  return Memory ? *Memory
                : Memory.emplace(getDominance(), getDefinitions(), getValues(),
                                 getTrace());
}

PathSearch &FunctionAnalyses::getPaths() {
  return Paths ? *Paths
               : Paths.emplace(Graph, getDominance(), getDefinitions(),
                               getValues(), getTrace());
}
