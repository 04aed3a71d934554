headhunter: {name: Headhunter, text: Destroy one of their heaviest HE-Vs}
breakthrough: {name: Breakthrough, text: End a game with an HE-V in their zone}
preservation: {name: Preservation, text: Play a game to its end without losing an HE-V}
close-quarters: {name: Close Quarters, text: Destroy an HE-V with a Smash}
combined-arms: {name: Combined Arms, text: "Kill an HE-V by support unit, strike or mine"}
ground-taken: {name: Ground Taken, text: End a game with more tons at the centre}
