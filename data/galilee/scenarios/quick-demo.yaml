system: galilee
title: Quick demo
summary: Two a side round one house. Five turns that teach the game.
briefing: Put the other team out of the game, or have suffered fewer wounds after five turns.
turns: 5
sides:
  - {id: blue, name: Blue, colour: "#58a6f2"}
  - {id: red, name: Red, colour: "#f0705a"}
pieces:
  - {id: anchor, profile: anchor, side: blue, squad: Blue team, at: [5, 21]}
  - {id: brook, profile: brook, side: blue, squad: Blue team, at: [19, 21]}
  - {id: ember, profile: ember, side: red, squad: Red team, at: [19, 3]}
  - {id: flint, profile: flint, side: red, squad: Red team, skill: medic, at: [5, 3]}
table:
  width: 24
  height: 24
  ground: town
  features:
    - {kind: zone, side: blue, points: [[0, 20], [24, 24]]}
    - {kind: zone, side: red, points: [[0, 0], [24, 4]]}
    - {kind: road, width: 3, points: [[0, 12], [24, 12]]}
    - {kind: road, width: 3, points: [[12, 0], [12, 24]]}
    - {kind: building, name: Customs house, points: [[9, 9], [15, 15]]}
    - {kind: door, points: [[11, 9], [13, 9]]}
    - {kind: door, points: [[9, 11], [9, 13]]}
    - {kind: door, points: [[11, 15], [13, 15]]}
    - {kind: door, points: [[15, 11], [15, 13]]}
    - {kind: low-wall, name: Garden wall, points: [[3.5, 16], [6.5, 16]]}
    - {kind: low-wall, name: Yard wall, points: [[17.5, 16], [20.5, 16]]}
    - {kind: low-wall, name: Orchard wall, points: [[3.5, 8], [6.5, 8]]}
    - {kind: low-wall, name: Market wall, points: [[17.5, 8], [20.5, 8]]}
