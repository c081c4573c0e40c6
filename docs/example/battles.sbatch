#!/usr/bin/env bash
# Fights EACH battles in each task of a Slurm array. A task that is requeued goes on from the battles that it finished.
#   job=$(sbatch --parsable --array=0-19 battles.sbatch village.glevel 100)
#   sbatch --dependency="afterok:$job" --wrap 'glacis-cli battle --merge parts/*.json -o results.json'
#SBATCH --job-name=glacis-battles
#SBATCH --cpus-per-task=8
#SBATCH --requeue
set -euo pipefail
level=$1 each=$2

first=$((SLURM_ARRAY_TASK_ID * each + 1))
seeds=$first-$((first + each - 1))
mkdir -p parts
glacis-cli battle "$level" --seeds "$seeds" -o "parts/$seeds.json"
