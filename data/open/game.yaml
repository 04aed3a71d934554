# The open table enforces no rules. Copy it, and it is the first draft of a game of your own.
id: open
title: Open table
credit: For any rules that the club plays.
how-to-play:
  - Play by the rules in your hand. The umpire keeps the turn, the wounds, the secrets and the score.
  - Tell the umpire what each piece does, and what your dice did to its target.
  - A numbered blind may hide anything, or nothing at all.

turn:
  - {phase: play, order: sides}

profiles:
  piece: {name: Piece, picture: rifleman}
  hero: {tracks: {wounds: 5}, picture: hero}
  squad: {models: 10, tracks: {wounds: 1}, picture: squad, base: 2}
  vehicle: {tracks: {wounds: 6}, picture: tank, base: 2.5}
  monster: {tracks: {wounds: 8}, picture: beast, base: 2}
  objective: {shape: marker}

tracks:
  wounds: {size: 3, vital: true, style: hearts}

statuses:
  pinned: {key: I}
  shaken: {key: J}
  fleeing: {tone: bad, key: L}
  waiting: {tone: info, until: it-acts}

terrain:
  building: {blocks: sight, cover: 2, conceals: true}
  stone-building: {blocks: sight, cover: 2, conceals: true}
  bunker: {blocks: sight, cover: 3, conceals: true}
  wall: {blocks: sight}
  cliff: {blocks: sight}
  hill: {blocks: sight}
  woods: {blocks: sight, cover: 1, conceals: true}
  ruins: {cover: 2}
  low-wall: {cover: 1}
  hedge: {cover: 1}

decks:
  playing-cards:
    cards: {A: , 2: , 3: , 4: , 5: , 6: , 7: , 8: , 9: , 10: , J: , Q: , K: }
    suits: [♠, ♥, ♦, ♣]
