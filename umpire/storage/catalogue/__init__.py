"""Each system's tables, scenarios and documents: the shipped files and the club's own."""
