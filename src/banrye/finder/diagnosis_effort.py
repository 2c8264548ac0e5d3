"""How long each step may go on from the first failure to the whole report, in seconds of work."""

from __future__ import annotations

from banrye.finder.effort import DEFAULT_BUDGET, Effort

# These five are `stretched`.
WHOLE = 7.5  # from the end of the builds to the whole report: starting and building take the rest of 10 s
SHRINKING = 5.5  # at most; what it leaves of the whole is the diagnosis's…
LEAST_DIAGNOSIS = 3.0  # …but for a failure that was found late, or took a long time limit to see
LEAST_FOR_A_STALL = 6.0  # on a short input, where naming the loop takes half of it and a fix the rest
PROOF_LARGE = 1.2  # for the large inputs of a fix, but for the first two

LAST_BUILD = 1.0  # by which a build may outlast the diagnosis

# For all the runs of…
POOL_BATCH = 0.6
MAKING_A_BATCH = 1.5  # with the time that its inputs take to make
SIGNS = 1.0  # a checking build, on other inputs; after which only the fewest are run
KNOWN_MISTAKES = 2.0  # after which only the probes that are needed are run
GROWTH = 2.5
CUTTING = 0.7  # an input that an experiment shows

# For conditions.
CLAIMS = 0.7  # after which no further one is taken up
ONE_CLAIM = 0.3  # once it has had enough inputs…
SLOW_CLAIM = 0.9  # …and until then

# For the search for a fix.
FIX_SEARCH = 2.0  # after which it begins no further build of edits
FIX_BUILDS = 1.0  # what a board and a proof take to build
SCREENING = 1.0  # the edits of one round
BETTERING = 0.05  # more of them, once one has passed
PAIRING = 0.3  # the second edits on top of one
GRADING = 0.3  # the edits that mend the counterexample, and not all else
TURNING = 0.25  # each run of an `if` in turn, made to go the other way
TRACING = 0.15  # as plain runs would take
ONE_SURVIVOR = 0.15  # one edit's runs on all the inputs that are known
SCREENING_BATCH = 0.1
SCHEMA_BATCH = 0.2  # by their leashes

# For the proof of a fix, on inputs that are…
PROOF_AIMED = 0.1  # near the failures, or made of the edit's own constants
PROOF_RANDOM = 0.1
PROOF_MIDDLING = 0.15  # the worst cases at a small size; and as long for the ladders

# For one run…
GROWTH_RUN = 0.7
SAMPLED_RUN = 2.5  # a sampler ends it after one
DEEPER_RUN = 2  # with a higher limit on recursion
CHECKED_RUN = 3  # at most
CHECKED_STALL = 0.3  # of an input that ran out of time
TRACED_RUN = 2.0  # after which the tracer stops it
PROOF_RUN = 2.0  # on an input that is neither large nor known to fail
HOSTED_LEASH, SCHEMA_LEASH = 0.0015, 0.002  # of an edit, on top of three times the program's own time
SLOW_RUN = 0.3  # is too long to trace or to repeat
LIGHT_RUN = 0.02  # is too short to be worth optimising

# What an optional step must find left, to be begun.
STEP = 1.0

# The longest time limit that is waited out once more, to confirm a smaller input that is still unreadable.
WAIT_IF_UNREADABLE = 2


def stretched(seconds: float, effort: Effort) -> float:
    """Whoever gives more than the default budget will wait longer here too."""
    return seconds * max(1, effort.budget / DEFAULT_BUDGET)
