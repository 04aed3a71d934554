# Brigades on a hex map, double-blind. Both sides write their orders in secret, and all march at once.
id: kriegsspiel
title: Kriegsspiel
credit: A house game of Umpire’s own, to be played and to be copied.
how-to-play:
  - You see only what your own brigades can see. Cavalry sees furthest, and woods and villages hide whoever is in them.
  - Drag each brigade to where it should march, and seal your orders. Then both armies march at once.
  - A brigade stops when it comes next to an enemy, whether or not it knew he was there. A hex holds one brigade.
  - Then each side bombards and assaults. Bring friends up beside the attacker, and keep your general near.

board: hexes
first: rotates
contact: 1
stacking: 1
hidden: {by: sight, close: 1, leaves: last-seen}

turn:
  - {phase: orders, order: sealed, allows: [move], hint: Drag each brigade along its march. Seal the orders when they are done.}
  - phase: combat
    order: sides
    allows: [assault, bombard, dig-in]
    hint: Pick a brigade and then its target. One that has not marched may dig in.

profiles:
  infantry:
    stats: {attack: 4, defence: 4, move: 3, sight: 3, morale: 3+}
    tracks: {steps: 3}
    picture: squad
  militia:
    stats: {attack: 2, defence: 3, move: 3, sight: 3, morale: 5+}
    tracks: {steps: 2}
    picture: half-squad
  cavalry:
    stats: {attack: 4, defence: 2, move: 5, sight: 5, morale: 3+, mounted: yes}
    tracks: {steps: 2}
    picture: beast
  artillery:
    stats: {attack: 0, defence: 2, move: 2, sight: 4, morale: 4+, guns: 4}
    tracks: {steps: 2}
    picture: launcher
  general:
    stats: {attack: 0, defence: 1, move: 5, sight: 4, morale: 2+, command: 2}
    tracks: {steps: 1}
    picture: leader

tracks:
  steps: {vital: true, style: boxes}

statuses:
  shaken: {forbids: [assault, bombard, dig-in], key: S}
  entrenched: {tone: good, key: N}

terrain:
  road: {cost: 0.75}
  woods: {cost: 2, cover: 1, blocks: sight, conceals: true}
  building: {cover: 1, blocks: sight, conceals: true}
  stone-building: {cover: 2, blocks: sight, conceals: true}
  hill: {cost: 1.5, cover: 1, blocks: sight}
  marsh: {cost: 3}
  ford: {cost: 2, cover: -1}
  water: {blocks: move}

nearby:
  support: {of: friends, within: 1, where: not other.shaken, sum: other.attack / 2}
  generals: {of: friends, within: other.command, where: other.command > 0}

tables:
  combat:
    title: Combat results
    dice: d6
    columns: ["1:2", "1:1", "3:2", "2:1", "3:1", "4:1"]
    rows:
      1: [routed,   repulsed, repulsed, held,     exchange, driven]
      2: [repulsed, repulsed, held,     exchange, driven,   driven]
      3: [repulsed, held,     exchange, driven,   driven,   beaten]
      4: [held,     exchange, driven,   driven,   beaten,   beaten]
      5: [held,     driven,   driven,   beaten,   beaten,   overrun]
      6: [exchange, driven,   beaten,   beaten,   overrun,  overrun]

actions:
  assault:
    key: A
    for: actor.attack > 0
    says: "{actor} assaults {target}"
    text: >
      Set the attacker's Attack, with half that of each steady friend beside it, against the target's Defence.
      Round down to a column of the table, and shift it by the modifiers.
    target: enemy
    require:
      range <= 1: It must be in the next hex.
    modifiers:
      Defender’s ground: {add: -cover}
      Entrenched: {if: target.entrenched, add: -1}
      Shaken target: {if: target.shaken, add: 1}
      General near: {if: actor.generals > 0, add: 1}
      Charge in the open: {if: actor.mounted and actor.did.move and cover <= 0, add: 1}
    steps:
      - {clear: entrenched, who: actor}
      - {table: combat, column: (actor.attack + actor.support) / target.defence, shift: modifiers}

  bombard:
    key: B
    for: actor.guns > 0
    says: "{actor} bombards {target}"
    text: Guns that have not marched roll a die for each of their Guns. One hit shakes the target, and a second takes a step.
    target: visible-enemy
    require:
      range <= 4: Out of range.
      not actor.did.move: Guns cannot march and fire in one turn.
    modifiers:
      Canister: {if: range <= 1, add: -1}
      Sheltered target: {if: cover > 0 or target.entrenched, add: 1}
    steps:
      - {roll: hits, dice: actor.guns, die: d6, at-least: 5 + modifiers}
      - {if: hits >= 1, status: shaken}
      - {if: hits >= 2, lose: steps}

  dig-in:
    key: I
    for: not actor.mounted and not actor.command and not actor.entrenched
    says: "{actor} digs in"
    text: A brigade that has not marched may entrench. It stays so until it marches, assaults or falls back.
    require:
      not actor.did.move: It has marched this turn.
    steps:
      - {status: entrenched}

  leave-the-trenches:
    when: combat-begins
    for: actor.entrenched and actor.did.move
    text: A brigade that marches is no longer entrenched.
    steps:
      - {clear: entrenched}

  rally:
    when: turn-ends
    for: actor.shaken
    says: "{actor} tries to rally"
    text: A shaken brigade is steady again if it rolls its Morale.
    modifiers:
      General near: {if: actor.generals > 0, add: -1}
    steps:
      - {roll: rally, die: d6, at-least: actor.morale + modifiers}
      - {if: rally > 0, clear: shaken}

outcomes:
  routed:
    - {lose: steps, who: actor}
    - {status: shaken, who: actor}
    - {retreat: 2, who: actor}
    - {result: "Attacker falls back shaken, 1 step lost"}
  repulsed:
    - {lose: steps, who: actor}
    - {result: Attacker loses 1 step}
  held:
    - {result: The line holds}
  exchange:
    - {lose: steps, who: actor}
    - {lose: steps}
    - {result: Both lose 1 step}
  driven:
    - {clear: entrenched}
    - {status: shaken}
    - {retreat: 1}
    - {result: Defender falls back shaken}
  beaten:
    - {lose: steps}
    - {do: driven}
    - {result: "Defender falls back shaken, 1 step lost"}
  overrun:
    - {lose: {steps: 2}}
    - {do: driven}
    - {result: "Defender falls back shaken, 2 steps lost"}
