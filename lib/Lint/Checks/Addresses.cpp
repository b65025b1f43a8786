//===- Addresses.cpp - Alignment and bounds -------------------------------===//
//
// An address is at fault if every value that it can have is, or if the one that
// some thread is known to give is.
//
//===----------------------------------------------------------------------===//

#include "Check.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;
using ptx::analysis::Value;

namespace {
class AddressCheck {
public:
  AddressCheck(CheckContext &C, const Step &S, const MemoryAccess &Access)
      : C(C), S(S), Access(Access), Address(C.getValue(S, Access.Address)),
        Base(Address.Address.Base) {}

  void checkAlignment();
  void checkBounds();

private:
  struct Witness {
    unsigned Thread;
    int64_t Offset;
  };

  uint64_t getAmount(uint32_t Stated, OperandIndex Operand) const;
  std::optional<Witness> findThread(const ThreadSet &Among,
                                    function_ref<bool(int64_t)> IsAtFault);
  void noteBase(DiagnosticBuilder &D, const Twine &What);

  CheckContext &C;
  const Step &S;
  const MemoryAccess &Access;
  Value Address;
  const Variable *Base;
};
} // namespace

/// 0 if it is not known.
uint64_t AddressCheck::getAmount(uint32_t Stated, OperandIndex Operand) const {
  if (Stated || Operand == NoOperand)
    return Stated;
  return uint32_t(C.getValue(S, Operand).getConstant().value_or(0));
}

/// Whether \p Test passes the guard of \p S or a branch on the way to it, of
/// those that the trace does not know.
static bool hasUnknownCondition(CheckContext &C, const Step &S,
                                function_ref<bool(const Step &)> Test) {
  constexpr size_t MaxBlocks = 256;
  auto Passes = [&](const Step &Guarded) {
    return !C.getTrace().knowsGuard(Guarded) && Test(Guarded);
  };
  SmallSetVector<const analysis::BasicBlock *, 8> Above;
  Above.insert_range(C.getDominance().getControllers(*S.Parent));
  for (size_t I = 0; I != Above.size(); ++I) {
    if (I == MaxBlocks || Passes(*Above[I]->getBranch()))
      return true;
    Above.insert_range(C.getDominance().getControllers(*Above[I]));
  }
  return Passes(S);
}

/// Whether a condition may keep some warps from \p S, and let others through.
static bool maySelectWarps(CheckContext &C, const Step &S) {
  return hasUnknownCondition(C, S, [&](const Step &Guarded) {
    return C.getUniformity().getCondition(Guarded) != Variation::None;
  });
}

/// Compilers unroll a loop further than it ever runs, and leave the surplus
/// behind conditions that we cannot work out. A branch that can only end the
/// function, or repeat a loop, is no such condition.
static bool mayBeSurplus(CheckContext &C, const Step &S) {
  const Dominance &Dom = C.getDominance();
  auto OnlyEnds = [](const analysis::BasicBlock *B) {
    return B == &B->getParent()->getExit() ||
           (B->steps().size() == 1 && !B->getBranch() &&
            B->steps().front().Does->Flow.isTerminator() &&
            !B->steps().front().Does->Flow.isBranch());
  };
  return hasUnknownCondition(C, S, [&](const Step &Guarded) {
    const analysis::BasicBlock &From = *Guarded.Parent;
    return &Guarded == &S ||
           (Dom.dominates(From, *S.Parent) && &From != S.Parent &&
            none_of(From.successors(), OnlyEnds));
  });
}

std::optional<AddressCheck::Witness>
AddressCheck::findThread(const ThreadSet &Among,
                         function_ref<bool(int64_t)> IsAtFault) {
  ThreadTrace &Trace = C.getTrace();
  ThreadValues Offsets =
      Trace.get(C.getDefinitions().read(S, Access.Address), *S.Parent);
  if (Offsets.Base != Base || Offsets.IsApproximate)
    return std::nullopt;
  // A negative offset may have been widened as part of a 32-bit address.
  auto GetOffset = [&](unsigned Thread) {
    return SignExtend64(Offsets[Thread],
                        Base->Space == StateSpace::Global
                            ? Address.getWidth()
                            : std::min(Address.getWidth(), 32U));
  };
  ThreadSet Executing = getAddressing(Access, Trace.getExecuting(S));
  ThreadSet Faulty = Executing & Offsets.Known;
  for (unsigned Thread : seq(C.getShape().getCount()))
    if (Faulty[Thread] && !IsAtFault(GetOffset(Thread)))
      Faulty.reset(Thread);
  if ((Faulty & Among).none() || C.getUniformity().findUnknownSplit(S) ||
      (getWholeWarps(Faulty) != getWholeWarps(Executing) &&
       maySelectWarps(C, S)))
    return std::nullopt;
  unsigned Thread = findFirst(Faulty & Among);
  return Witness{Thread, GetOffset(Thread)};
}

void AddressCheck::noteBase(DiagnosticBuilder &D, const Twine &What) {
  if (Base)
    D.note(rangeOf(Base->Name), quote(Base->Name) + " " + What);
}

void AddressCheck::checkAlignment() {
  uint64_t Needed = getAmount(Access.Alignment, Access.AlignmentOperand);
  const KnownBits &Bits = Address.Bits;
  if (!isPowerOf2_64(Needed) || Bits.countMinTrailingZeros() >= Log2_64(Needed))
    return;

  std::string Problem;
  if (uint64_t Ones = Bits.One.getZExtValue() % Needed) {
    uint64_t Modulus = (Bits.Zero | Bits.One).countr_one() >= Log2_64(Needed)
                           ? Needed
                           : 1ULL << (Bits.Zero | Bits.One).countr_one();
    Problem = Ones % Modulus ? "this one is " + utostr(Ones % Modulus) +
                                   " past a multiple of " + utostr(Modulus)
                             : "bit " + utostr(countr_zero(Ones)) +
                                   " of this one is always set";
  } else if (Base) {
    uint64_t Modulus = std::min<uint64_t>(Needed, Base->getAlignment());

    std::optional<Witness> W =
        findThread(C.getShape().getExpected(),
                   [&](int64_t Offset) { return Offset % Modulus != 0; });
    if (!W)
      return;
    Problem = "in thread " + utostr(W->Thread) + " this one is at offset " +
              itostr(W->Offset);
  } else {
    return;
  }
  if (!C.getPaths().canExecute(S) || !C.claim(diag::AlignmentAddress, S))
    return;
  DiagnosticBuilder D = C.report(
      diag::AlignmentAddress, S,
      getName(S) + " needs an address that is a multiple of " + Twine(Needed) +
          ", but " + Problem + "; change the offset, or pad what comes before");
  if (Base)
    noteBase(D, "is aligned to " + Twine(Base->getAlignment()) + " bytes");
}

void AddressCheck::checkBounds() {
  // Another module may define an .extern or .common variable to be larger.
  if (!Base || Base->isUnsized() || Base->Link == Linkage::Extern ||
      Base->Link == Linkage::Common || Access.IsPartial ||
      !isInt<48>(Base->getSize()))
    return;
  int64_t Size = getAmount(Access.Size, Access.SizeOperand);
  if (!Size && Access.SizeOperand != NoOperand)
    return;
  int64_t Last = Base->getSize() - std::max<int64_t>(Size, 1);
  if (Address.Least >= 0 && Address.Most <= Last)
    return;

  std::string Where;
  if (Address.Least == Address.Most) {
    Where = "at offset " + itostr(Address.Least);
  } else if (Address.Least > Last || Address.Most < 0) {
    Where = "at an offset from " + itostr(Address.Least) + " to " +
            itostr(Address.Most);
  } else {
    // An offset that follows from a thread's index alone has bounds.
    if (!isInt<30>(Address.Least) || !isInt<30>(Address.Most))
      return;
    // Every launch has thread 0.
    const BlockShape &Shape = C.getShape();
    std::optional<Witness> W =
        findThread(Shape.Basis == BlockShape::Required ? Shape.getAll()
                                                       : getFirstThreads(1),
                   [&](int64_t Offset) { return Offset < 0 || Offset > Last; });
    if (!W)
      return;
    Where =
        "at offset " + itostr(W->Offset) + " in thread " + utostr(W->Thread);
  }
  if ((Address.Least != Address.Most && mayBeSurplus(C, S)) ||
      !C.getPaths().canExecute(S) || !C.claim(diag::BoundsVariable, S))
    return;
  DiagnosticBuilder D = C.report(
      diag::BoundsVariable, S,
      getName(S) + (Access.writes() ? " writes " : " reads ") +
          (Size ? utostr(Size) + (Size == 1 ? " byte " : " bytes ") : "") +
          Where + ", but " + quote(Base->Name) + " has " +
          Twine(Base->getSize()) +
          " bytes; change the offset, or make the variable larger");
  noteBase(D, "is declared here");
}

void lint::checkAddresses(CheckContext &C) {
  for (const Step &S : C.steps())
    for (const MemoryAccess &Access : S.Does->Accesses) {
      if (Access.Mode == AccessMode::None ||
          Access.Space == MemorySpace::Tensor ||
          (Access.Addressing != AddressingMode::Direct &&
           Access.Addressing != AddressingMode::Generic))
        continue;
      AddressCheck Check(C, S, Access);
      Check.checkAlignment();
      Check.checkBounds();
    }
}
