"""The fault run: play goes on while the service is broken, and then a checker reads the logs."""
