system: hollywood
title: Convoy Ambush
summary: Tanks, bikes and a staff car. Stop the Baron before he gets through.
briefing: >-
  The Axis wins if the Baron leaves by the east edge, and the Allies win if he is taken out. After turn 10 it is a
  draw.
turns: 10
options: {rout-tests: "off"}
victory: {goal: escape, quarry: baron, exits: [east]}
sides:
  - id: allies
    name: Allies
    briefing: Only Strength 6 or more can hurt a car or a tank, but the Baron rides in an open top.
  - id: axis
    name: Axis
    briefing: The roadblock will force your cars into the fields. Bikes can jump it.
table:
  width: 72
  height: 48
  features:
    - {kind: zone, side: axis, points: [[0, 22], [24, 26]]}
    - {kind: zone, side: allies, points: [[36, 0], [72, 22]]}
    - {kind: zone, side: allies, points: [[36, 26], [72, 48]]}
    - {kind: crops, points: [[6, 5], [22, 15]]}
    - {kind: field, points: [[8, 32], [24, 43]]}
    - {kind: crops, points: [[54, 34], [68, 44]]}
    - {kind: field, points: [[26, 4], [38, 12]]}
    - {kind: road, points: [[0, 24], [72, 24]]}
    - {kind: barrier, name: Roadblock, points: [[36, 21.5], [36, 26.5]]}
    - {kind: woods, name: North copse, points: [[43, 9], [47, 6.5], [52, 8], [53, 13], [49, 16.5], [44, 15]]}
    - {kind: woods, name: South copse, points: [[40, 35], [44, 32.5], [49, 34], [49.5, 39], [45, 41.5], [41, 40]]}
    - {kind: woods, name: Far copse, points: [[63, 8], [67, 6.5], [70.5, 9], [69.5, 14], [64.5, 14]]}
    - {kind: hedge, name: North-west hedge, points: [[5, 17], [20, 17]]}
    - {kind: hedge, name: South-west hedge, points: [[10, 30.5], [24, 30.5]]}
    - {kind: hedge, name: North-east hedge, points: [[50, 20], [59, 20]]}
    - {kind: hedge, name: South-east hedge, points: [[52, 29], [61, 29]]}
    - {kind: hedge, points: [[29, 36], [29, 44]]}
    - {kind: rock, name: Milestone, points: [[30, 14.5], [31.6, 14], [32.3, 15.4], [30.8, 16.3]]}
pieces:
  - {id: captain-america, profile: captain-america, side: allies, squad: Heroes, at: [70, 46]}
  - {id: smitty, profile: smitty, side: allies, squad: Commandos, at: [45, 14]}
  - {id: bragg, profile: bragg, side: allies, squad: Commandos, at: [66, 11]}
  - {id: gi-1, profile: gi, side: allies, squad: GIs, name: GI 1, label: "1", weapon: bazooka, at: [43, 35]}
  - {id: gi-2, profile: gi, side: allies, squad: GIs, name: GI 2, label: "2", weapon: tommy-gun, at: [46, 34.5]}
  - {id: gi-3, profile: gi, side: allies, squad: GIs, name: GI 3, label: "3", at: [57, 29.9]}
  - {id: jeep, profile: jeep, facing: 270, at: [64, 31]}
  - {id: firefly, profile: sherman-firefly, side: allies, facing: 300, at: [69, 37]}
  - {id: agent-1, profile: hydra-agent, side: axis, squad: Staff, name: Driver, label: Dr, aboard: car}
  - {id: baron, profile: baron, side: axis, squad: Staff, aboard: car}
  - {id: bodyguard-1, profile: bodyguard, side: axis, squad: Staff, name: Bodyguard 1, label: B1, aboard: car}
  - {id: bodyguard-2, profile: bodyguard, side: axis, squad: Staff, name: Bodyguard 2, label: B2, aboard: car}
  - {id: rider-1, profile: hydra-agent, side: axis, squad: Outriders, name: Rider 1, label: R1, aboard: bike-1}
  - {id: bike-1, profile: bike, side: axis, name: Bike 1, facing: 90, at: [22.5, 23]}
  - {id: rider-2, profile: hydra-agent, side: axis, squad: Outriders, name: Rider 2, label: R2, aboard: bike-2}
  - {id: bike-2, profile: bike, side: axis, name: Bike 2, facing: 90, at: [22.5, 25]}
  - {id: panzer, profile: panzer-2, side: axis, facing: 90, at: [17.5, 24]}
  - {id: car, profile: staff-car, side: axis, facing: 90, at: [11, 24]}
  - {id: sdkfz, profile: sdkfz-231, side: axis, facing: 90, at: [4.5, 24]}
