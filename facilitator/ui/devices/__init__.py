"""The players' devices, as the facilitator sees them. Only `strip` is loaded before they are on."""
