# `dice` are added to the attack's difficulty.
source: reup-transcribed
status: recovered
rows:
  - {id: low-gravity, name: Low gravity, kind: gravity, dice: -1}
  - {id: no-gravity, name: No gravity, kind: gravity, dice: -2, keywords: [zero-g, weightless]}
  - {id: heavy-gravity, name: Heavy gravity, kind: gravity, dice: 3}
  - {id: attacker-blinded, name: Attacker blinded, kind: sight, dice: 4, keywords: [blind]}
  - {id: target-blinded, name: Target blinded or attacked from behind, kind: sight, dice: -4, keywords: [backstab, flanking, rear]}
