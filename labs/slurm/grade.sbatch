#!/usr/bin/env bash
# Grades a class as a job array, and then writes the reports. See docs/grading.md.
#
#   sbatch --array=1-20 grade.sbatch SUBMISSIONS OUT [OPTION OF `pitfalls grade`...]
#
# Submit it again to finish an array that was cut short. Set PITFALLS if the command is not on PATH.
# Add your cluster's --account and --partition below, and the `module load` for nvcc.
#
#SBATCH --job-name=grade
#SBATCH --array=1-4
#SBATCH --cpus-per-task=2
#SBATCH --mem-per-cpu=2500M
#SBATCH --time=1:00:00
#SBATCH --output=grade-%A_%a.log
set -euo pipefail
pitfalls=${PITFALLS:-pitfalls}
submissions=${1:?name the submissions} out=${2:?name the folder for the grades}
options=("${@:3}")

# A task cannot see the other tasks' numbers, so they must be evenly spaced for it to find its place.
task=${SLURM_ARRAY_TASK_ID:?submit this with sbatch} first=$SLURM_ARRAY_TASK_MIN
count=$SLURM_ARRAY_TASK_COUNT step=${SLURM_ARRAY_TASK_STEP:-1}
if ((step < 1)); then step=1; fi
last=$((first + (count - 1) * step))
if ((${SLURM_ARRAY_TASK_MAX:-last} != last || task > last || (task - first) % step != 0)); then
  echo "grade.sbatch: --array must be one range, such as 1-20, 0-199%8 or 0-30:2, and no list" >&2
  exit 2
fi
shard=$(((task - first) / step + 1))

merge=("$pitfalls" grade --merge "$out")
for i in "${!options[@]}"; do
  case ${options[i]} in
    --gradebook | --column) merge+=("${options[@]:i:2}") ;;
    --gradebook=* | --column=*) merge+=("${options[i]}") ;;
  esac
done

if ((shard == 1)); then
  # After any ending, so that its log names the shards that did not finish.
  sbatch --dependency="afterany:$SLURM_ARRAY_JOB_ID" --job-name=grade-merge --time=10 \
    --partition="$SLURM_JOB_PARTITION" ${SLURM_JOB_ACCOUNT:+--account="$SLURM_JOB_ACCOUNT"} \
    --output="grade-${SLURM_ARRAY_JOB_ID}_merge.log" \
    <<<"#!/usr/bin/env bash
$(printf '%q ' "${merge[@]}")" ||
    echo "no merge job could be submitted: run \`pitfalls grade --merge\` yourself" >&2
fi
exec "$pitfalls" grade "$submissions" --out "$out" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$shard/$count" "${@:3}"
