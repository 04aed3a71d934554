"""From a command to the rule that it names, and the commands that every game has."""
