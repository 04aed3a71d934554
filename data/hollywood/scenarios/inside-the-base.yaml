system: hollywood
title: In the Secret Base
summary: Mission Three. Fight from room to room and stop the Red Skull.
briefing: >-
  The Allies win by taking out the Red Skull. Otherwise the Axis wins after turn 12. Experiment 239 starts in the
  laboratory if the Axis has the diary, and otherwise arrives there as turn 3 begins.
turns: 12
victory: {goal: take-out, quarry: red-skull, at-time: axis}
sides:
  - id: allies
    name: Allies
    briefing: The Red Skull is Fearsome, so keep a Leader near whoever goes for him.
  - id: axis
    name: Axis
    briefing: A doorway can be held by one model. You only need to last.
table:
  width: 48
  height: 48
  ground: floor
  features:
    - {kind: zone, side: axis, points: [[0, 0], [48, 18]]}
    - {kind: zone, side: allies, points: [[0, 42], [48, 48]]}
    - {kind: wall, name: Blast wall, height: 8, width: 0.5, points: [[0, 18], [48, 18]]}
    - {kind: wall, name: Hangar wall, height: 8, width: 0.5, points: [[0, 34], [48, 34]]}
    - {kind: wall, name: Barracks wall, height: 8, width: 0.5, points: [[15, 0], [15, 18]]}
    - {kind: wall, name: Control room wall, height: 8, width: 0.5, points: [[33, 0], [33, 18]]}
    - {kind: wall, name: Partition, height: 8, width: 0.5, points: [[24, 18], [24, 34]]}
    - {kind: door, name: Barracks door, points: [[6, 18], [8, 18]]}
    - {kind: door, name: West laboratory door, points: [[19, 18], [21, 18]]}
    - {kind: door, name: East laboratory door, points: [[27, 18], [29, 18]]}
    - {kind: door, name: Control room door, points: [[40, 18], [42, 18]]}
    - {kind: door, name: West stores door, points: [[7, 34], [9, 34]]}
    - {kind: door, name: East stores door, points: [[17, 34], [19, 34]]}
    - {kind: door, name: West workshop door, points: [[29, 34], [31, 34]]}
    - {kind: door, name: East workshop door, points: [[39, 34], [41, 34]]}
    - {kind: door, name: Barracks hatch, points: [[15, 8], [15, 10]]}
    - {kind: door, name: Control room hatch, points: [[33, 8], [33, 10]]}
    - {kind: door, name: Partition door, points: [[24, 25], [24, 27]]}
    - {kind: crate, name: Serum vats, points: [[19, 3], [23, 4.2]]}
    - {kind: crate, points: [[26, 3], [30, 4.2]]}
    - {kind: crate, name: Control desk, points: [[37, 4], [43, 5.2]]}
    - {kind: crate, name: Bunks, points: [[2, 3], [3.2, 7]]}
    - {kind: crate, points: [[2, 9], [3.2, 13]]}
    - {kind: crate, points: [[22.5, 13], [25.5, 14.2]]}
    - {kind: crate, name: Stores, points: [[4, 24], [7, 25.5]]}
    - {kind: crate, points: [[11, 27], [12.5, 30]]}
    - {kind: crate, points: [[16, 22], [19, 23.5]]}
    - {kind: crate, points: [[19.5, 29], [20.7, 30.2]]}
    - {kind: crate, name: Lathe, points: [[29, 23], [33, 24.2]]}
    - {kind: crate, points: [[36, 28], [39, 29.5]]}
    - {kind: crate, points: [[43, 22], [44.5, 25]]}
    - {kind: crate, name: Oil drums, points: [[11, 38], [14, 39.2]]}
    - {kind: crate, points: [[22.5, 37.5], [25.5, 39]]}
    - {kind: crate, points: [[34, 38.5], [35.2, 39.7]]}
    - {kind: crate, points: [[43, 37], [44.5, 38.5]]}
    - {kind: crate, points: [[9, 13.5], [11.5, 14.7]]}
    - {kind: crate, points: [[36, 13], [38.5, 14.2]]}
pieces:
  - {id: captain-america, profile: captain-america, side: allies, squad: Heroes, at: [18, 43]}
  - {id: hellboy, profile: hellboy, side: allies, squad: Heroes, at: [30, 43]}
  - {id: larkin, profile: larkin, side: allies, squad: Commandos, at: [22, 43]}
  - {id: bragg, profile: bragg, side: allies, squad: Commandos, at: [16, 43]}
  - {id: smitty, profile: smitty, side: allies, squad: Commandos, at: [24, 43]}
  - {id: thompson, profile: thompson, side: allies, squad: Commandos, at: [32, 43]}
  - {id: phillips, profile: phillips, side: allies, squad: Commandos, at: [20, 43]}
  - {id: spy-1, profile: spy, side: allies, squad: Resistance, name: Spy 1, label: S1, at: [14, 43]}
  - {id: spy-2, profile: spy, side: allies, squad: Resistance, name: Spy 2, label: S2, at: [34, 43]}
  - {id: anastacia, profile: anastacia, side: allies, squad: Resistance, at: [26, 43]}
  - {id: daria, profile: daria, side: allies, squad: Resistance, at: [28, 43]}
  - {id: gi-1, profile: gi, side: allies, squad: First squad, name: GI 1, label: "1", at: [4, 43]}
  - {id: gi-2, profile: gi, side: allies, squad: First squad, name: GI 2, label: "2", at: [6, 43]}
  - {id: gi-3, profile: gi, side: allies, squad: First squad, name: GI 3, label: "3", at: [8, 43]}
  - {id: gi-4, profile: gi, side: allies, squad: First squad, name: GI 4, label: "4", at: [10, 43]}
  - {id: gi-5, profile: gi, side: allies, squad: First squad, name: GI 5, label: "5", at: [8, 45]}
  - {id: gi-6, profile: gi, side: allies, squad: Second squad, name: GI 6, label: "6", at: [38, 43]}
  - {id: gi-7, profile: gi, side: allies, squad: Second squad, name: GI 7, label: "7", at: [40, 43]}
  - {id: gi-8, profile: gi, side: allies, squad: Second squad, name: GI 8, label: "8", at: [42, 43]}
  - {id: gi-9, profile: gi, side: allies, squad: Second squad, name: GI 9, label: "9", at: [44, 43]}
  - {id: gi-10, profile: gi, side: allies, squad: Second squad, name: GI 10, label: "10", at: [40, 45]}
  - {id: pietre, profile: werebear, side: allies, squad: Resistance, name: Pietre, label: Pi, at: [12, 45]}
  - {id: igor, profile: werebear, side: allies, squad: Resistance, name: Igor, label: Ig, at: [36, 45]}
  - {id: red-skull, profile: red-skull, side: axis, squad: Leaders, at: [40, 7]}
  - {id: baron, profile: baron, side: axis, squad: Leaders, at: [24, 11.5]}
  - {id: sergeant, profile: hydra-sergeant, side: axis, squad: Leaders, at: [7, 12]}
  - {id: agent-1, profile: hydra-agent, side: axis, squad: First section, name: Agent 1, label: A1, at: [5, 16]}
  - {id: agent-2, profile: hydra-agent, side: axis, squad: First section, name: Agent 2, label: A2, at: [7, 17.2]}
  - {id: agent-3, profile: hydra-agent, side: axis, squad: First section, name: Agent 3, label: A3, at: [10, 12.5]}
  - {id: agent-4, profile: hydra-agent, side: axis, squad: First section, name: Agent 4, label: A4, at: [18, 16]}
  - {id: agent-5, profile: hydra-agent, side: axis, squad: First section, name: Agent 5, label: A5, at: [20, 17.2]}
  - {id: agent-6, profile: hydra-agent, side: axis, squad: Second section, name: Agent 6, label: A6, at: [28, 17.2]}
  - {id: agent-7, profile: hydra-agent, side: axis, squad: Second section, name: Agent 7, label: A7, at: [30, 16]}
  - {id: agent-8, profile: hydra-agent, side: axis, squad: Second section, name: Agent 8, label: A8, at: [37, 12]}
  - {id: agent-9, profile: hydra-agent, side: axis, squad: Second section, name: Agent 9, label: A9, at: [41, 17.2]}
  - {id: agent-10, profile: hydra-agent, side: axis, squad: Second section, name: Agent 10, label: A10, at: [44, 16]}
  - {id: heavy-1, profile: hydra-heavy, side: axis, squad: Heavies, name: Heavy Agent 1, label: H1, heavies: 1, at: [20, 11]}
  - {id: heavy-2, profile: hydra-heavy, side: axis, squad: Heavies, name: Heavy Agent 2, label: H2, heavies: 2, at: [41, 11]}
  - {id: heavy-3, profile: hydra-heavy, side: axis, squad: Heavies, name: Heavy Agent 3, label: H3, heavies: 3, at: [28, 11]}
  - {id: heavy-4, profile: hydra-heavy, side: axis, squad: Heavies, name: Heavy Agent 4, label: H4, heavies: 4, at: [7, 9]}
  - {id: experiment-239, profile: experiment-239, side: axis, squad: Heavies, arrives: 3, entry: laboratory, early-with-diary: true}
  - {id: laboratory, profile: laboratory, at: [24.5, 7]}
