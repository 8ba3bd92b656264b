"""The log: what an entry is, who may see what of it, and how it is kept in Redis."""
