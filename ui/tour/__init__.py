"""The guided first game. What it says, and in which scenario, is data."""
