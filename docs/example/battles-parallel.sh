#!/usr/bin/env bash
# Fights battles on several machines with GNU Parallel, and merges them into results.json.
# Usage: battles-parallel.sh LEVEL BATTLES EACH HOSTS, as in village.glevel 2000 100 one,two,:
# ":" is this machine. Each host needs glacis-cli on its PATH, and must share this folder under the same path.
set -euo pipefail
level=$1 battles=$2 each=$3 hosts=$4

mkdir -p parts
for ((first = 1; first <= battles; first += each)); do
    echo "$first-$((first + each - 1 < battles ? first + each - 1 : battles))"
done >parts/ranges
# One job at a time on each host, since a job uses all its cores. Run this again to finish what failed.
parallel --quote --jobs 1 --sshlogin "$hosts" --workdir "$PWD" --joblog parts/log --resume-failed \
    glacis-cli battle "$level" --seeds {} -o parts/{}.json <parts/ranges >/dev/null
mapfile -t parts < <(sed 's|.*|parts/&.json|' parts/ranges)
glacis-cli battle --merge "${parts[@]}" -o results.json
