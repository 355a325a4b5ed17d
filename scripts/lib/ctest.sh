# shellcheck shell=bash
# Builds what the selected tests need, runs them, and reports honestly what ran.

# selected_tests BUILD [CTEST ARGUMENT...] prints one name a line.
selected_tests() {
  local listing
  if ! listing=$(ctest --test-dir "$1" -N "${@:2}" 2>&1 </dev/null); then
    usage_error "ctest rejected its arguments: $(grep -m 1 -i error <<<"$listing" || echo "$listing")"
  fi
  sed -En 's/^ *Test +#[0-9]+: //p' <<<"$listing"
}

# leave_out_extended BUILD makes the array `arguments` exclude the label `extended` too, and sets
# `left_out` to the number of tests that this costs.
leave_out_extended() {
  local all fewer i excludes=false
  all=$(selected_tests "$1" "${arguments[@]}" | awk 'END { print NR }')
  # ctest excludes only a test that matches every -LE, so each of them gets the label.
  for i in "${!arguments[@]}"; do
    case ${arguments[i]} in
      -LE | --label-exclude) arguments[i + 1]+='|^extended$' excludes=true ;;
      -LE* | --label-exclude=*) arguments[i]+='|^extended$' excludes=true ;;
    esac
  done
  $excludes || arguments+=(-LE '^extended$')
  fewer=$(selected_tests "$1" "${arguments[@]}" | awk 'END { print NR }')
  left_out=$((all - fewer))
}

# targets_of BUILD reads test names and prints the CMake targets that they need.
targets_of() {
  awk -F '\t' 'FILENAME == "-" { selected[$0]; next }
    $1 in selected && $2 != "" { gsub(/ +/, "\n", $2); print $2 }' - "$1/test-targets.tsv" | sort -u
}

# build_for_tests BUILD [CTEST ARGUMENT...]
build_for_tests() {
  local tests targets
  tests=$(selected_tests "$@")
  if [[ -z $tests ]]; then
    say "no test matches: ${*:2}"
    echo "0 passed, 0 failed, 0 skipped"
    exit 1
  fi
  targets=$(targets_of "$1" <<<"$tests")
  [[ $targets ]] || return 0
  mapfile -t targets <<<"$targets"
  build_targets "$1" "${targets[@]}" || die "the build failed, so no test was run"
}

# run_tests BUILD [CTEST ARGUMENT...] ends with a line of counts.
run_tests() {
  local build=$1 report=$1/test-results.xml arguments=() status=0
  shift
  while (($#)); do
    if [[ $1 == --output-junit ]]; then
      report=$(realpath -m "$2")
      shift
    else
      arguments+=("$1")
    fi
    shift
  done
  rm -f "$report"
  # By default CTest keeps 1 KiB of a skipped test's output, which may not reach its reason.
  ctest --test-dir "$build" --parallel "${jobs:?}" --output-on-failure --output-junit "$report" \
    --test-output-size-passed 65536 "${arguments[@]}" </dev/null || status=$?
  [[ -f $report ]] || die "ctest ran no test"
  python3 "${root:?}/scripts/lib/summarize_tests.py" "$report" "${left_out:-0}" || status=1
  return "$status"
}
