"""Network Building: design a network on a Budget while the business keeps asking for more."""
