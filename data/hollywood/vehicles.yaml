# Width and length are in inches. A closed vehicle's crew has a shootin of 5 and a pluck of 3 unless its row says otherwise.

bike:
  name: Bike
  mark: printed
  marks: {label: house, seats: house, width: house, length: house, shootin: house, pluck: house, outline: house}
  label: Bk
  body: bike
  grit: 5
  wounds: 1
  seats: 1
  width: 1.5
  length: 1.5
  outline: bike

staff-car:
  name: Staff car
  mark: printed
  marks: {label: house, seats: house, width: house, length: house, shootin: house, pluck: house, outline: house}
  label: SC
  body: open-top
  grit: 6
  wounds: 1
  seats: 4
  width: 2
  length: 4
  outline: saloon

jeep:
  name: Jeep
  mark: printed
  marks: {label: house, seats: house, width: house, length: house, shootin: house, pluck: house, outline: house}
  label: Jp
  body: open-top
  grit: 6
  wounds: 1
  seats: 4
  width: 2
  length: 4
  outline: jeep

sdkfz-231:
  name: SdKfz 231
  mark: printed
  marks: {label: house, seats: house, width: house, length: house, shootin: house, pluck: house, outline: house}
  label: 231
  body: closed
  grit: 7
  wounds: 1
  seats: 2
  weapons: [20mm-kwk, mg-34]
  width: 2.5
  length: 5
  outline: armoured-car

panzer-2:
  name: Panzer 2
  mark: printed
  marks: {label: house, seats: house, width: house, length: house, shootin: house, pluck: house, outline: house}
  label: Pz2
  body: closed
  grit: 8
  wounds: 2
  seats: 2
  weapons: [20mm-kwk]
  width: 2.5
  length: 5
  outline: light-tank

sherman-firefly:
  name: Sherman Firefly
  mark: printed
  marks: {label: house, seats: house, width: house, length: house, shootin: house, pluck: house, outline: house}
  label: Sh
  body: closed
  grit: 9
  wounds: 2
  seats: 2
  weapons: [17-pounder]
  width: 2.5
  length: 5
  outline: tank
