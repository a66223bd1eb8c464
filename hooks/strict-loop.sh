#!/bin/sh
# An unattended loop with a gate before review. The prompt is added as the agent's last argument:
#   strict-loop.sh "Build the cart in plan.md" claude -p --permission-mode acceptEdits
set -eu
task=$1
shift
prompt=$task

driftcheck start
for round in 1 2 3 4 5; do
    "$@" "$prompt"
    status=0
    report=$(driftcheck verify --strict) || status=$?
    case $status in
        0)
            printf '%s\n' "$report" "Ready for review after round $round."
            driftcheck finish
            exit 0
            ;;
        2) prompt=$(printf '%s\n\n%s\n%s' "$task" "First mend this drift:" "$report") ;;
        *) exit 1 ;; # no verdict, so no review
    esac
done
printf '%s\n' "$report" "The drift is still there, so this goes to a person." >&2
exit 2
