"""APT, by Bluezoo Games."""
