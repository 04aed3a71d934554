# Ordnance bands read greatest range/to-hit/penetration. carried: a support weapon.
# depletion: a guided missile's depletion number.
l7a2: {name: L7A2, side: british, carried: true, firepower: 2, range: 10, marks: {side: printed, carried: printed, firepower: printed}}
mg: {name: MG, side: argentine, carried: true, firepower: 2, range: 9}
heat-launcher: {name: HEAT launcher, carried: true, explosive: 2, heat: true, short: 1/8/5, medium: 3/7/5, long: 5/5/5}
blowpipe: {name: Blowpipe, carried: true, anti-air: true, short: 6/8/3, medium: 12/7/3, long: 20/6/3, marks: {carried: printed, anti_air: printed}}
milan: {name: Milan, explosive: 3, heat: true, depletion: 4, short: 2/6/9, medium: 20/9/9, long: 40/8/9, marks: {depletion: printed}}
scorpion: {name: 76 mm gun, explosive: 3, short: 7/9/4, medium: 14/7/4, long: 28/5/4}
scimitar: {name: 30 mm cannon, explosive: 2, short: 7/10/3, medium: 14/8/2, long: 28/6/1}
aml-90: {name: 90 mm gun, explosive: 3, heat: true, short: 7/9/6, medium: 14/7/6, long: 28/5/6}
guerrico: {name: 100 mm gun, explosive: 4, short: 7/8/5, medium: 14/7/5, long: 40/6/4}
