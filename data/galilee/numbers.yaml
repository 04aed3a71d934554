bar: {name: Inches in a bar, value: 2, mark: printed}
move: {name: Bars in a Move, value: 2, mark: printed}
actions: {name: Actions a turn, value: 2, mark: printed}
initiative-cards: {name: Initiative cards a side, value: 10, mark: printed}
cover: {name: Toughness added by cover, value: 1, mark: printed}
cover-reach: {name: Bars within which an obstacle gives cover, value: 1, mark: house}
stairs-reach: {name: Bars within which stairs can be used, value: 1, mark: house}
