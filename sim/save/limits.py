"""The bounds of a save. Play never exceeds them, so whatever is written can be read back."""

MAX_COUNT = 999_999_999
MAX_SEED = 2**32 - 1

# Any file may be this large and this deep.
MAX_ORDINARY_BYTES = 1_000_000
MAX_NESTING = 20

# An unedited export may go further, since a save that arrived at those limits can still grow.
# Writing its numbers out in full makes it at most 3.8 MB, and ten years of play add under 0.6.
MAX_BYTES = 5_000_000
MAX_PROFILE_NESTING = MAX_NESTING + 2
