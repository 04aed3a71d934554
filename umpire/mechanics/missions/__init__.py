"""A club's own missions, in any game: objectives, places, events, routes, arrivals and captives."""
