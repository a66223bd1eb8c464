name: driftcheck
description: Checks that a pull request agrees with the decisions in decisions.md.
inputs:
  base:
    description: The revision to compare with, in place of the event's own base. Check out with fetch-depth 0.
    default: ""
  strict:
    description: Fail on minor drift too.
    default: "false"
  allow-decision-changes:
    description: Enforce edited decisions and list the edits. Set to false where no person reviews.
    default: "true"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/driftcheck"
        "$RUNNER_TEMP"/driftcheck/bin/pip install --quiet "$GITHUB_ACTION_PATH/../.."
    - shell: bash
      env:
        BASE: ${{ inputs.base }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        PULL_HEAD: ${{ github.event.pull_request.head.sha }}
        STRICT: ${{ inputs.strict }}
        ALLOW_DECISION_CHANGES: ${{ inputs.allow-decision-changes }}
      run: |
        check=("$RUNNER_TEMP/driftcheck/bin/driftcheck" verify --until HEAD --no-log)
        if [ -z "$BASE" ] && [ -n "$PULL_HEAD" ] && [ "$(git rev-parse -q --verify HEAD^2)" = "$PULL_HEAD" ]; then
          # GitHub's test merge may be built on a newer base than the event names.
          BASE=$(git rev-parse HEAD^1)
        elif [ -z "$BASE" ] && [ -n "${EVENT_BASE//0/}" ]; then
          # After a forced push, no branch leads to the commit that was there before.
          if git cat-file -e "$EVENT_BASE" || git fetch -q --no-tags origin "$EVENT_BASE"; then
            BASE=$EVENT_BASE
          else
            echo "::warning title=driftcheck::The commit $EVENT_BASE is gone, so the default branch serves as the base."
          fi
        fi
        # The first push of a branch has a base of zeros, and then the default branch serves.
        if [ -n "${BASE//0/}" ]; then check+=("--since=$BASE"); fi
        if [ "$STRICT" = true ]; then check+=(--strict); fi
        if [ "$ALLOW_DECISION_CHANGES" = true ]; then check+=(--allow-decision-changes); fi
        "${check[@]}" --format markdown >> "$GITHUB_STEP_SUMMARY" || true
        "${check[@]}" --format github
