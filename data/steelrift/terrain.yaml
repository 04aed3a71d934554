# What each kind of table feature does. A kind that is not here is open ground.
rubble: {name: Rubble, rough: true, mark: reconstructed}
woods: {name: Woods, rough: true, covering: true, mark: reconstructed}
ruins: {name: Ruins, rough: true, covering: true, mark: reconstructed}
building: {name: Building, blocking: true, mark: reconstructed}
rock: {name: Crag, blocking: true, mark: reconstructed}
cliff: {name: Cliff, blocking: true}
bunker: {name: Blockhouse, blocking: true}
wall: {name: Wall, blocking: true}
marsh: {name: Marsh, rough: true}
water: {name: Water, rough: true}
wreck: {name: Wreck, rough: true, covering: true}
crate: {name: Containers, rough: true, covering: true}
