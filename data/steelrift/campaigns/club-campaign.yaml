system: steelrift-campaign
title: Burning Horizons club campaign
summary: Two to eight commanders, three phases of growing games, and awards at the end.
briefing: >-
  Each commander runs a hangar of HE-Vs and pilots through three phases, with a secret agenda in each.
  Most campaign points wins.
phases:
  - {size: recon, rounds: 1}
  - {size: strike, rounds: 1}
  - {size: battle, rounds: 1}
battlefields:
  - width: 36
    height: 36
    ground: waste
    features:
      - {kind: building, name: Pump House, material: stone, points: [[10, 20], [14, 24]]}
      - {kind: building, name: Relay Station, material: stone, points: [[22, 12], [26, 16]]}
      - {kind: woods, name: West Pines, points: [[3, 14], [7, 18]]}
      - {kind: woods, name: East Pines, points: [[29, 18], [33, 22]]}
      - {kind: ruins, name: Old Foundry, points: [[19, 23], [23, 27]]}
      - {kind: ruins, name: Burnt Depot, points: [[13, 9], [17, 13]]}
      - {kind: rubble, name: Slag Heap, points: [[27, 25], [31, 29]]}
      - {kind: rubble, name: Fallen Tower, points: [[5, 7], [9, 11]]}
  - width: 48
    height: 48
    ground: waste
    features:
      - {kind: building, name: Pump House, material: stone, points: [[15, 27], [19, 31]]}
      - {kind: building, name: Relay Station, material: stone, points: [[29, 17], [33, 21]]}
      - {kind: rock, name: West Crag, points: [[4, 22], [7, 21], [9, 24], [7, 27], [4, 26]]}
      - {kind: rock, name: East Crag, points: [[44, 26], [41, 27], [39, 24], [41, 21], [44, 22]]}
      - {kind: woods, name: West Pines, points: [[11, 16], [16, 21]]}
      - {kind: woods, name: East Pines, points: [[32, 27], [37, 32]]}
      - {kind: woods, name: North Copse, points: [[27, 8], [31, 12]]}
      - {kind: woods, name: South Copse, points: [[17, 36], [21, 40]]}
      - {kind: ruins, name: Old Foundry, points: [[24, 30], [28, 34]]}
      - {kind: ruins, name: Burnt Depot, points: [[20, 14], [24, 18]]}
      - {kind: ruins, name: Gatehouse, points: [[5, 9], [9, 13]]}
      - {kind: ruins, name: Barracks, points: [[39, 35], [43, 39]]}
      - {kind: rubble, name: Slag Heap, points: [[30, 37], [34, 41]]}
      - {kind: rubble, name: Fallen Tower, points: [[14, 7], [18, 11]]}
