"""Players' phones: a server inside the console that gives each seat its own side's View, and nothing else."""
