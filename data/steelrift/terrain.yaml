# What each kind of table feature does. A kind that is not here is open ground.
rubble: {name: Rubble, rough: true, marks: {rough: reconstructed}}
woods: {name: Woods, rough: true, covering: true, marks: {rough: reconstructed}}
ruins: {name: Ruins, rough: true, covering: true, marks: {rough: reconstructed}}
building: {name: Building, blocking: true}
rock: {name: Crag, blocking: true}
cliff: {name: Cliff, blocking: true}
bunker: {name: Blockhouse, blocking: true}
wall: {name: Wall, blocking: true}
marsh: {name: Marsh, rough: true}
water: {name: Water, rough: true}
wreck: {name: Wreck, rough: true, covering: true}
crate: {name: Containers, rough: true, covering: true}
