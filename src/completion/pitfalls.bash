# shellcheck shell=bash
# Completes `pitfalls` in bash. Every word comes from the command itself, so none can go stale.

# Turns a help text into lines of "KIND NAME VALUE", where KIND is subcommand, positional or option.
_pitfalls_read_help() {
  "$@" --help </dev/null 2>/dev/null | awk '
    /^[^ ]/ { section = tolower($0); next }
    # A line indented further continues a description.
    !match($0, /^ +/) || RLENGTH > 16 { next }
    section == "subcommands:" { print "subcommand", $1; next }
    section == "positionals:" { print "positional", $1; next }
    $1 ~ /^-/ {
      gsub(/, +-/, ",-")
      sub(/^ +/, "")
      sub(/  .*/, "")
      count = split($1, names, ",")
      for (i = 1; i <= count; i++) print "option", names[i], $2
    }'
}

# _pitfalls_candidates COMMAND WORD... CURRENT prints what may stand in place of CURRENT. Where it
# prints nothing, a file name may.
_pitfalls_candidates() {
  local command=("${1/#\~\//$HOME/}") current=${*: -1} previous='' word help value
  # Tab must not start the set-up and build that this script would.
  if [[ $1 == *scripts/pitfalls ]]; then command=("${command[0]%scripts/*}build/bin/pitfalls"); fi
  help=$(_pitfalls_read_help "${command[@]}")
  for word in "${@:2:$#-2}"; do
    if [[ $word == -- ]]; then return; fi
    if grep -qxF -- "subcommand $word" <<<"$help"; then
      command+=("$word")
      help=$(_pitfalls_read_help "${command[@]}")
    fi
    # bash makes three words of --backend=cpu.
    if [[ $word != = ]]; then previous=$word; fi
  done

  value=$(name=$previous awk '$1 == "option" && $2 == ENVIRON["name"] { print $3 }' <<<"$help")
  if [[ $value == *'|'* ]]; then
    tr '|' '\n' <<<"$value"
  elif [[ $value && $value != '['* ]]; then
    return
  elif [[ $current == -* ]]; then
    awk '$1 == "option" { print $2 }' <<<"$help"
  elif grep -qx 'positional ID' <<<"$help"; then
    "${command[0]}" list --json 2>/dev/null | awk -F '"' '$2 == "id" { print $4 }'
  elif [[ ${command[1]:-} == lab ]] && grep -qx 'positional NAME' <<<"$help"; then
    "${command[0]}" lab list --names 2>/dev/null
  else
    awk '$1 == "subcommand" { print $2 }' <<<"$help"
  fi
}

_pitfalls() {
  local words=("${COMP_WORDS[@]:0:COMP_CWORD}") current=${COMP_WORDS[COMP_CWORD]} candidate
  if [[ $current == = ]]; then current=''; fi
  COMPREPLY=()
  # Not `compgen -W`, which would expand an exercise's name as shell text.
  while read -r candidate; do
    if [[ $candidate == "$current"* ]]; then COMPREPLY+=("$(printf %q "$candidate")"); fi
  done < <(_pitfalls_candidates "${words[@]}" "$current")
}

complete -o default -F _pitfalls pitfalls
