"""The HTTP API. Routes read a request, call a use case and encode its answer."""
