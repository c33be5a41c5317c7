"""The card library: browsing, editing and importing."""
