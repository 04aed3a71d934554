# Health is before any skill. Toughness 3 is body armour. A character with no side is a spare.
anchor: {name: Anchor, side: blue, health: 6, toughness: 2, weapon: assault-rifle, skill: leader}
brook: {name: Brook, side: blue, health: 6, toughness: 3, weapon: submachine-gun, skill: medic}
cairn: {name: Cairn, side: blue, health: 6, toughness: 2, weapon: light-machine-gun, skill: tough}
dart: {name: Dart, side: blue, health: 6, toughness: 2, weapon: sniper-rifle, skill: marksman}
ember: {name: Ember, side: red, health: 6, toughness: 2, weapon: assault-rifle, skill: leader}
flint: {name: Flint, side: red, health: 6, toughness: 3, weapon: submachine-gun, skill: scout}
garnet: {name: Garnet, side: red, health: 6, toughness: 2, weapon: light-machine-gun, skill: tough}
hawk: {name: Hawk, side: red, health: 6, toughness: 2, weapon: rocket-launcher, skill: marksman}
ivory: {name: Ivory, health: 6, toughness: 3, weapon: pistol, skill: medic}
jasper: {name: Jasper, health: 6, toughness: 3, weapon: submachine-gun, skill: brawler}
kestrel: {name: Kestrel, health: 6, toughness: 2, weapon: sniper-rifle, skill: scout}
lark: {name: Lark, health: 6, toughness: 2, weapon: assault-rifle, skill: marksman}
