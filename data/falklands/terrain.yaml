# cover: the target modifier. leg, tracked, off-road, road: movement points; a missing one is prohibited.
# From hill down, costs add to the hex's own, but wire replaces it.
clear: {name: Clear, leg: 1, tracked: 1, off-road: 1, road: 2, mark: reconstructed, marks: {off_road: house, road: house}}
road: {name: Road, leg: 1, tracked: 1, off-road: 1, road: 1, mark: reconstructed}
rough: {name: Rough, sight: degrading, cover: 3, leg: 3, mark: printed}
beach: {name: Beach, leg: 2, tracked: 2, off-road: 2, road: 2, mark: printed, marks: {cover: house}}
building: {name: Wooden building, sight: blocking, height: 1, cover: 3, leg: 2, tracked: 6, mark: reconstructed}
stone-building: {name: Stone building, sight: blocking, height: 1, cover: 4, leg: 2, tracked: 12, mark: reconstructed}
brush: {name: Brush, sight: degrading, cover: 1, leg: 2, tracked: 2, mark: reconstructed, marks: {off_road: house, road: house}}
light-woods: {name: Light woods, sight: degrading, height: 1, cover: 1, leg: 2, tracked: 4, mark: reconstructed, marks: {tracked: house, off_road: house, road: house}}
woods: {name: Forest, sight: blocking, height: 2, cover: 2, leg: 2, mark: reconstructed}
marsh: {name: Marsh, sight: degrading, cover: 1, leg: 2, mark: reconstructed}
ford: {name: Ford, cover: 1, leg: 4, tracked: 4, off-road: 4, road: 4, mark: reconstructed}
water: {name: Water, amphibious: 2, mark: house}
hill: {name: Hill, cover: 1, leg: 1, tracked: 2, off-road: 2, road: 2, mark: reconstructed, marks: {tracked: house, off_road: house, road: house}}
wall: {name: Wall, cover: 1, leg: 1, tracked: 2, mark: reconstructed, marks: {tracked: house}}
wreck: {name: Wreck, sight: degrading, cover: 2, leg: 0, tracked: 0, mark: reconstructed, marks: {tracked: house, off_road: house, road: house}}
foxholes: {name: Foxholes, cover: 1, barrage-cover: 2, leg: 0, tracked: 0, mark: reconstructed, marks: {off_road: house, road: house}}
bunker: {name: Bunker, cover: 2, leg: 1, tracked: 2, mark: reconstructed, marks: {tracked: house, off_road: house, road: house}}
smoke: {name: Smoke, sight: blocking, height: 2, cover: 1, leg: 0, tracked: 0, off-road: 0, road: 0, mark: reconstructed}
wire: {name: Wire, leg: 4, tracked: 8, mark: reconstructed, marks: {tracked: house}}
