//===- LocHistory.h - From .loc directives to notes -------------*- C++ -*-===//
//
// Follows the .loc directives of a module, for the parser and for the linter.
//
// An `inlined_at` names a position, not a directive. It stands for the latest
// .loc of the function that has this position, which can be inlined in turn.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_IR_LOCHISTORY_H
#define PTX_LIB_IR_LOCHISTORY_H

#include "ptx/Decl.h"
#include "ptx/Diagnostic.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace ptx {

/// The path that \p File gives. Empty if it is null or gives no name.
std::string getPath(const FileDirective *File);

class LocHistory {
public:
  /// Gives the .file with an index, or null if there is none.
  using FileLookup = llvm::function_ref<const FileDirective *(uint32_t)>;

  /// Whether an earlier .loc of the module has each position of a new one.
  struct Known {
    bool Position, InlinedAt;
  };

  Known add(const LocDirective &Loc);
  /// Whether the last .loc of this function ends at \p Place.
  bool endsAt(const char *Place) const {
    return !Entries.empty() && Entries.back().End == Place;
  }
  /// No .loc so far concerns what stands at \p Place or later. Unless \p Keep
  /// is set, nothing before it will be asked about either.
  void endFunction(const char *Place, bool Keep);

  /// Adds a note for the .loc before the range of \p D, and one for each call
  /// into which it is inlined. All directives must come from one text.
  void annotate(Diagnostic &D, FileLookup FindFile) const;
  /// The same for the .loc that was added last.
  void annotateWithLast(Diagnostic &D, FileLookup FindFile) const;

private:
  struct Entry {
    const char *End;
    DebugPosition Position;
    /// How many entries back the call is; 0 if the code is not inlined.
    uint32_t ToCall;
  };

  static void addNotes(Diagnostic &D, const Entry *Loc, FileLookup FindFile);
  /// Entries are numbered through the module, those that were dropped included.
  size_t getNextNumber() const { return NumDropped + Entries.size(); }

  std::vector<Entry> Entries;
  size_t NumDropped = 0;
  size_t FirstOfFunction = 0;
  /// The number of the latest entry with each position.
  llvm::DenseMap<std::pair<uint64_t, uint64_t>, size_t> Latest;
};

} // namespace ptx

#endif // PTX_LIB_IR_LOCHISTORY_H
