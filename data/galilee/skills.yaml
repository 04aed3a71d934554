leader: {name: Leader, orders: true, text: "once a turn, spend an action to give one to a friend in sight"}
medic: {name: Medic, heals: 2, text: "spend an action to restore 2 health, to self or a friend in contact"}
marksman: {name: Marksman, accurate: 2, text: Accurate +2 on ranged attacks}
scout: {name: Scout, move: 1, text: a Move covers 1 bar more}
tough: {name: Tough, health: 2, text: starts with 2 more health}
brawler: {name: Brawler, deadly: 2, text: Deadly +2 in melee}
