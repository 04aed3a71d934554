system: steelrift
title: Quick start
summary: Three Authority HE-Vs meet three Freelancers among the ruins. The game to learn on.
briefing: >-
  Attrition, over five turns. From turn 2, whoever has destroyed more tons at the end of a turn scores a victory point.
  A side with no HE-V left loses at once.
turns: 5
size: recon
mission: attrition
deployment: edges
sides:
  - {id: blue, name: Authority}
  - {id: red, name: Freelancers}
table:
  width: 36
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
pieces:
  - {id: authority-light, profile: authority-light, side: blue, label: AL, squad: Authority patrol, at: [7, 32]}
  - {id: authority-medium, profile: authority-medium, side: blue, label: AM, squad: Authority patrol, at: [26, 32]}
  - {id: authority-heavy, profile: authority-heavy, side: blue, label: AH, squad: Authority patrol, at: [17, 32]}
  - {id: freelance-light, profile: freelance-light, side: red, label: FL, squad: Freelance crew, at: [29, 4]}
  - {id: freelance-medium, profile: freelance-medium, side: red, label: FM, squad: Freelance crew, at: [10, 4]}
  - {id: freelance-heavy, profile: freelance-heavy, side: red, label: FH, squad: Freelance crew, at: [19, 4]}
