"""Talks to models: two clients behind one protocol, with the limits, retries and budget that they share."""
