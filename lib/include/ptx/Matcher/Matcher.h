//===- Matcher.h - From parsed operands to a form ---------------*- C++ -*-===//
//
// The matching loop, for any description. A parser looks up each opcode here,
// parses the operands with the custom parsers that the result names, and then
// has the matcher choose a form and build the MCInst.
//
// All that depends only on the spelling of the opcode is worked out once, on
// its first use.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_MATCHER_H
#define PTX_MATCHER_MATCHER_H

#include "ptx/Diagnostic.h"
#include "ptx/Matcher/Binding.h"
#include "llvm/MC/MCInst.h"
#include <memory>

namespace ptx {

/// What the matcher knows of an operand. A parser's operands derive from it.
struct ParsedOperand {
  llvm::StringRef Text;
  uint8_t Join = 0;
  /// Below 64. Operands with the same nonzero key must get the same verdict
  /// from every class, which lets the matcher remember it.
  uint8_t Key = 0;
};

/// An operand of a form, with the arguments of its class evaluated.
struct OperandSpec {
  int64_t Args[MaxClassArgs] = {};
  /// The keys that are known to fit, a bit each.
  mutable uint64_t FittingKeys = 0;
  uint8_t Class = 0;
  uint8_t Join = 0;
  /// Indexes FormInfo::Operands.
  uint8_t Index = 0;
};

/// What a PredicateMethod says of an operand.
struct Verdict {
  /// 0 if the operand fits; otherwise the target's own number for why not. 1 is
  /// for an operand of quite another kind, and other numbers are nearer misses.
  uint16_t Reason = 0;
  /// The element of a vector or list that is to blame, counted from 1.
  uint32_t Element = 0;

  bool fits() const { return !Reason; }
};

/// An operand that does not fit, and the words that the records have for it.
struct Mismatch {
  unsigned Index;
  const OperandSpec &Spec;
  Verdict Why;
  /// "operand 2 of 'add.u32'".
  std::string Subject;
  /// What the operand must be: "a .u32 register or an immediate".
  std::string Expected;
  /// Spec.Args in words, with which substitute() can fill another description.
  std::vector<std::string> Args;
};

/// Another way to write some operands, such as in brackets.
struct Rewrite {
  /// "put it in brackets". May be empty.
  std::string Advice;
  std::vector<FixIt> FixIts;
};

/// The statement being matched. A target's parser implements this, mostly with
/// the code of ptx-tblgen -gen-operand-methods.
class ParsedStatement : public QueryAnswerer {
public:
  virtual unsigned getNumOperands() const = 0;
  virtual const ParsedOperand &getOperand(unsigned I) const = 0;
  virtual Verdict validateOperand(unsigned I, const OperandSpec &S) const = 0;
  /// False is always safe. See IsOfNames in Syntax.td.
  virtual bool namesOnlyRegisters() const { return false; }

  /// The error for \p M. Unless overridden, it is "<Subject> must be
  /// <Expected>", as completed by explainMismatch.
  virtual Diagnostic diagnoseMismatch(const Mismatch &M) const;

  /// Completes \p D, which says what operand \p I must be, with what it is
  /// instead, and with any notes and fix-its.
  virtual void explainMismatch(unsigned I, const OperandSpec &S, Verdict V,
                               Diagnostic &D) const;

  /// Looks for a way to write the \p Count operands from \p First on as one
  /// operand of \p Spec, so that the resulting statement \p Passes.
  /// Unless overridden, it finds none.
  virtual std::optional<Rewrite> rewriteOperands(
      unsigned First, unsigned Count, const OperandSpec &Spec,
      llvm::function_ref<bool(const ParsedStatement &)> Passes) const;

protected:
  ~ParsedStatement() = default;
};

struct Precedent;

/// A variant of a form that a spelling allows.
struct Candidate {
  const FormInfo *Form;
  uint32_t Present;
  llvm::ArrayRef<OperandSpec> Operands;
  llvm::ArrayRef<ModifierId> Slots;
  /// The rules that the spelling alone does not settle, or that warn.
  llvm::ArrayRef<const RuleInfo *> OpenRules;
  /// The start of the MCInst.
  llvm::ArrayRef<llvm::MCOperand> SlotOperands;
  uint32_t AliasFlags;
  /// No open rule concerns a statement whose operands name only registers.
  bool RulesAreOfNames = false;
  /// Statements that broke no open rule.
  mutable const Precedent *Precedents = nullptr;
};

struct SpellingInfo {
  llvm::ArrayRef<Candidate> Candidates;
  /// The custom parsers to try at each position, a bit each.
  llvm::ArrayRef<uint16_t> Parsers;
  bool HasIgnoredModifiers = false;
  /// Whether the spelling alone draws a warning, for that or another reason.
  bool Warns = false;

  unsigned getParsers(unsigned Position) const {
    return Position < Parsers.size() ? Parsers[Position] : 0;
  }
};

/// Is told of every requirement that the input has, met or not.
class RequirementObserver {
public:
  virtual ~RequirementObserver();
  /// With \p IsRemoval, the input needs \p R not to be met.
  virtual void observe(const RequirementInfo &R, bool IsRemoval,
                       llvm::SMRange Range) = 0;
};

struct MatcherOptions {
  /// Whether what passes the checks but cannot be compiled is an error.
  bool UncompilableIsError = false;
  RequirementObserver *Observer = nullptr;
  /// Whether every version and target will do.
  bool IgnoreRequirements = false;
  /// If set, this gets what cannot be compiled, in place of the matcher's own
  /// engine, since that matters only in a function for which code is made.
  DiagnosticEngine *IfCompiled = nullptr;
};

/// Belongs to one parse.
class Matcher {
public:
  using Opcode = llvm::ArrayRef<llvm::StringRef>;

  Matcher(const InstrSet &ISA, const Environment &Env, DiagnosticEngine &Diags,
          MatcherOptions Options = {});
  Matcher(const Matcher &) = delete;
  Matcher &operator=(const Matcher &) = delete;
  ~Matcher();

  /// Call after each change to the environment.
  void environmentChanged();
  void startFunction();
  /// To change what is asked of later statements.
  MatcherOptions &getOptions() { return Options; }

  /// \p Pieces are as for Spelling. A result with no candidates is an error, to
  /// be reported by diagnose().
  const SpellingInfo &lookup(Opcode Pieces);

  /// Chooses the form, and reports its warnings. Returns null after an error.
  template <typename OperandT>
  const Candidate *match(const SpellingInfo &Info, Opcode Pieces,
                         llvm::ArrayRef<OperandT> Operands,
                         const ParsedStatement &Statement) {
    for (const Candidate &C : Info.Candidates) {
      if (!operandsFit(C, Operands, Statement))
        continue;
      if (!Info.Warns && !Options.Observer &&
          (C.OpenRules.empty() ||
           (C.RulesAreOfNames && Statement.namesOnlyRegisters())))
        return &C;
      if (finishMatch(C, Info, Pieces, Statement))
        return &C;
    }
    diagnose(Pieces, &Statement);
    return nullptr;
  }

  /// Fills \p Inst, given a function that renders each operand that was
  /// written.
  template <typename RenderFn>
  void convert(const Candidate &C, llvm::MCOperand Guard, llvm::MCInst &Inst,
               RenderFn Render) const {
    Inst.setOpcode(ISA.getOpcode(*C.Form));
    Inst.setFlags(C.AliasFlags);
    Inst.setOperands(C.SlotOperands);
    Inst.getOperand(FormInfo::GuardIndex) = Guard;
    unsigned Written = 0;
    bool HasTied = false;
    for (unsigned I = 0, E = C.Form->Operands.size(); I != E; ++I) {
      HasTied |= C.Form->Operands[I].isTied();
      if (C.Present >> I & 1) {
        Inst.addOperand(Render(Written, C.Operands[Written]));
        ++Written;
      } else {
        Inst.addOperand(llvm::MCOperand());
      }
    }
    if (HasTied)
      addTiedOperands(*C.Form, Inst);
  }

  /// Reports why no form matches. \p Statement may be null if the spelling
  /// alone rules them all out, but with it the advice is better. If the
  /// operands are \p Unreadable, no fix-it would be enough.
  void diagnose(Opcode Pieces, const ParsedStatement *Statement,
                bool Unreadable = false);

private:
  template <typename OperandT>
  static bool operandsFit(const Candidate &C, llvm::ArrayRef<OperandT> Operands,
                          const ParsedStatement &Statement) {
    if (C.Operands.size() != Operands.size())
      return false;
    for (unsigned I = 0, E = Operands.size(); I != E; ++I) {
      const OperandSpec &Spec = C.Operands[I];
      const ParsedOperand &Op = Operands[I];
      if (Spec.Join != Op.Join)
        return false;
      if (Spec.FittingKeys >> Op.Key & 1)
        continue;
      if (!Statement.validateOperand(I, Spec).fits())
        return false;
      Spec.FittingKeys |= uint64_t(Op.Key != 0) << Op.Key;
    }
    return true;
  }

  const SpellingInfo &analyze(Opcode Pieces);
  bool finishMatch(const Candidate &C, const SpellingInfo &Info, Opcode Pieces,
                   const ParsedStatement &Statement);
  void warn(const Binding &B, llvm::ArrayRef<const RuleInfo *> Rules,
            Opcode Pieces, const ParsedStatement &Statement);
  static void addTiedOperands(const FormInfo &Form, llvm::MCInst &Inst);

  struct State;

  const InstrSet &ISA;
  const Environment &Env;
  DiagnosticEngine &Diags;
  MatcherOptions Options;
  std::unique_ptr<State> S;
};

/// All that \p C settles, for evaluating the expressions of its form.
Binding getBinding(const Candidate &C, const Environment &Env);

/// The operands of the variant that \p B names. Its slots must all be known.
llvm::SmallVector<OperandSpec, 8> getOperandSpecs(const InstrSet &ISA,
                                                  const Binding &B);

} // namespace ptx

#endif // PTX_MATCHER_MATCHER_H
