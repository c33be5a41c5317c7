"""Cards, scenarios, guide text, fonts and icons: data, no logic."""
