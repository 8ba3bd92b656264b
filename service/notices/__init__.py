"""Telling people that a match wants them, by email, Web Push or webhook.

`schedule` says what is owed and when, `wording` puts it into words, and `delivery` hands it to a
channel: `mail`, `push` or `webhook`. The last two leave through `outbound`.
"""
