# By the kind of feature. A kind that is not here is open ground.
field: {name: Ploughed field, rough: true}
crops: {name: Crops, cover: 1}
brush: {name: Brush, cover: 1}
woods: {name: Woods, cover: 2, rough: true}
hedge: {name: Hedge, cover: 2, to-cross: 1}
rubble: {name: Rubble, cover: 3, rough: true}
wooden-building: {name: Wooden building, cover: 3}
low-wall: {name: Low stone wall, cover: 4, to-cross: 1}
stone-building: {name: Stone building, cover: 4}
trench: {name: Trench, cover: 5}
bunker: {name: Bunker, cover: 6}
cliff: {name: Cliff, impassable: true, blocks-sight: true}
water: {name: Deep water, impassable: true}
wall: {name: High wall, cover: 4, impassable: true, blocks-sight: true}
fence: {name: Fence, cover: 1, to-cross: 1}
barrier: {name: Barricade, cover: 3, to-cross: 1}
ruins: {name: Ruins, cover: 3, rough: true}
crate: {name: Crates, cover: 2, rough: true}
rock: {name: Rocks, cover: 3, rough: true}
wreck: {name: Wreck, cover: 3, rough: true}
marsh: {name: Marsh, rough: true}
