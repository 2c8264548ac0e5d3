"""A draft of a problem from its statement. `drafting` has the steps in order; `wording/` has the phrases."""
