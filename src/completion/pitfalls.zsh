#compdef pitfalls
# Completes `pitfalls` in zsh, by asking the bash completion of the same prefix.

local script=${functions_source[_pitfalls]:A:h:h:h}/bash-completion/completions/pitfalls
local -a typed=("${(@Q)words[1,CURRENT-1]}") candidates
if compset -P 1 '--*='; then typed+=("${IPREFIX%=}"); fi
candidates=(${(f)"$(bash -c 'source "$0"; _pitfalls_candidates "$@"' "$script" "${typed[@]}" "$PREFIX")"})
compadd -a candidates || _files
