system: hollywood-campaign
title: The Howling Commandos
summary: Three linked missions, from a crashed plane to the Red Skull's laboratory.
briefing: >-
  Casualties, Fame and Fortune are restored between missions. Only the map and the diary carry over.
  Whoever wins the last mission wins the campaign.
sides:
  - {id: allies, name: Allies}
  - {id: axis, name: Axis}
missions:
  - scenario: stolen-artefact
    title: The Stolen Artefact
    spoils: true
    story: A plane has come down beside a village, and with it Dr Erskine's notes on the Super Soldier Serum.
    joining: Captain America, Hellboy, five commandos and two spies; the Baron, a Sergeant and ten Agents
  - scenario: secret-base
    title: Break into the Secret Base
    story: >-
      The trail leads to a Hydra compound with a hidden way in. The map would quieten the Allies' approach,
      or put the Axis on its guard.
    joining: Anastacia, Daria and ten GIs; the Red Skull
  - scenario: inside-the-base
    title: In the Secret Base
    story: >-
      Underground, the Red Skull is finishing Experiment 239. If he has the diary, it is already on its feet.
    joining: Two Werebears; Hydra Heavy Agents and Experiment 239
