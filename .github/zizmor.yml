rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions, and the examples' reference to this one, go by their major tag.
        actions/*: ref-pin
        OWNER/release-gate/*: ref-pin
        # So do the release tools in the examples, whose users pin them.
        googleapis/release-please-action: ref-pin
        changesets/action: ref-pin
        goreleaser/goreleaser-action: ref-pin
