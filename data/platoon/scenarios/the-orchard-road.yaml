system: platoon
title: The orchard road
summary: Two platoons race for a farm, a ruined chapel and the crossroads between them.
briefing: At the end of each turn, score 1 for the farm, 1 for the chapel and 2 for the crossroads, if you alone hold it.
turns: 6
sides:
  - {id: blue, name: Blue}
  - {id: red, name: Red}
table:
  width: 48
  height: 36
  features:
    - {kind: zone, side: blue, points: [[0, 0], [7, 36]]}
    - {kind: zone, side: red, points: [[41, 0], [48, 36]]}
    - {kind: road, points: [[0, 18], [48, 18]], width: 2.5}
    - {kind: road, points: [[24, 0], [24, 36]], width: 2.5}
    - {kind: ruins, name: Farm, points: [[17, 4], [22.5, 9]]}
    - {kind: ruins, name: Chapel, points: [[25.5, 27], [31, 32]]}
    - {kind: woods, name: West orchard, points: [[11, 12], [16, 11], [18, 16], [16, 21], [11, 20]]}
    - {kind: woods, name: East orchard, points: [[37, 24], [32, 25], [30, 20], [32, 15], [37, 16]]}
    - {kind: crops, points: [[10, 25], [19, 32]]}
    - {kind: crops, points: [[29, 4], [38, 11]]}
    - {kind: low-wall, points: [[22, 20], [22, 24]]}
    - {kind: low-wall, points: [[26, 12], [26, 16]]}
    - {kind: hedge, points: [[12, 2], [12, 9]]}
    - {kind: hedge, points: [[36, 27], [36, 34]]}
places:
  - {id: crossroads, points: [[20, 14], [28, 22]]}
objectives:
  - {side: blue, hold: farm, points: 1, each: turn}
  - {side: red, hold: farm, points: 1, each: turn}
  - {side: blue, hold: chapel, points: 1, each: turn}
  - {side: red, hold: chapel, points: 1, each: turn}
  - {side: blue, hold: crossroads, points: 2, each: turn}
  - {side: red, hold: crossroads, points: 2, each: turn}
pieces:
  - {id: blue-officer, name: Lt Ashby, label: Lt, profile: officer, side: blue, at: [4, 17]}
  - {id: able, name: Able section, label: A, profile: rifle-section, side: blue, at: [6, 7]}
  - {id: baker, name: Baker section, label: B, profile: rifle-section, side: blue, at: [6, 27]}
  - {id: charlie, name: Charlie section, label: C, profile: assault-section, side: blue, at: [6, 20]}
  - {id: blue-gun, name: Blue gun team, label: MG, profile: gun-team, side: blue, at: [6, 12]}
  - {id: blue-mortar, name: Blue mortar, label: Mo, profile: mortar-team, side: blue, at: [2, 14]}
  - {id: red-officer, name: Lt Varga, label: Lt, profile: officer, side: red, at: [44, 19]}
  - {id: first, name: First section, label: "1", profile: rifle-section, side: red, at: [42, 29]}
  - {id: second, name: Second section, label: "2", profile: rifle-section, side: red, at: [42, 9]}
  - {id: third, name: Third section, label: "3", profile: assault-section, side: red, at: [42, 16]}
  - {id: red-gun, name: Red gun team, label: MG, profile: gun-team, side: red, at: [42, 24]}
  - {id: red-mortar, name: Red mortar, label: Mo, profile: mortar-team, side: red, at: [46, 22]}
