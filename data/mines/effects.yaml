# A total above the last row has no effect.
gory-death: {name: Gory Death, up-to: 1, destroys-zombie: true, marks: {name: printed}}
killed: {name: KIA, up-to: 5, destroys-zombie: true, marks: {name: reconstructed}}
heavy-wound: {name: Heavy Wound, up-to: 8, marks: {name: reconstructed}}
light-wound: {name: Light Wound, up-to: 12, marks: {name: reconstructed}}
suppressed: {name: Suppressed, up-to: 15, marks: {name: reconstructed}}
morale-check: {name: Morale check, up-to: 18, marks: {name: reconstructed}}
