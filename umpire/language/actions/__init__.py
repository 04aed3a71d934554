"""A game file's own rules: actions that are written as data, and run as the engine's rolls, choices and findings."""
