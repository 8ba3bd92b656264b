"""One module a page. Each has a `blueprint`, which is found and registered at start."""
