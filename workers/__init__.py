"""The Celery app, its tasks, and the dispatcher that feeds them from the outbox."""
