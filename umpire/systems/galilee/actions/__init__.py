"""What a figure can spend an action on."""
