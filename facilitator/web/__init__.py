"""The players' devices. See "Devices" in docs/architecture.md."""
