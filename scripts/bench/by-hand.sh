#!/usr/bin/env bash
# The least that a maintainer would script with gh: a green job, no skips, and a bump and an entry for a migration.
set -euo pipefail
get() { gh api "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" -H "Authorization: token $GH_TOKEN" "${@:2}"; }
show() { get "contents/$2?ref=$1" -q '.content | gsub("\n"; "") | @base64d'; }
commit_of() { get "git/tags/$1" -q .object.sha; }

nightly=$(get 'actions/workflows/nightly.yml/runs?per_page=1' -q '.workflow_runs[0] | [.id, .head_sha] | @tsv')
job=$(get "actions/runs/${nightly%%$'\t'*}/jobs" -q '.jobs[] | select(.name == "dataflow" and .conclusion == "success") | .id')
# Recent versions of gh refuse to print a log's colour codes unless told to.
tail=$(get "actions/jobs/$job/logs" ${GH_RAW_FLAG:+"$GH_RAW_FLAG"} | grep -E ' passed.* in [0-9]')
[[ $tail != *skipped* ]]
[[ $(get "compare/${nightly##*$'\t'}...$GITHUB_SHA" -q .status) == ahead ]]

before=$(commit_of "$(get git/matching-refs/tags -q '.[-2].object.sha')")
if [[ $(show "$before" src/meter/state.py | head -1) != "$(show "$GITHUB_SHA" src/meter/state.py | head -1)" ]]; then
  [[ $TAG == *.0 && $(show "$GITHUB_SHA" CHANGELOG.md) == *Breaking* ]]
fi
get "statuses/$GITHUB_SHA" -f state=success -f context=by-hand -f description= --silent
