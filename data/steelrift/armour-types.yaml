# count: the armour that plating adds, or the Claymore's pool.
ablative-armour: {name: Ablative Armour, tons: 1/1/2/2, effect: Blast pools −1, mark: reconstructed}
reactive-armour: {name: Reactive Armour, tons: 1, effect: Missile and rocket pools −1, mark: reconstructed}
ceramic-armour: {name: Ceramic Armour, tons: 2/2/1/1, roll: 5, effect: May cancel a Laser's AP, mark: reconstructed}
claymore-armour: {name: Claymore Armour, tons: 1, count: 2/2/3/3, effect: Smash pools −1; strikes back, mark: reconstructed}
extra-plating: {name: Extra Plating, tons: 1, armour: 2, effect: +2 armour, mark: reconstructed}
heavy-plating: {name: Heavy Plating, tons: "-/-/-/2", armour: 4, effect: +4 armour, mark: reconstructed}
