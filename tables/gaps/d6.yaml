game: d6
rows:
  - id: initiative
    name: Initiative
    instead: See the book for who goes first. We have only the quick draw.
    keywords: [turn order, who goes first, surprise, ambush]
  - id: healing
    name: Healing
    instead: See the book. We say only how first aid wakes or stabilises the injured.
    keywords: [heal, medpac, bacta, first aid, medicine, recovery]
  - id: scale
    name: Scale
    instead: See the book for fights between things of different scales. Our odds assume the same scale.
    keywords: [scales, speeder scale, walker scale, capital scale]
  - id: grenades
    name: Grenades
    instead: See the book for throwing, scatter and blast. We say only that a dodge answers them.
    keywords: [grenade, thermal detonator, blast radius, explosion]
  - id: other-harm
    name: Falls and other harm
    instead: See the book for falling, fire, poison and drowning. We have only damage from attacks.
    keywords: [falling damage, poison, drowning, suffocation]
  - id: chases
    name: Movement and chases
    instead: See the book's chapter Movement and Chases. We have only the vehicle dodge.
    keywords: [chase, running, terrain, driving]
  - id: space-combat
    name: Starship combat
    instead: See the book's chapter Space Travel and Combat. We have only the starship dodge.
    keywords: [space combat, hyperspace, astrogation, shields]
  - id: the-force
    name: The Force
    instead: See the book for Force skills and powers. We have only what a Force Point does to a roll.
    keywords: [Force powers, Jedi, dark side, telekinesis]
  - id: characters
    name: Creating and improving a character
    instead: See the book. We have only how martial arts techniques are earned.
    keywords: [character creation, advancement, templates, species]
