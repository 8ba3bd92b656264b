"""The use cases, and the ways in: the API, the pages and the command line."""
