"""What outlives a run: baselines, the lock, approvals, reverts and the log."""
