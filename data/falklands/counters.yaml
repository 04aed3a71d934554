# If you own the game, copy a row into falklands/counters.yaml in your club folder and type in the printed values.
# melee: firepower added in melee (M). assault: may assault move. gun: built-in ordnance, from weapons.yaml.
# hull, turret: armour as front/side/rear, or one value all round. capacity: in squads.
para-squad: {name: Para squad, kind: squad, formation: para, firepower: 1, range: 7, move: 4, morale: 6, melee: 1, assault: true, reduces-to: para-half-squad, mark: printed, marks: {morale: house}}
para-half-squad: {name: Para half-squad, kind: half-squad, formation: para, firepower: 1, range: 6, move: 4, morale: 6, mark: printed, marks: {morale: house, assault: house}}
royal-marine-squad: {name: Royal Marine squad, kind: squad, formation: royal-marine, firepower: 1, range: 7, move: 4, morale: 6, melee: 1, assault: true, reduces-to: royal-marine-half-squad, mark: printed, marks: {morale: house}}
royal-marine-half-squad: {name: Royal Marine half-squad, kind: half-squad, formation: royal-marine, firepower: 1, range: 6, move: 4, morale: 6, melee: 1, mark: printed, marks: {morale: house, assault: house}}
gurkha-squad: {name: Gurkha squad, kind: squad, formation: gurkha, firepower: 2, range: 6, move: 4, morale: 6, melee: 1, assault: true, reduces-to: gurkha-half-squad, mark: printed, marks: {morale: house}}
gurkha-half-squad: {name: Gurkha half-squad, kind: half-squad, formation: gurkha, firepower: 1, range: 6, move: 4, morale: 6, melee: 1, mark: printed, marks: {morale: house, assault: house}}
army-squad: {name: Army squad, kind: squad, formation: army, firepower: 2, range: 5, move: 4, morale: 4, reduces-to: army-half-squad, mark: printed, marks: {morale: house}}
army-half-squad: {name: Army half-squad, kind: half-squad, formation: army, firepower: 1, range: 4, move: 4, morale: 4, mark: printed, marks: {morale: house}}
marine-squad: {name: Marine squad, kind: squad, formation: marine, firepower: 2, range: 6, move: 4, morale: 5, reduces-to: marine-half-squad, mark: printed, marks: {morale: house}}
marine-half-squad: {name: Marine half-squad, kind: half-squad, formation: marine, firepower: 1, range: 5, move: 4, morale: 5, mark: printed, marks: {morale: house}}
commando-squad: {name: Commando squad, kind: squad, formation: commando, firepower: 3, range: 3, move: 4, morale: 6, assault: true, reduces-to: commando-half-squad, mark: printed, marks: {morale: house}}
commando-half-squad: {name: Commando half-squad, kind: half-squad, formation: commando, firepower: 2, range: 2, move: 4, morale: 6, assault: true, mark: printed, marks: {morale: house, assault: house}}

captain: {name: Captain, label: Cpt, kind: leader, move: 6, morale: 8, leadership: 2}
lieutenant: {name: Lieutenant, label: Lt, kind: leader, move: 6, morale: 7, leadership: 1}
sergeant: {name: Sergeant, label: Sgt, kind: leader, move: 6, morale: 6, leadership: 1}
hero: {name: Hero, label: Hero, kind: hero, firepower: 1, range: 4, move: 6, morale: 6, assault: true}
sniper: {name: Sniper, label: Snp, kind: sniper, firepower: 0, range: 10, morale: 6}
chaplain: {name: Chaplain, label: Rev, kind: chaplain, move: 6, morale: 7, leadership: 1}
medic: {name: Medic, label: Med, kind: medic, move: 6, morale: 6}
milan-team: {name: Milan team, label: Mil, kind: team, side: british, move: 4, morale: 6, gun: milan, thermal: true, marks: {thermal: printed}}
mg-team: {name: MG team, label: MG, kind: team, side: argentine, firepower: 3, range: 12, move: 3, morale: 5}

scorpion: {name: Scorpion, label: Sco, kind: vehicle, side: british, drive: tracked, move: 20, morale: 6, hull: 2/1/1, turret: 2/1/1, firepower: 2, range: 10, gun: scorpion, capacity: 0.5, outside: true, thermal: true, modern: true, marks: {move: printed, thermal: printed, modern: printed}}
scimitar: {name: Scimitar, label: Sci, kind: vehicle, side: british, drive: tracked, move: 20, morale: 6, hull: 2/1/1, turret: 2/1/1, firepower: 2, range: 10, gun: scimitar, capacity: 0.5, outside: true, thermal: true, modern: true, marks: {thermal: printed, modern: printed}}
aml-90: {name: AML-90, label: AML, kind: vehicle, side: argentine, drive: off-road, move: 18, morale: 5, hull: 1, turret: 2/1/1, firepower: 2, range: 10, gun: aml-90, thermal: true, modern: true, marks: {thermal: printed, modern: printed}}
lvtp-7: {name: LVTP-7, label: LVT, kind: vehicle, side: argentine, drive: tracked, move: 14, morale: 5, hull: 2/2/1, turret: 1, firepower: 3, range: 12, capacity: 2, amphibious: true}
puma: {name: Puma, label: Puma, kind: helicopter, side: argentine, morale: 6, hull: 1, capacity: 2}
alouette: {name: Alouette, label: Alo, kind: helicopter, side: argentine, morale: 5, hull: 0, firepower: 2, range: 8, capacity: 0.5}
harrier: {name: Harrier, label: Har, kind: plane, side: british, hull: 3, firepower: 6}
pucara: {name: Pucara, label: Puc, kind: plane, side: argentine, hull: 2, firepower: 4}
guerrico: {name: Guerrico, label: Gue, kind: ship, side: argentine, hull: 4, gun: guerrico}
