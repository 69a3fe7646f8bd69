// The ways in which people say that nothing breaks.
import { ANYTHING, either, inTurn, isOneOf, maybe, someWords } from './phrases.js'

const THIS_RELEASE = inTurn('this, the', 'release, version, update')
const NONE = 'none, nothing, n a, na, nil, no, nope, false, empty, zero, unknown, not applicable, unchanged'
const ADVERB = /\w+ly /

/** "There are no", "This release has no", "There aren't any" */
const THERE_IS_NO = inTurn(
  maybe(
    either(
      'there are, there is, there were, we made, we have, we know of, we expect',
      inTurn(THIS_RELEASE, 'has, contains, introduces, includes'),
    ),
  ),
  either('no, zero', inTurn(maybe('there'), 'aren t any, isn t any, weren t any')),
)

/** What may follow "None": "known", "to report", "that we know of" */
const REMARK = either(
  ADVERB,
  'known, expected, intended, planned, here, noted, identified, reported, breaking, changed, entries, at all',
  'to report, to note, to see here, to do',
  inTurn('we, i, that we, that i, since', ANYTHING),
)

/** "yet", "in this release" */
const WHEN = either('yet, so far', inTurn(someWords(0, 2), 'this release, this version, this time', ANYTHING))

/** These deny that anything breaks, whatever remark follows. */
export const deniesFlatly = isOneOf(
  // None. There are none that we know of. Nothing in this release.
  inTurn(maybe('there are, there is, there were, hopefully'), NONE, maybe(REMARK), maybe(WHEN)),
  // No known breaking changes.
  inTurn(THERE_IS_NO, someWords(0, 3), 'breaking, incompatible, incompatibilities', ANYTHING),
  // No changes since 1.3.
  inTurn(THERE_IS_NO, 'change, changes', maybe('in, for, since, this, yet', ANYTHING)),
  // This release does not have breaking changes.
  inTurn(THIS_RELEASE, 'does not, doesn t', someWords(1, 3), 'breaking', ANYTHING),
  // All changes are backward compatible.
  inTurn(
    maybe(either(inTurn(THIS_RELEASE, 'is'), 'this is a, this is an, all changes are')),
    maybe('fully'),
    'backward compatible, backwards compatible, non breaking',
    ANYTHING,
  ),
  // Nothing was removed. No APIs were dropped.
  inTurn(
    either('nothing', inTurn('no', someWords(1, 3))),
    'was, were, has been, have been',
    'removed, dropped, renamed, moved',
  ),
  // We are not aware of any.
  inTurn(maybe('we are, we re'), 'not aware of any', ANYTHING),
)

/** "None that affect users" is a denial. "None values fail" and "None of the keys work" are not. */
const AFTER_NONE = either(
  'that, which, for, in, at, to, as, so, from, on, if, this, we, you, worth, affecting, impacting, requiring, concerning',
  inTurn('of', 'note, consequence, significance, substance'),
  inTurn(someWords(0, 1), 'facing, visible'),
  /\w+(?:ed|ly|able|ible) /,
)

/** "Nothing user-facing" is a denial, and so is "Nothing breaks". With another verb, as in "Nothing reads v1", it is not. */
const AFTER_NOTHING = either('breaks, changes, needs, affects, is, was, has, this, users', /\w+ous /, /(?!\w+s )\S+ /)

/** What is said to be missing when nothing breaks. "No support for v1" and "No upgrade path" are entries. */
const TROUBLE = either(
  'change, changes, break, breaks, breakage, breakages, impact, effect, effects, issues, problems, surprises',
  'action, actions, risk, steps, migration, migrations',
)

const DOES_NOT = 'does not, do not, did not, should not, will not, doesn t, don t, didn t, shouldn t, won t'

/** These deny it only in a short text that tells of no change. */
export const deniesInShort = isOneOf(
  // Probably none. None for most people.
  inTurn(
    maybe('there are, there is, there were, there should be, should be, probably, hopefully, likely, still, currently'),
    'none',
    maybe(AFTER_NONE, ANYTHING),
  ),
  // There is nothing to do.
  inTurn(maybe('there is, there s'), 'nothing', AFTER_NOTHING, ANYTHING),
  // No manual steps are required for this upgrade.
  inTurn(
    THERE_IS_NO,
    someWords(1, 6),
    'needed, required, necessary, expected, known, affected, changed, broken, impacted',
    ANYTHING,
  ),
  // No API changes. No impact on users.
  inTurn(
    THERE_IS_NO,
    someWords(0, 4),
    TROUBLE,
    maybe('in, for, to, on, since, this, yet, that, here, at, were made', ANYTHING),
  ),
  // No need to migrate.
  inTurn(THERE_IS_NO, 'need to, need for', ANYTHING),
  // Not this time. Not that we know of.
  inTurn('not', either(WHEN, inTurn('that', ANYTHING))),
  // Not really. Not a breaking change.
  inTurn('not', 'really, known, sure, sure yet, any, for users, for end users, needed, required, relevant'),
  inTurn('not', 'breaking, a breaking change'),
  // Does not affect users. We don't expect any.
  inTurn(
    maybe(either('this, it, we', THIS_RELEASE)),
    DOES_NOT,
    'affect, impact, break, expect, anticipate',
    either(/any\w* /, inTurn(someWords(0, 1), 'user, users, you, existing, compatibility')),
    ANYTHING,
  ),
  // This release is fully compatible.
  inTurn(maybe(THIS_RELEASE, 'is'), 'fully compatible', ANYTHING),
  // Compatible with existing state.
  inTurn(maybe(THIS_RELEASE, 'is'), 'compatible', maybe('with', 'existing, previous, earlier, all', ANYTHING)),
  // It is safe to upgrade.
  inTurn(maybe('it is, it s'), 'safe to upgrade, safe to update', ANYTHING),
  // A drop-in replacement.
  inTurn(maybe('a'), 'drop in replacement, drop in upgrade', ANYTHING),
  // Existing state is unaffected.
  inTurn(someWords(1, 3), 'is, are', 'unaffected, not affected'),
)

/** "No longer reads v1", "Nothing is cached any more", "Thanks to @a, keys are now hashed" */
export const tellsOfAChange = isOneOf(
  inTurn(
    /(?:\S+ )*/,
    either(
      'no longer, anymore, any more, no more, now, instead, by default, unless, without, must, cannot, can t, will be',
      'removes, removed, drop, drops, dropped, renames, renamed, replaces, replaced, move, moves, moved',
      'requires, rewritten, migrates, survive, survives, kept, preserved, carried over, rejected, refused',
      'fail, fails, raise, raises, throw, throws, return, returns, returned',
      inTurn('is, are, can be', 'read, written, stored, saved, lost, supported'),
    ),
    ANYTHING,
  ),
)
