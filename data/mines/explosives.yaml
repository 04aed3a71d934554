# Each ring's outer radius in inches, and the highest d20 that brings a building down.
grenade: {name: Grenade, ring-a: 0.5, ring-b: 1, ring-c: 2, thrown: true}
anti-personnel-mine: {name: Anti-personnel mine, ring-a: 0.5, ring-b: 1, ring-c: 2}
grenade-bundle: {name: Grenade bundle, ring-a: 1, ring-b: 2, ring-c: 3, ring-d: 4, collapses-wood: 7, collapses-stone: 4}
anti-tank-mine: {name: Anti-tank mine, ring-a: 1, ring-b: 2, ring-c: 3, ring-d: 4, collapses-wood: 7, collapses-stone: 4}
satchel-charge: {name: Satchel charge, ring-a: 1.5, ring-b: 3, ring-c: 4.5, ring-d: 6, collapses-wood: 14, collapses-stone: 8}
