"""The kinds of board: a measured table and a hex map."""
