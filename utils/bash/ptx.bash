# Completion of ptx-as, ptx-format, ptx-lint, ptx-lsp and ptx-verify for bash.
#
# The options and their values come from the program's own --help, so this also
# serves a vendor's assembler: complete -o default -F _ptx_complete acme-as
# The GPUs are those of the ptx-verify beside it, and so only PTX's own.

# Prints the options of the program $1. Those that take their value after '='
# end in one.
_ptx_options() {
  "$1" --help 2>/dev/null | sed -nE '
    s/^  -(-[A-Za-z0-9-]+=?|[A-Za-z])([ <[].*)?$/\1/; T verify
    s/^-?/-/p; d
    :verify
    s/^(--[A-Za-z0-9-]+).* \((-[A-Za-z0-9-]+)\)$/\1\n\2/p'
}

# Prints the values of the option $2, which is written without dashes.
_ptx_values() {
  local folder=
  [[ $1 == */* ]] && folder=${1%/*}/
  case $2 in
  mcpu | arch | gpu-name)
    "${folder}ptx-verify" --help 2>/dev/null | grep -o "'sm_[0-9a-z]*'" | tr -d "'"
    ;;
  checks)
    "${folder}ptx-lint" -list-checks -checks='*' 2>/dev/null | grep -o '^[a-z][a-z-]*'
    ;;
  *)
    "$1" --help 2>/dev/null | awk -v option="--$2=" '
      $1 ~ /^-/ { inside = index($1, option) == 1 }
      inside && $1 ~ /^=/ { print substr($1, 2) }'
    ;;
  esac
}

# An empty reply leaves it to bash to complete a file's name.
_ptx_complete() {
  local program=${1/#\~\//$HOME/} line=${COMP_LINE:0:COMP_POINT}
  local word=${line##*[[:space:]]} lead= option= candidate
  COMPREPLY=()

  if [[ $word == -*=* ]]; then
    option=${word%%=*}
    # Only the last item of a list is completed.
    lead=${word%"${word##*[=,]}"}
    [[ $option == *-checks && $word == "$lead"-* ]] && lead+=-
  elif [[ $word != -* && $line =~ [[:space:]](-[A-Za-z-]+)[[:space:]]+[^[:space:]]*$ ]]; then
    option=${BASH_REMATCH[1]}
  fi

  local candidates=
  if [[ $option ]]; then
    option=${option#-}
    candidates=$(_ptx_values "$program" "${option#-}")
  elif [[ $word == -* ]]; then
    candidates=$(_ptx_options "$program")
    # LLVM's long options take one dash or two.
    [[ $word == --* && $candidates != *--help* ]] &&
      candidates=$(sed -n 's/^-../-&/p' <<<"$candidates")
  fi

  while read -r candidate; do
    [[ $candidate && $lead$candidate == "$word"* ]] || continue
    # Bash replaces only what follows the last '=', if that breaks words.
    candidate=$lead$candidate
    [[ $lead && $COMP_WORDBREAKS == *=* ]] && candidate=${candidate#*=}
    COMPREPLY+=("$candidate")
  done <<<"$candidates"
  [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
  return 0
}

complete -o default -F _ptx_complete ptx-as ptx-format ptx-lint ptx-lsp ptx-verify
