system: mines
title: The farmhouse
summary: German pioneers send eight zombies at a Soviet post. Four of them are wired.
briefing: >-
  February 1945. Six Soviet riflemen hold a wooden farmhouse, and the dead are coming through the mist.
  The Germans have 8 turns to kill, break or drive out every Soviet in it, standing or in ruins, with a man to spare.
turns: 8
year: 1945
options: {weather: mist}
attacker-nation: german
defender-nation: soviet
victory: clear-objective
objective: Farmhouse
without-mines: [defender]
attacker-places-zombies: true
zombie-clearance: 12
zombie-stand-off: 16
sides:
  - id: attacker
    name: Germans
    briefing: >-
      Four of the zombies carry satchel charges, one with each kind of fuse. Before turn 1, place the zombies and set
      the friction count and the length of the cord.
  - id: defender
    name: Soviets
    briefing: Some of the zombies carry charges. You can tell which once you have sighted them within 12″.
table:
  width: 36
  height: 48
  features:
    - {kind: road, name: Farm track, width: 2, points: [[22, 12], [27, 11], [31, 7], [36, 6]]}
    - {kind: brush, name: Scrub, points: [[6, 16], [30, 32]]}
    - {kind: hedge, name: Hedge, points: [[2, 22], [12, 22]]}
    - {kind: woods, name: Birch wood, points: [[28, 34], [36, 42]]}
    - {kind: building, name: Farmhouse, material: wood, points: [[14, 9], [22, 15]]}
    - {kind: door, points: [[17.25, 9], [18.75, 9]]}
    - {kind: door, points: [[22, 11.25], [22, 12.75]]}
    - {kind: zone, side: defender, points: [[14, 9], [22, 15]]}
    - {kind: zone, side: attacker, points: [[0, 44], [36, 48]]}
pieces:
  - {id: brandt, profile: sergeant, side: attacker, unit: Pioneers, name: Sergeant Brandt, label: Br, at: [13, 46]}
  - {id: keller, profile: veteran, side: attacker, unit: Pioneers, name: Keller, at: [9, 46.5]}
  - {id: vogel, profile: veteran, side: attacker, unit: Pioneers, name: Vogel, at: [11, 46]}
  - {id: roth, profile: veteran, side: attacker, unit: Pioneers, name: Roth, at: [15, 46.5]}
  - {id: lange, profile: corporal, side: attacker, unit: Gun group, name: Corporal Lange, label: La, at: [23, 46]}
  - {id: huber, profile: veteran, side: attacker, unit: Gun group, name: Huber, weapon: light-machine-gun, at: [21, 46.5]}
  - {id: stein, profile: veteran, side: attacker, unit: Gun group, name: Stein, at: [25, 46]}
  - {id: winkler, profile: veteran, side: attacker, unit: Gun group, name: Winkler, at: [27, 46.5]}
  - {id: orlov, profile: sergeant, side: defender, unit: Rifle team, name: Sergeant Orlov, label: Or, at: [16.8, 14.2]}
  - {id: petrov, profile: veteran, side: defender, unit: Rifle team, name: Petrov, weapon: semi-automatic-rifle, at: [14.8, 14.2]}
  - {id: sokolov, profile: veteran, side: defender, unit: Rifle team, name: Sokolov, weapon: semi-automatic-rifle, at: [14.8, 11.5]}
  - {id: morozov, profile: corporal, side: defender, unit: Gun team, name: Corporal Morozov, label: Mo, weapon: semi-automatic-rifle, at: [21.2, 14.2]}
  - {id: gusev, profile: regular, side: defender, unit: Gun team, name: Gusev, weapon: light-machine-gun, at: [19.2, 14.2]}
  - {id: titov, profile: veteran, side: defender, unit: Gun team, name: Titov, weapon: semi-automatic-rifle, at: [21.2, 10.2]}
  # The charges are dealt afresh among all eight zombies in every game, so this list gives nothing away.
  - {id: dead-1, profile: recently-deceased, side: attacker, fuse: pressure, explosives: [satchel-charge], at: [5.5, 26]}
  - {id: dead-2, profile: recently-deceased, side: attacker, fuse: friction, count: 4, explosives: [satchel-charge], at: [9, 28]}
  - {id: dead-3, profile: recently-deceased, side: attacker, fuse: pull, cord: 30, explosives: [satchel-charge], at: [12.5, 27.5]}
  - {id: dead-4, profile: recently-deceased, side: attacker, fuse: remote, explosives: [satchel-charge], at: [16, 29]}
  - {id: dead-5, profile: recently-deceased, at: [20, 27.5]}
  - {id: dead-6, profile: recently-deceased, at: [23.5, 29]}
  - {id: dead-7, profile: recently-deceased, at: [27, 27.5]}
  - {id: dead-8, profile: recently-deceased, at: [30.5, 26]}
