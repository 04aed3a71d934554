system: hollywood
title: Break into the Secret Base
summary: Mission Two. Slip past the guards and find the hidden way in.
briefing: >-
  One of six markers is the way into the base. End a move touching one to learn what it is. The Allies win if a turn
  ends with one of them touching the true entrance. Otherwise the Axis wins after turn 15. It is night: nobody sees
  more than 8″, except into the lamplight, and a guard who sees an intruder adds 2 to his reaction roll.
turns: 15
stealth: true
options: {night-sight: 8, seen-intruder: 2}
victory: {goal: entrance, at-time: axis}
markers: {apart: 8, from-south: 18}
sides:
  - id: allies
    name: Allies
    briefing: Half moves are silent. Creep as far as you dare, since the alarm starts the clock. Only a Leader can raise it.
  - id: axis
    name: Axis
    briefing: You know the true entrance. Your Leaders stay indoors until they hear something.
table:
  width: 48
  height: 48
  features:
    - {kind: zone, side: allies, points: [[0, 42], [48, 48]]}
    - {kind: road, width: 3, points: [[0, 27.5], [16, 27], [24, 27.5], [48, 26.5]]}
    - {kind: road, width: 3, points: [[24, 27.5], [24, 13]]}
    - {kind: road, width: 3, points: [[24, 27.5], [25, 37], [28, 48]]}
    - {kind: woods, name: Black wood, points: [[0.5, 34], [5, 31.5], [12, 32.5], [17, 36], [18, 42], [14, 46.5], [5, 47], [0.5, 44]]}
    - {kind: woods, name: Pine wood, points: [[32, 37], [37, 33], [44, 33], [47.5, 37], [47.5, 45], [41, 47], [34, 45]]}
    - {kind: rock, name: Boulder, points: [[19.5, 33], [21, 32.3], [22, 33.6], [21, 35], [19.6, 34.6]]}
    - {kind: hedge, points: [[28.5, 31.5], [34, 31]]}
    - {kind: building, name: Headquarters, material: stone, points: [[19.5, 4], [29, 11]]}
    - {kind: door, points: [[23.45, 11], [25.05, 11]]}
    - {kind: window, points: [[19.5, 6.8], [19.5, 8.2]]}
    - {kind: window, points: [[29, 6.8], [29, 8.2]]}
    - {kind: building, name: Barracks, points: [[7, 5], [15, 11.5]]}
    - {kind: door, points: [[15, 7.45], [15, 9.05]]}
    - {kind: window, points: [[10.3, 11.5], [11.7, 11.5]]}
    - {kind: building, name: Radio hut, points: [[33.5, 5.5], [40, 11]]}
    - {kind: door, points: [[33.5, 7.45], [33.5, 9.05]]}
    - {kind: window, points: [[36.05, 11], [37.45, 11]]}
    - {kind: building, name: Garage, points: [[31, 15.5], [38.5, 21]]}
    - {kind: door, points: [[31, 17.45], [31, 19.05]]}
    - {kind: window, points: [[38.5, 17.55], [38.5, 18.95]]}
    - {kind: low-wall, name: Compound wall, points: [[22, 23.5], [4, 23.5], [4, 2], [44, 2], [44, 23.5], [26, 23.5]]}
    - {kind: light, points: [[21.5, 20], [26.5, 20], [28, 24], [26.5, 28], [21.5, 28], [20, 24]]}
    - {kind: light, points: [[22, 11.25], [26.5, 11.25], [28, 14], [26.5, 16.5], [22, 16.5], [20.5, 14]]}
    - {kind: crate, name: Fuel dump, points: [[10, 17], [11.5, 18.2]]}
    - {kind: crate, points: [[11.8, 17.5], [13, 18.7]]}
    - {kind: crate, points: [[10.5, 18.6], [11.5, 19.6]]}
    - {kind: crate, points: [[40.5, 13], [41.7, 14.2]]}
    - {kind: crate, points: [[18, 15.5], [19.2, 16.7]]}
pieces:
  - {id: captain-america, profile: captain-america, side: allies, squad: Heroes, at: [22, 43]}
  - {id: hellboy, profile: hellboy, side: allies, squad: Heroes, at: [31, 43]}
  - {id: larkin, profile: larkin, side: allies, squad: Commandos, at: [11, 43]}
  - {id: bragg, profile: bragg, side: allies, squad: Commandos, at: [19, 43]}
  - {id: smitty, profile: smitty, side: allies, squad: Commandos, at: [20.5, 45]}
  - {id: thompson, profile: thompson, side: allies, squad: Commandos, at: [29, 45]}
  - {id: phillips, profile: phillips, side: allies, squad: Commandos, at: [16, 43]}
  - {id: spy-1, profile: spy, side: allies, squad: Resistance, name: Spy 1, label: S1, at: [24, 44.5]}
  - {id: spy-2, profile: spy, side: allies, squad: Resistance, name: Spy 2, label: S2, at: [26.5, 43]}
  - {id: anastacia, profile: anastacia, side: allies, squad: Resistance, at: [37, 43]}
  - {id: daria, profile: daria, side: allies, squad: Resistance, at: [39.5, 43]}
  - {id: gi-1, profile: gi, side: allies, squad: First squad, name: GI 1, label: "1", at: [3, 43]}
  - {id: gi-2, profile: gi, side: allies, squad: First squad, name: GI 2, label: "2", at: [5.5, 43]}
  - {id: gi-3, profile: gi, side: allies, squad: First squad, name: GI 3, label: "3", at: [8, 43]}
  - {id: gi-4, profile: gi, side: allies, squad: First squad, name: GI 4, label: "4", at: [6.5, 45]}
  - {id: gi-5, profile: gi, side: allies, squad: First squad, name: GI 5, label: "5", at: [9.5, 45]}
  - {id: gi-6, profile: gi, side: allies, squad: Second squad, name: GI 6, label: "6", at: [34, 43]}
  - {id: gi-7, profile: gi, side: allies, squad: Second squad, name: GI 7, label: "7", at: [42, 43]}
  - {id: gi-8, profile: gi, side: allies, squad: Second squad, name: GI 8, label: "8", at: [44.5, 43]}
  - {id: gi-9, profile: gi, side: allies, squad: Second squad, name: GI 9, label: "9", at: [36, 45]}
  - {id: gi-10, profile: gi, side: allies, squad: Second squad, name: GI 10, label: "10", at: [40.5, 45]}
  - {id: guard-1, profile: hydra-agent, side: axis, squad: Guards, name: Guard 1, label: G1, guard: true, facing: 315, at: [9, 27]}
  - {id: guard-2, profile: hydra-agent, side: axis, squad: Guards, name: Guard 2, label: G2, guard: true, facing: 0, at: [24, 21]}
  - {id: guard-3, profile: hydra-agent, side: axis, squad: Guards, name: Guard 3, label: G3, guard: true, facing: 45, at: [41, 26.5]}
  - {id: guard-4, profile: hydra-agent, side: axis, squad: Guards, name: Guard 4, label: G4, guard: true, facing: 0, at: [7, 15]}
  - {id: guard-5, profile: hydra-agent, side: axis, squad: Guards, name: Guard 5, label: G5, guard: true, facing: 0, at: [36, 14]}
  - {id: agent-6, profile: hydra-agent, side: axis, squad: Indoors, name: Agent 6, label: A6, post: [16, 21], facing: 0, at: [8, 10.5]}
  - {id: agent-7, profile: hydra-agent, side: axis, squad: Indoors, name: Agent 7, label: A7, post: [41.5, 20], facing: 0, at: [14, 10.5]}
  - {id: agent-8, profile: hydra-agent, side: axis, squad: Indoors, name: Agent 8, label: A8, at: [34.3, 10.2]}
  - {id: agent-9, profile: hydra-agent, side: axis, squad: Indoors, name: Agent 9, label: A9, at: [33.5, 18.5]}
  - {id: agent-10, profile: hydra-agent, side: axis, squad: Indoors, name: Agent 10, label: A10, at: [36, 18.5]}
  - {id: red-skull, profile: red-skull, side: axis, squad: Leaders, facing: 0, at: [20.8, 9.8]}
  - {id: baron, profile: baron, side: axis, squad: Leaders, facing: 0, at: [27.8, 9.8]}
  - {id: sergeant, profile: hydra-sergeant, side: axis, squad: Leaders, facing: 0, at: [39, 10]}
  - {id: entrance-a, profile: entrance, name: Marker A, label: A, at: [6.5, 20.5]}
  - {id: entrance-b, profile: entrance, name: Marker B, label: B, at: [17.2, 8]}
  - {id: entrance-c, profile: entrance, name: Marker C, label: C, at: [19, 19.5]}
  - {id: entrance-d, profile: entrance, name: Marker D, label: D, at: [31.2, 12.8]}
  - {id: entrance-e, profile: entrance, name: Marker E, label: E, at: [42, 5]}
  - {id: entrance-f, profile: entrance, name: Marker F, label: F, at: [41.5, 16.5]}
routes:
  - {who: guard-1, through: [[3, 27], [19, 27]], loop: true}
  - {who: guard-3, through: [[46, 26.5], [29, 27]], loop: true}
events:
  - {title: The base is sealed, when: alarm, after: 5 turns, do: {win: axis}, told: everyone}
