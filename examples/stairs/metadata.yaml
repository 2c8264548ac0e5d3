title: Stairs
timeLimitMs: 1000
allowances: false
