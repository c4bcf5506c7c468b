# The manual's page on the Force describes the keys.
source: reup-transcribed
status: recovered
rows:
  - id: accelerate-anothers-healing
    name: Accelerate another's healing
    page: 168
    rolls:
      - {skill: control, band: very-easy, relationship: added}
      - {skill: alter, band: very-easy}
    requires: [control-anothers-pain, control-pain]
    time: 1 minute
    on: other
    effect: >-
      Someone whom you touch makes two natural healing rolls, 12 hours apart, and adds 2 to each.
    rulings:
      - >-
        The book refers you to accelerate healing, so we keep its bonus and its limit of one try a
        day.
    keywords: [heal with the Force]
  - id: control-anothers-disease
    name: Control another's disease
    page: 168
    rolls:
      - {skill: control, band: very-easy, relationship: added}
      - skill: alter
        cases:
          - {id: cold, name: A cold or the like, band: very-easy}
          - {id: bad-flu-high, name: Bad flu or a high fever, band: easy}
          - {id: gangrene, name: Gangrene or the like, band: moderate}
          - {id: disease-that-can, name: A disease that can kill, band: difficult}
          - {id: chronic-disease-whole, name: A chronic disease of the whole body, band: very-difficult}
          - {id: disease-that-kills, name: A disease that kills quickly, band: heroic}
    requires: [accelerate-healing, control-disease]
    time: 30 minutes
    on: other
    effect: >-
      You drive a disease out of someone whom you touch. A serious one needs several treatments over
      some weeks.
  - id: control-anothers-pain
    name: Control another's pain
    page: 168
    rolls:
      - {skill: control, band: very-easy, relationship: added}
      - skill: alter
        cases:
          - {id: wounded, name: Wounded, band: easy, usual_for: [wounded, wounded_twice]}
          - {id: incapacitated, name: Incapacitated, band: moderate, usual_for: [incapacitated]}
          - {id: mortally-wounded, name: Mortally wounded, band: difficult, usual_for: [mortally_wounded]}
    requires: [control-pain]
    lasts: kept-up
    on: other
    ignores: [penalties, unconsciousness]
    waits: yes
    effect: >-
      Starting next round, someone whom you touch ignores their stuns and wounds, as with control
      pain.
    rulings:
      - >-
        The book doesn't say that you can keep it up. We allow it, as it would otherwise end before
        it did anything. A patient who is only stunned counts as wounded.
  - id: control-breathing
    name: Control breathing
    page: 168
    rolls:
      - {skill: control, band: moderate}
      - {skill: alter, band: very-difficult}
    requires: [concentration, hibernation-trance, telekinesis]
    lasts: kept-up
    outlasts: [healthy, stunned, wounded, wounded_twice]
    effect: >-
      You can breathe without a mask, even under water, but not in a vacuum. It stays up when you
      are stunned or wounded, and drops if you are incapacitated.
  - id: detoxify-anothers-poison
    name: Detoxify another's poison
    page: 168
    rolls:
      - {skill: control, band: very-easy, relationship: added}
      - skill: alter
        cases:
          - {id: alcohol, name: Alcohol or the like, band: very-easy}
          - {id: weak-poison, name: A weak poison, band: easy}
          - {id: ordinary-poison, name: An ordinary poison, band: moderate}
          - {id: strong-poison, name: A strong poison, band: difficult}
          - {id: nerve-poison, name: A nerve poison, band: very-difficult}
          - {id: nerve-poison-2, name: "A nerve poison, at its worst", band: heroic}
    requires:
      [accelerate-anothers-healing, accelerate-healing, control-anothers-pain, control-pain,
       detoxify-poison]
    time: 5 minutes
    on: other
    also: [Detoxify poison in another]
    effect: >-
      You draw a poison out of someone, and it can't harm them while you keep touching them. If you
      fail, or let go too soon, they are wounded.
  - id: feed-on-dark-side
    name: Feed on dark side
    page: 168
    rolls:
      - {skill: control, band: moderate}
      - {skill: alter, band: moderate}
    requires: [sense-force]
    lasts: kept-up
    kept_up_if: you make a Very Easy control roll every round
    dark_side_points: 1
    dark_side_if: it brings you any Force Points in a round
    effect: >-
      Whenever a Force-sensitive follower of the light earns a Dark Side Point near you, you gain a
      Force Point, which fades after 5 minutes. If several do so in one round, you gain one for
      each.
  - id: force-jump
    name: Force jump
    called: Force jump
    page: 169
    rolls:
      - {skill: control, band: easy}
      - {skill: alter, band: easy}
    requires: [enhance-attribute, telekinesis]
    lasts: rounds
    bonuses:
      - {using: [climbing/jumping]}
    lists:
      - name: Difficulty of the jump
        lines:
          Up to 1 m: Very Easy
          Up to 2 m: Easy
          Up to 4 m: Moderate
          Up to 8 m: Difficult
          Up to 15 m: Very Difficult
          Up to 20 m: Heroic
    margin_of: control
    margins:
      - {span: 0, says: No extra dice}
      - {span: 1-3, dice: 1}
      - {span: 4-8, dice: 2}
      - {span: 9-15, dice: 3}
      - {span: 16-25, dice: 4}
      - {span: 26-37, dice: 5}
      - {span: 38 up, dice: 6}
    effect: >-
      You leap, rolling climbing/jumping as a third action against the height below. Your control
      roll gives it extra dice. If either Force roll fails, you make an ordinary jump, which is
      still your third action. If the jump fails, you fall short, take falling damage, or both.
    notes:
      - >-
        Add 5 for every 5 m above 20 m, and 1 for each metre across. A jump straight down is one
        band easier.
    rulings:
      - >-
        If you only equal the control difficulty, you use the heights but gain no dice. The book has
        1 m in two rows, and we use the easier.
    keywords: [leap with the Force, super jump]
  - id: force-lightning
    name: Force lightning
    called: Force lightning
    page: 169
    rolls:
      - {skill: control, band: difficult, proximity: yes}
      - {skill: alter, against: [control, perception]}
    dark_side_points: 1
    on: other
    harm: {by: skill, every: 2, damage_type: energy, bare: yes, absorbed: yes}
    effect: >-
      Lightning leaps from your hands to someone whom you can see. It does 1D of damage for every
      full 2D of your alter, and ignores armour. Absorb/dissipate energy can stop it.
    rulings:
      - >-
        The target resists the damage with Strength, as the book names nothing else. They can't
        dodge, as it mentions no dodge.
  - id: inflict-pain
    name: Inflict pain
    page: 169
    rolls:
      - {skill: control, band: very-easy, proximity: yes}
      - {skill: alter, against: [control, perception, willpower], proximity: yes}
    requires: [control-pain, life-sense]
    dark_side_points: 1
    on: other
    lasts: rounds
    rounds: 2
    stops: yes
    harm: {by: margin, stun: yes}
    effect: >-
      You fill someone with agony. Take their roll from your alter total, and read what is left as
      stun damage. If it has any effect, they can't act for the rest of this round or in the next.
    rulings:
      - >-
        One pair of rolls decides both whether it works and the damage, as with injure/kill. So
        distance lessens the damage, and the target may use willpower. Some tables roll again for
        the damage.
  - id: place-another-in-hibernation-trance
    name: Place another in hibernation trance
    page: 170
    rolls:
      - {skill: control, band: very-easy, relationship: added}
      - skill: alter
        band: difficult
        extras:
          - {id: waking-them, name: You are waking them, add: 10}
    requires: [hibernation-trance]
    time: 5 minutes
    effect: >-
      You touch a willing person and put them into a hibernation trance, or bring them out of one.
  - id: redirect-energy
    name: Redirect energy
    page: 170
    rolls:
      - {skill: control, band: difficult}
      - {skill: alter, band: very-difficult, against: [dodge], against_if: they dodge, combine: replace}
    requires: [absorb-dissipate-energy]
    dark_side_if: it hits a thinking being other than the one who attacked you
    on: other
    harm: {by: given, damage_type: energy, bare: yes}
    effect: >-
      When you have absorbed a Force attack such as lightning, you hold it with control and throw it
      with alter. If the alter roll misses, it scatters like a grenade, unless it was dodged.
    notes:
      - >-
        The book doesn't say where the energy goes if your control roll fails.
    rulings:
      - >-
        It does the damage of the attack that you absorbed, as a parried bolt does. A dodge takes
        the place of the difficulty, as it would against a shot.
  - id: remove-anothers-fatigue
    name: Remove another's fatigue
    page: 170
    rolls:
      - {skill: control, band: easy}
      - {skill: alter, band: moderate, relationship: added}
    requires:
      [accelerate-anothers-healing, accelerate-healing, control-anothers-pain, control-pain,
       remove-fatigue]
    effect: >-
      You touch someone who has failed a stamina roll, and they lose its penalty. It can't prevent
      tiredness beforehand.
  - id: return-another-to-consciousness
    name: Return another to consciousness
    page: 170
    rolls:
      - {skill: control, band: easy, relationship: added}
      - skill: alter
        cases:
          - {id: incapacitated, name: Incapacitated, band: easy, usual_for: [incapacitated]}
          - {id: mortally-wounded, name: Mortally wounded, band: difficult, usual_for: [mortally_wounded]}
    requires: [control-pain, remain-conscious]
    on: other
    lasts: action
    ignores: [unconsciousness]
    effect: >-
      You wake someone by touch. As with remain conscious, they have one action and then pass out
      again, unless something keeps them up.
    rulings:
      - >-
        The book has no difficulty for a patient knocked out by stuns. We use Easy, its lowest.
  - id: transfer-force
    name: Transfer Force
    page: 170
    rolls:
      - {skill: control, band: easy, relationship: added}
      - {skill: alter, band: moderate}
    requires: [control-anothers-pain, control-pain]
    time: 1 minute
    on: other
    heals: stabilises
    force_points: 1
    effect: >-
      You touch a willing person who is mortally wounded, and they sleep for up to 6 weeks. They
      don't heal, but won't die unless they are hurt again. It takes a Force Point, which always
      comes back, as the deed is heroic.
    rulings:
      - >-
        The Force Point doubles nothing. The patient goes on making death rolls during the minute
        that it takes.
