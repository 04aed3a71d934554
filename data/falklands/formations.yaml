# d8: squads, half-squads, heroes and leaders attack with a d8. sniper-d8: the sniper rolls d8 + d6.
para: {name: Para, side: british, d8: true, sniper-d8: true, resilient: true, mark: printed}
royal-marine: {name: Royal Marine, side: british, d8: true, resilient: true, mark: printed}
gurkha: {name: Gurkha, side: british, mark: printed}
army: {name: Army, side: argentine, mark: printed}
marine: {name: Marine, side: argentine, mark: printed}
commando: {name: Commando, side: argentine, mark: printed}
