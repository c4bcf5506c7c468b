# `test` is what the roll must do:
#   attack   meet the difficulty, and get past any parry or dodge
#   alone    meet the difficulty
#   parry    meet the difficulty if there is one, and beat the opponent's attack
#   escape   match the holder's Strength
# `exceed` means that equalling the difficulty is not enough, and leaves you off balance.
# `does` is what the fight tracker applies, and `while_held` says whether someone held may use it.
# The wording shows `damage`, `knockout_margin` and `rounds` in braces.
source: reup
status: stated
test: attack
rows:
  - id: blindfighting
    name: Blindfighting
    band: very-difficult
    test: alone
    reaction: yes
    wording: You take no blindness penalties against someone within striking distance.
  - id: disarm
    name: Disarm
    does: disarm
    band: moderate
    wording: The target drops a weapon or other object.
    keywords: [take his weapon, knock the gun away]
  - id: elbow-smash
    name: Elbow Smash
    band: very-easy
    damage: STR+1D
    wording: It does {damage} damage.
  - id: flip
    name: Flip
    does: fell
    while_held: only
    band: moderate
    reaction: yes
    damage: 3D
    wording: Throw someone who grapples you from behind, for {damage} damage.
  - id: flying-kick
    name: Flying Kick
    band: difficult
    exceed: yes
    damage: STR+2D
    wording: Exceed the difficulty for {damage} damage. Otherwise you are off balance.
  - id: foot-sweep
    name: Foot Sweep
    does: sweep
    band: moderate
    wording: The target is prone until the round ends.
    keywords: [trip, sweep the legs, leg sweep]
  - id: head-butt
    name: Head-Butt
    while_held: also
    band: easy
    reaction: yes
    damage: STR+1D
    wording: It does {damage} damage, and works while you are bound or held.
    keywords: [headbutt]
  - id: hold
    name: Hold/Grapple
    band: moderate
    holds: yes
    wording: You take hold. Each round the target tries to beat your roll and get free.
    keywords: [grapple, grab, wrestle, headlock, chokehold, pin someone]
  - id: instant-knockdown
    name: Instant Knockdown
    does: fell
    band: moderate
    wording: The target falls, and either spends a round rising or takes multiple-action penalties.
  - id: instant-stand
    name: Instant Stand
    does: stand
    band: moderate
    test: alone
    wording: Rise after a trip or knockdown, with no multiple-action penalty.
    keywords: [kip up, spring to my feet]
  - id: instant-stun
    name: Instant Stun
    does: stun
    band: moderate
    wording: The target is stunned for one round.
  - id: instant-wound
    name: Instant Wound
    band: difficult
    always_wounds: yes
    wording: The target is wounded, and this adds up with other injuries.
  - id: multiple-strikes
    name: Multiple Strikes
    does: strike-again
    band: moderate
    damage: 3D
    wording: Make a second attack, for {damage} damage, with no multiple-action penalty.
    ruling: second-strike
  - id: nerve-punch
    name: Nerve Punch
    band: very-difficult
    rounds: 3D
    knockout_margin: 15
    wording: >-
      A limb of your choice is useless for {rounds} rounds, and drops what it holds. A margin of
      {knockout_margin} or more knocks the target out.
    ruling: nerve-punch-margin
    keywords: [neck pinch, pressure point]
  - id: power-block
    name: Power Block
    band: moderate
    test: parry
    reaction: yes
    damage: STR+1D
    wording: A successful parry does {damage} damage to the attacker.
    ruling: martial-blocks
  - id: reversal
    name: Reversal
    while_held: only
    test: escape
    reaction: yes
    wording: >-
      Only while held. Break the grip with the higher of Strength and martial arts, then hold the
      opponent or use another technique.
  - id: shoulder-throw
    name: Shoulder Throw
    does: fell
    band: moderate
    damage: 3D
    wording: Throw the target to the ground, for {damage} damage.
    keywords: [judo throw]
  - id: silent-strike
    name: Silent Strike
    does: take-out
    band: difficult
    test: alone
    may_be_barred: yes
    wording: >-
      First sneak to within arm's reach. Choose to kill or stun before you roll. Success takes the
      target out.
    ruling: silent-strike-unopposed
    keywords: [assassinate, takedown, take out a sentry quietly]
  - id: spinning-kick
    name: Spinning Kick
    band: moderate
    exceed: yes
    damage: STR+1D
    wording: Exceed the difficulty for {damage} damage. Otherwise you are off balance.
  - id: weapon-block
    name: Weapon Block
    test: parry
    against: [armed]
    wording: Block a melee attack bare-handed, rolling martial arts against melee combat.
    ruling: martial-blocks
