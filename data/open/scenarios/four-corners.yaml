system: open
title: Four corners
summary: Four sides in two teams meet at a crossroads, by whatever rules you like.
briefing: West and East fight for the mill, and the umpire gives points for holding it. Some pieces start hidden, or under blinds.
turns: 6
sides:
  - {id: blue, name: Blue}
  - {id: orange, name: Orange}
  - {id: green, name: Green}
  - {id: yellow, name: Yellow}
teams:
  West: [blue, green]
  East: [orange, yellow]
table:
  width: 48
  height: 36
  features:
    - {kind: road, points: [[0, 18], [48, 18]], width: 3}
    - {kind: road, points: [[24, 0], [24, 36]], width: 3}
    - {kind: building, name: Mill, points: [[27, 11], [32, 15]]}
    - {kind: ruins, name: Old chapel, points: [[16, 21], [21, 25]]}
    - {kind: woods, name: North wood, points: [[11, 5], [18, 4], [20, 10], [16, 14], [10, 12]]}
    - {kind: woods, name: South wood, points: [[29, 24], [36, 22], [39, 28], [35, 32], [28, 30]]}
    - {kind: hedge, points: [[5, 21], [13, 21]]}
    - {kind: hedge, points: [[35, 15], [43, 15]]}
pieces:
  - {id: blue-1, profile: hero, side: blue, at: [4, 5]}
  - {id: blue-2, profile: squad, side: blue, at: [6, 9]}
  - {id: blue-3, side: blue, at: [14, 9], hidden: true}
  - {id: orange-1, profile: vehicle, side: orange, at: [43, 5], blind: true}
  - {id: orange-2, profile: squad, side: orange, at: [39, 8], blind: true}
  - {id: orange-3, side: orange, at: [44, 11], dummy: true}
  - {id: green-1, profile: monster, side: green, at: [5, 31]}
  - {id: green-2, side: green, at: [9, 28]}
  - {id: green-3, side: green, at: [10, 32]}
  - {id: yellow-1, profile: hero, side: yellow, at: [44, 31]}
  - {id: yellow-2, profile: squad, side: yellow, at: [42, 26]}
  - {id: yellow-3, side: yellow, at: [33, 27], hidden: true}
