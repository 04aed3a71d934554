unarmed: {name: Unarmed, melee: true, dice: R, marks: {dice: reconstructed}}
knife: {name: Knife, melee: true, dice: RB}
pistol: {name: Pistol, dice: YG, ammo: 2, marks: {dice: reconstructed}}
submachine-gun: {name: Submachine gun, dice: RBG, ammo: 3}
assault-rifle: {name: Assault rifle, dice: YBG, ammo: 3, accurate: 2}
light-machine-gun: {name: Light machine gun, dice: RGG, ammo: 4, bipod: 5, deadly: 2, marks: {bipod: printed}}
sniper-rifle: {name: Sniper rifle, dice: YGG, ammo: 5, accurate: 5, deadly: 3, single-shot: true}
grenade: {name: Grenade, dice: RBB, ammo: 1, reloads: false, reach: 7, accurate: 2, blast: 1, single-shot: true}
rocket-launcher: {name: Rocket launcher, dice: YBBG, ammo: 1, accurate: 3, blast: 1, deadly: 2, single-shot: true}
