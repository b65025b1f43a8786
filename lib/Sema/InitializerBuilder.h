//===- InitializerBuilder.h - The rules of initialisers ---------*- C++ -*-===//
//
// Holds one initialiser against its variable as the parser reads it, and packs
// it. A level counts the braces that are open.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_INITIALIZERBUILDER_H
#define PTX_LIB_SEMA_INITIALIZERBUILDER_H

#include "NameResolver.h"

namespace ptx {

/// A number or an address, as the parser has read it.
struct ParsedValue {
  /// Has all but its target, and the byte that the mask selects.
  InitializerItem Item;
  /// The number before the parenthesis in `0xff00(...)`, or empty.
  llvm::StringRef Mask;
  /// Without the mask.
  llvm::StringRef Text;
  /// Of an address.
  llvm::StringRef Name;
  bool HasOffset = false;
};

class InitializerBuilder {
public:
  /// What stands at a level. All but a single value have braces.
  enum Shape { Single, Array, Vector, Fields };

  InitializerBuilder(SemaContext &S, NameResolver &Names, Variable &Var)
      : S(S), Names(Names), Var(Var) {}

  bool checkAllowed(llvm::SMRange Equal);

  Shape getShape(unsigned Level) const {
    if (Level < Var.Dimensions.size())
      return Array;
    if (getInfo(Var.ElementType).Kind == TypeKind::Opaque)
      return Fields;
    return Level == Var.Dimensions.size() && Var.VectorLength ? Vector : Single;
  }
  /// Reports that there is no brace at \p Level, or is one at a single value.
  bool reportWrongBraces(unsigned Level, llvm::SMRange Range);

  void open();
  /// How many more elements the braces of \p Level hold after \p Count.
  uint64_t getRoom(unsigned Level, uint64_t Count) const {
    uint64_t Length = getLength(Level);
    return Length ? Length - Count : UINT64_MAX;
  }
  bool reportFull(unsigned Level, llvm::SMRange Range);
  /// \p Range is that of the braces, which held \p Count elements.
  bool close(unsigned Level, uint64_t Count, llvm::SMRange Range);

  /// Sets the byte that \p Mask, the value of Value.Mask, selects.
  bool applyMask(uint64_t Mask, ParsedValue &Value);
  bool addValue(ParsedValue &Value);
  /// The same for a number with no mask.
  bool addNumber(const Literal &Value, llvm::StringRef Text) {
    Number.Value = Value;
    if (!takes(Value) && checkNumber(Number, Text))
      return true;
    Initializer::append(Bytes, Number);
    return false;
  }
  bool takesIntegers() const { return takes(Literal()); }
  /// For a variable that takes them.
  void addIntegers(llvm::ArrayRef<uint32_t> Values) {
    Initializer::appendIntegers(Bytes, Values);
  }
  bool checkFieldName(llvm::StringRef Name);
  bool addField(const InitializerItem &Item);

  /// Gives the variable its initialiser, and its length if it had none.
  bool finish(llvm::SMRange Range);

private:
  /// 0 if any will do.
  uint64_t getLength(unsigned Level) const {
    return Level < Var.Dimensions.size() ? Var.Dimensions[Level]
                                         : Var.VectorLength;
  }
  bool takes(const Literal &Value) const {
    const TypeInfo &Info = getInfo(Var.ElementType);
    return Info.Kind == TypeKind::Bits || Info.Literals & Value.Kind;
  }
  bool checkNumber(const InitializerItem &Item, llvm::StringRef Text);
  bool checkAddress(ParsedValue &Value);

  SemaContext &S;
  NameResolver &Names;
  Variable &Var;
  llvm::SmallVector<uint8_t, 128> Bytes;
  /// Kept, so that addNumber need not clear a new one.
  InitializerItem Number;
  /// The elements in the braces that were closed last.
  uint64_t LastCount = 0;
  /// Whether a function has been named that is not `.noreturn`.
  bool MayReturn = false;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_INITIALIZERBUILDER_H
