"""What can be done with play that is over: export, verify, import, fork and review it."""
