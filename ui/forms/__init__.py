"""Forms that are made from a model's fields, so that no game needs one of its own."""
