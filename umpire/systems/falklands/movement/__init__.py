"""Moving on foot, by vehicle and by air."""
