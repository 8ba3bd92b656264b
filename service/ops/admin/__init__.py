"""The use cases of `potager admin`. Each is safe to repeat, and notes itself in the audit trail."""
