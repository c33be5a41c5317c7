"""What each viewer sees: frozen values, built field by field from what it may know."""
