# What each kind of terrain does. Cover is the in-the-way roll. Anything over 2" high blocks sight instead.
fence: {name: fence, mark: reconstructed, cover: 3}
hedge: {name: hedge, mark: reconstructed, cover: 3}
crops: {name: crops, mark: reconstructed, cover: 3}
brush: {name: brush, cover: 3, difficult: true}
low-wall: {name: low wall, mark: reconstructed, cover: 4}
wall: {name: wall, mark: reconstructed, cover: 4}
barrier: {name: barrier, cover: 4}
rock: {name: rock, mark: reconstructed, cover: 4}
crate: {name: crate, mark: reconstructed, cover: 4}
wreck: {name: wreck, cover: 4}
woods: {name: trees, mark: reconstructed, cover: 4, difficult: true}
ruins: {name: ruins, cover: 4, difficult: true}
window: {name: window, mark: reconstructed, cover: 5}
door: {name: doorway, mark: reconstructed, cover: 5}
trench: {name: trench, mark: reconstructed, cover: 5}
rubble: {name: rubble, difficult: true}
marsh: {name: marsh, difficult: true}
water: {name: water, difficult: true}
