"""Writing a problem as a Kattis package. `support/` holds the programs that go into one."""
