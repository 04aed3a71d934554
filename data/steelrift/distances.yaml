squadron: {name: A squadron's models from their leader, inches: 3, mark: reconstructed}
muster: {name: A mustered squad from its bunker, inches: 1, mark: reconstructed}
mine-spacing: {name: A mine from any other, inches: 6, mark: reconstructed}
mine-stand-off: {name: A barrage's mines from the enemy's edge, inches: 12, mark: reconstructed}
edge-zone: {name: Depth of an Edges zone, inches: 6, mark: house}
corner-zone: {name: Radius of a Corners zone, inches: 12, mark: house}
support-zone: {name: Extra depth for support units, inches: 6, mark: house}
centre: {name: Radius of the centre, inches: 6, mark: house}
