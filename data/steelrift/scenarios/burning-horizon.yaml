system: steelrift
title: Burning horizon
summary: 150 tons a side, with tracks, spider legs, bunkers, squadrons and artillery.
briefing: >-
  Hold the Centre, over five turns. From turn 2, whoever has more tons within 6″ of the table's centre at the end of a
  turn scores a victory point. A side with no HE-V left loses at once.
turns: 5
size: strike
mission: hold-the-centre
deployment: edges
sides:
  - {id: blue, name: Garrison}
  - {id: red, name: Raiders}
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
  - {id: bastion, profile: bastion, side: blue, at: [18, 31.5]}
  - {id: spider, profile: spider, side: blue, at: [23, 31.5]}
  - {id: lancer, profile: lancer, side: blue, at: [11, 31.5]}
  - {id: kite, profile: kite, side: blue, at: [32, 31.5]}
  - {id: artillery, profile: artillery-barrage, side: blue}
  - {id: west-bunker, profile: bunker, side: blue, name: West Bunker, pod: bunker-missile-pack, squad: Outpost, at: [15.5, 25.5]}
  - {id: west-rifles-1, profile: rifle-squad, side: blue, name: West Rifles 1, label: WR1, squad: West garrison, inside: west-bunker}
  - {id: west-rifles-2, profile: rifle-squad, side: blue, name: West Rifles 2, label: WR2, squad: West garrison, inside: west-bunker}
  - {id: west-anti-tank-1, profile: anti-tank-squad, side: blue, name: West Anti-Tank 1, label: WA1, squad: West garrison, inside: west-bunker}
  - {id: west-anti-tank-2, profile: anti-tank-squad, side: blue, name: West Anti-Tank 2, label: WA2, squad: West garrison, inside: west-bunker}
  - {id: west-recon, profile: recon-squad, side: blue, name: West Recon, label: WRc, squad: West garrison, inside: west-bunker}
  - {id: west-engineers, profile: engineer-squad, side: blue, name: West Engineers, label: WEn, squad: West garrison, inside: west-bunker}
  - {id: east-bunker, profile: bunker, side: blue, name: East Bunker, pod: bunker-missile-pack, squad: Outpost, at: [25, 25.5]}
  - {id: east-rifles-1, profile: rifle-squad, side: blue, name: East Rifles 1, label: ER1, squad: East garrison, inside: east-bunker}
  - {id: east-rifles-2, profile: rifle-squad, side: blue, name: East Rifles 2, label: ER2, squad: East garrison, inside: east-bunker}
  - {id: east-anti-tank-1, profile: anti-tank-squad, side: blue, name: East Anti-Tank 1, label: EA1, squad: East garrison, inside: east-bunker}
  - {id: east-anti-tank-2, profile: anti-tank-squad, side: blue, name: East Anti-Tank 2, label: EA2, squad: East garrison, inside: east-bunker}
  - {id: east-recon, profile: recon-squad, side: blue, name: East Recon, label: ERc, squad: East garrison, inside: east-bunker}
  - {id: east-engineers, profile: engineer-squad, side: blue, name: East Engineers, label: EEn, squad: East garrison, inside: east-bunker}
  - {id: ram, profile: ram, side: red, at: [15, 4.5]}
  - {id: crab, profile: crab, side: red, at: [20, 4.5]}
  - {id: jackal, profile: jackal, side: red, at: [26, 4.5]}
  - {id: wasp, profile: wasp, side: red, at: [4, 4.5]}
  - {id: brawler, profile: brawler, side: red, pod: ul-missiles, leader: true, at: [19.5, 11]}
  - {id: pyro, profile: pyro, side: red, pod: ul-missiles, at: [21.5, 9.5]}
  - {id: commando, profile: commando, side: red, pod: ul-missiles, at: [18, 8.5]}
  - {id: tactical, profile: tactical-vehicle, side: red, name: Tactical, leader: true, at: [30, 9.5]}
  - {id: fire-support-1, profile: fire-support-missiles, side: red, name: Fire Support 1, label: F1, at: [27.5, 9]}
  - {id: fire-support-2, profile: fire-support-missiles, side: red, name: Fire Support 2, label: F2, at: [32.5, 9]}
  - {id: engineering, profile: engineering-vehicle, side: red, name: Engineering, at: [30, 7]}
  - {id: recon, profile: recon-vehicle, side: red, name: Recon, at: [30, 11.8]}
