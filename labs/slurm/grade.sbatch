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
shard=$((${SLURM_ARRAY_TASK_ID:?submit this with sbatch} - SLURM_ARRAY_TASK_MIN + 1))

if ((shard == 1)); then
  # After any ending, so that its log names the shards that did not finish.
  sbatch --dependency="afterany:$SLURM_ARRAY_JOB_ID" --job-name=grade-merge --time=10 \
    --partition="$SLURM_JOB_PARTITION" ${SLURM_JOB_ACCOUNT:+--account="$SLURM_JOB_ACCOUNT"} \
    --output="grade-${SLURM_ARRAY_JOB_ID}_merge.log" \
    <<<"#!/usr/bin/env bash
$(printf '%q ' "$pitfalls" grade --merge "$out")" ||
    echo "no merge job could be submitted: run \`pitfalls grade --merge\` yourself" >&2
fi
exec "$pitfalls" grade "$submissions" --out "$out" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$shard/$SLURM_ARRAY_TASK_COUNT" "${@:3}"
