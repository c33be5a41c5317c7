"""Setting a class up."""
