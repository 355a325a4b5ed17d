#!/usr/bin/env bash
# Measures the CPU model with its checks on, and `pitfalls run` against a bare nvcc build.
# Usage: scripts/setup --env benchmarks/cpu-model.sh [BUILD [OTHER_BUILD]]
# OTHER_BUILD is another version's build folder, to compare with. Needs GNU time, and an idle machine.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
bin=$(realpath "${1:-$root/build}")/bin
other=${2:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PITFALLS_CPU_MODEL_LOG=$scratch/reports

median_of_five() { for _ in 1 2 3 4 5; do "$@"; done | sort -g | sed -n 3p; }

# Prints CPU seconds, device bytes and the peak of resident KiB.
workload() { env time -f %M "$scratch/$1" "${@:2}" 2>&1 | paste -s; }

seconds_of() {
  env time -f %e -o "$scratch/seconds" "$@" >/dev/null
  cat "$scratch/seconds"
}

# compare LABEL SECONDS PLAIN_SECONDS
compare() { awk -v label="$1" -v ours="$2" -v plain="$3" \
  'BEGIN { printf "%s: %.2f s against %.2f s, %.1f times\n", label, ours, plain, ours / plain }'; }

workloads=$root/benchmarks/cpu_model/workloads.cu
"$bin/pitfalls-cpu-build" "$workloads" -o "$scratch/ours"
[[ -z $other ]] || "$other/bin/pitfalls-cpu-build" "$workloads" -o "$scratch/other"
echo "workload      size  CPU seconds  memory / device data${other:+  the other: seconds  times as long}"
for row in "add 10000000" "reduce 10000000" "product 512" "bytes 30000000"; do
  read -r name size <<<"$row"
  theirs=$([[ -z $other ]] || median_of_five workload other "$name" "$size")
  echo "$(median_of_five workload ours "$name" "$size") $theirs" | awk -v name="$name" -v size="$size" '{
    printf "%-8s %9d %12.2f %21.1f", name, size, $1, $3 * 1024 / $2
    print NF == 3 ? "" : sprintf(" %19.2f %14.1f", $4, $4 / $1) }'
done

for level in -O0 -O2; do
  "$bin/pitfalls-cpu-build" "$level" "$root/benchmarks/cpu_model/host_loops.cu" -o "$scratch/ours"
  nvcc "$level" "$root/benchmarks/cpu_model/host_loops.cu" -o "$scratch/plain"
  for name in product compare; do
    compare "host's $name at $level" "$(median_of_five seconds_of "$scratch/ours" "$name")" \
      "$(median_of_five seconds_of "$scratch/plain" "$name")"
  done
done

small=$root/samples/kernel-calls-kernel/fixed.cu
compare "pitfalls run" "$(median_of_five seconds_of "$bin/pitfalls" run --backend cpu "$small")" \
  "$(median_of_five seconds_of nvcc "$small" -o "$scratch/plain")"
