"""Building blocks that know nothing of a lesson. Text given to them is never markup."""
