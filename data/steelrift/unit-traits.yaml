all-terrain: {name: All-Terrain, mark: reconstructed}
close-support: {name: Close Support, reach: 6, mark: reconstructed}
suppressive-fire: {name: Suppressive Fire, reach: 6, mark: reconstructed}
scramblers: {name: Scramblers, reach: 6, mark: reconstructed}
magnetic-grapples: {name: Magnetic Grapples, mark: reconstructed}
minesweeper: {name: Minesweeper, reach: 8, roll: 4, mark: reconstructed}
inferno-gear: {name: Inferno Gear, mark: reconstructed}
outrider: {name: Outrider, reach: 12, mark: reconstructed}
melee: {name: Melee weapon, mark: reconstructed}
launch-gear: {name: Launch gear, reach: 2, mark: reconstructed}
