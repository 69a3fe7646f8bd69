rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions, and the examples' reference to this one, go by their major tag.
        actions/*: ref-pin
        OWNER/release-gate: ref-pin
