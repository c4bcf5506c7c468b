# The manual's page on the Force describes the keys.
source: reup-transcribed
status: recovered
rows:
  - id: absorb-dissipate-energy
    name: Absorb/dissipate energy
    page: 155
    rolls:
      - skill: control
        cases:
          - {id: sunburn, name: Sunburn, band: very-easy}
          - {id: intense-sunlight, name: Intense sunlight, band: easy}
          - {id: blaster-bolt-force, name: "A blaster bolt, Force lightning or a solar wind", band: moderate}
          - {id: speeder-scale-damage, name: Speeder-scale damage or a radiation storm, band: difficult}
          - {id: walker-scale-damage, name: Walker-scale damage, band: difficult, add: 30}
          - {id: starfighter-scale-damage, name: Starfighter-scale damage, band: difficult, add: 40}
        extras:
          - {id: shield-area, name: You shield an area, add: 20}
    lasts: kept-up
    kept_up_if: the energy is steady, which bolts and lightning never are
    absorbs: blaster-bolt-force
    lists:
      - name: Energy damage to those whom you shield
        lines:
          Within 1 m: −4D
          Within 2 m: −3D
          Within 3 m: −2D
          Within 4 m: −1D
    also: [Absorb energy]
    effect: >-
      You soak up energy and take no harm from it. If you fail, you take all of its damage. Against
      a blaster bolt or Force lightning it is a reaction, like a dodge, and the attacker must roll
      your control total to hit you.
    notes:
      - >-
        The book gives no difficulty for capital scale or above.
    rulings:
      - >-
        The book's rule compares your total with the attack roll, but its example compares it with
        the damage. We follow the rule. Your total must still reach the difficulty, or the attack
        goes ahead as usual. The attack roll of lightning is its alter total.
      - >-
        The additions for walker and starfighter scale go on top of Difficult, which is the band for
        the scale below them.
    keywords: [absorb a blaster bolt]
  - id: accelerate-healing
    name: Accelerate healing
    page: 155
    rolls:
      - skill: control
        cases:
          - {id: wounded, name: Wounded, band: easy, usual_for: [wounded, wounded_twice]}
          - {id: incapacitated, name: Incapacitated, band: moderate, usual_for: [incapacitated]}
          - {id: mortally-wounded, name: Mortally wounded, band: difficult, usual_for: [mortally_wounded]}
    time: 1 minute
    effect: >-
      You make two natural healing rolls, 12 hours apart, without resting first. Add 2 to each. You
      may try once a day.
    keywords: [Force healing]
  - id: burst-of-speed
    name: Burst of speed
    page: 156
    rolls:
      - {skill: control, band: moderate}
    requires: [enhance-attribute]
    lasts: rounds
    prolonged: yes
    margin_of: control
    margins:
      - {span: 0-8, move: 5, rounds: 4}
      - {span: 9-20, move: 10, rounds: 3}
      - {span: 21 up, move: 15, rounds: 2}
    effect: >-
      You run faster for a few rounds. The more you succeed by, the faster you are and the sooner it
      ends.
    keywords: [Force speed, run with the Force]
  - id: concentration
    name: Concentration
    page: 156
    rolls:
      - skill: control
        cases:
          - {id: calm, name: You are calm, band: easy}
          - {id: feel-fear-anger, name: "You feel fear, anger or the like", band: difficult}
          - {id: acting-on-those, name: You are acting on those feelings, band: very-difficult}
    lasts: rounds
    bonuses:
      - {to: [task, shot, melee], dice: 4, most_actions: 2, multiplied_last: yes}
    effect: >-
      Add 4D to one other action in this round. You lose the bonus if you do anything else, even
      dodge. You may also spend a Force Point or Character Points on that action.
    rulings:
      - >-
        A Force Point doubles this action last, after the bonus and the penalty, as in the book's
        example. Everywhere else we double first.
      - >-
        A power that you are keeping up counts as doing something else, since its skills are in use.
    keywords: [trust my feelings, focus]
  - id: contort-escape
    name: Contort/escape
    page: 156
    rolls:
      - skill: control
        cases:
          - {id: loose-ropes, name: Loose ropes, band: very-easy}
          - {id: wrist-binders, name: Wrist binders, band: easy}
          - {id: strong-restraints, name: Strong restraints, band: moderate}
          - {id: maximum-security, name: Maximum security, band: difficult}
          - {id: maximum-security-2, name: "Maximum security, and worse than most", band: very-difficult}
          - {id: maximum-security-3, name: "Maximum security, at its worst", band: heroic}
    requires: [concentration, control-pain, enhance-attribute]
    effect: >-
      You bend and squeeze your body until it slips out of its bonds.
  - id: control-disease
    name: Control disease
    page: 156
    rolls:
      - skill: control
        cases:
          - {id: cold, name: A cold or the like, band: very-easy}
          - {id: bad-flu-high, name: Bad flu or a high fever, band: easy}
          - {id: gangrene, name: Gangrene or the like, band: moderate}
          - {id: disease-that-can, name: A disease that can kill, band: difficult}
          - {id: chronic-disease-whole, name: A chronic disease of the whole body, band: very-difficult}
          - {id: disease-that-kills, name: A disease that kills quickly, band: heroic}
    requires: [accelerate-healing]
    time: 30 minutes
    effect: >-
      You drive a disease out of your body. If it is chronic or could kill you, the gamemaster will
      ask for more rolls over weeks or months.
  - id: control-pain
    name: Control pain
    page: 156
    rolls:
      - skill: control
        cases:
          - {id: stunned-wounded, name: Stunned or wounded, band: very-easy, usual_for: [healthy, stunned, wounded, wounded_twice]}
          - {id: incapacitated, name: Incapacitated, band: easy, usual_for: [incapacitated]}
          - {id: mortally-wounded, name: Mortally wounded, band: difficult, usual_for: [mortally_wounded]}
    lasts: kept-up
    ignores: [penalties, unconsciousness]
    waits: yes
    effect: >-
      Starting next round, you lose no dice for stuns or wounds, and can act even while
      incapacitated or mortally wounded. You are not healed, so injuries still add up and a mortal
      wound can still kill you. After each new injury you must raise it again.
    rulings:
      - >-
        It costs a die to keep up, like any power of one skill, since the book makes no exception.
        So it is no help against a single wound.
      - >-
        If your injury would knock you out, you must use remain conscious first, as the book's
        example does.
    keywords: [ignore wounds]
  - id: detoxify-poison
    name: Detoxify poison
    page: 157
    rolls:
      - skill: control
        cases:
          - {id: alcohol, name: Alcohol or the like, band: very-easy}
          - {id: weak-poison, name: A weak poison, band: easy}
          - {id: ordinary-poison, name: An ordinary poison, band: moderate}
          - {id: strong-poison, name: A strong poison, band: difficult}
          - {id: nerve-poison, name: A nerve poison, band: very-difficult}
          - {id: nerve-poison-2, name: "A nerve poison, at its worst", band: heroic}
    time: 5 minutes
    effect: >-
      You clear a poison from your body before it harms you.
  - id: emptiness
    name: Emptiness
    page: 157
    rolls:
      - {skill: control, band: moderate}
    requires: [hibernation-trance]
    lasts: until-dropped
    only: light
    level: dark-side
    bonuses:
      - {using: [control, sense, alter], pips: 6}
      - {using: [control, sense, alter], pips: -1, per: level}
    effect: >-
      You sink into a trance, for as long as you say beforehand, and can't move. When you wake, your
      Force skill rolls gain 6 for that long again, less 1 for each Dark Side Point.
    notes:
      - >-
        During the trance, your control total is added to the sense difficulty of any power used on
        you, even a friendly one. If that power has no sense roll, it is added to the control
        difficulty. The book doesn't say what happens with alter alone.
      - >-
        To wake, make a Difficult control roll. You may try when your time is up, once an hour after
        that, and whenever you are wounded or worse. You grow hungry and thirsty as usual.
  - id: enhance-attribute
    name: Enhance attribute
    page: 157
    rolls:
      - {skill: control, band: moderate}
    lasts: rounds
    prolonged: yes
    chooses: attribute
    bonuses:
      - {to: [task, shot, melee, reaction, initiative, damage, resistance], own: yes}
    margin_of: control
    margins:
      - {span: 0-13, dice: 1, rounds: 3}
      - {span: 14-25, dice: 2, rounds: 2}
      - {span: 26 up, dice: 3, rounds: 1}
    effect: >-
      One attribute, with every skill under it, is higher for a few rounds. You can enhance only one
      at a time.
  - id: force-of-will
    name: Force of will
    called: Force of will
    page: 157
    rolls:
      - {skill: control, band: easy}
    lasts: kept-up
    protects: willpower
    effect: >-
      When a power attacks you directly, you roll willpower as well as your usual resistance, and
      the attacker must beat the two together. If only the willpower saved you, it loses a die. The
      power drops when your willpower has no dice left.
    notes:
      - >-
        It guards against such powers as injure/kill, inflict pain and telekinetic kill. It does
        nothing against lightning, storms or thrown objects.
      - >-
        An attacker who gets through rolls alter again for the damage, against your plain
        resistance.
      - >-
        A lost die of willpower returns after a day, or after an hour of emptiness or rage.
    rulings:
      - >-
        The book doesn't cover ties. We give them to the attacker, as in any opposed roll.
  - id: hibernation-trance
    name: Hibernation trance
    page: 158
    rolls:
      - {skill: control, band: difficult}
    lasts: kept-up
    effect: >-
      You slow your body until you seem dead, and wake at a time or signal that you choose
      beforehand. You can heal, but do nothing else. You need about a tenth of the air that a
      sleeper does.
    notes:
      - >-
        You die of thirst after a week in dry air or a month in damp air, unless you are on a drip.
        You starve after 3 months, or after a year on a sugar drip.
      - >-
        Anyone who uses sense or life detection can tell that you are alive.
    keywords: [play dead, suspended animation]
  - id: instinctive-astrogation-control
    name: Instinctive astrogation control
    page: 158
    rolls:
      - skill: control
        cases:
          - {id: very-easy-route, name: A Very Easy route, band: very-difficult}
          - {id: easy-route, name: An Easy route, band: very-difficult, add: 5}
          - {id: moderate-route, name: A Moderate route, band: very-difficult, add: 10}
          - {id: difficult-route, name: A Difficult route, band: very-difficult, add: 15}
          - {id: very-difficult-route, name: A Very Difficult route, band: very-difficult, add: 20}
          - {id: heroic-route, name: A Heroic route, band: very-difficult, add: 30}
    time: 1 minute
    effect: >-
      You calculate a hyperspace jump in your head. If you succeed, the astrogation roll is Very
      Easy. If you fail by 1 to 4 it is Very Difficult, and by more than that, Heroic. Rate the
      route as if you had a nav computer.
  - id: rage
    name: Rage
    page: 158
    rolls:
      - {skill: control, band: difficult}
    requires: [hibernation-trance]
    dark_side_points: 1
    lasts: until-dropped
    only: turned
    bonuses:
      - {using: [control, sense, alter], pips: 10}
    effect: >-
      You lie still in a trance of anger, for as long as you say beforehand. When you wake, your
      Force skill rolls gain 10 for that long again. After that you take 1D of damage for every 2
      hours of the trance.
    notes:
      - >-
        During the trance, your control total is added to the difficulty of hostile powers, and you
        resist damage with 1D less.
      - >-
        You must make a Difficult control roll every 4 hours to stay in it, and you grow hungry and
        thirsty twice as fast.
      - >-
        If a living thing touches you, a Moderate control roll wakes you. You then attack wildly
        until you make a Difficult one.
      - >-
        As you begin, you may watch for one person with life sense, on a Difficult sense roll plus
        relationship. When they come within 5 m, an Easy control roll wakes you.
      - >-
        If you use transfer life from this trance, your old body explodes. It does 1D within 3 m for
        every 3 points by which you made the rage roll.
  - id: reduce-injury
    name: Reduce injury
    page: 159
    rolls:
      - skill: control
        cases:
          - {id: incapacitated, name: Incapacitated, band: moderate, usual_for: [incapacitated]}
          - {id: mortally-wounded, name: Mortally wounded, band: difficult, usual_for: [mortally_wounded]}
          - {id: killed, name: Killed, band: very-difficult, usual_for: [killed]}
    requires: [control-pain]
    when_down: yes
    heals: reduces
    force_points: 1
    effect: >-
      A grave injury becomes a mere wound. You must use it in the round that you are hurt, or in the
      next. If it works you pay a Force Point, which may return if you were hurt in a heroic cause.
      A blow that would have killed you leaves a lasting injury, which the gamemaster chooses.
    rulings:
      - >-
        You may roll it while unconscious or dead, since it would be useless otherwise.
      - >-
        You need a Force Point to pay with, and it doubles nothing. The wound adds to any that you
        had before.
  - id: remain-conscious
    name: Remain conscious
    page: 159
    rolls:
      - skill: control
        cases:
          - {id: knocked-out-by, name: Knocked out by stuns, band: easy, usual_for: [healthy, stunned, wounded, wounded_twice]}
          - {id: incapacitated, name: Incapacitated, band: moderate, usual_for: [incapacitated]}
          - {id: mortally-wounded, name: Mortally wounded, band: difficult, usual_for: [mortally_wounded]}
    requires: [control-pain]
    when_down: yes
    lasts: action
    ignores: [unconsciousness]
    effect: >-
      When you would be knocked out, you stay awake but lose the rest of the round. Make this roll
      first thing in the next round, with no dodge or parry. If it works, you have one more action
      before you pass out. Most Jedi spend it on control pain, which keeps them up.
    rulings:
      - >-
        After stuns, the book's entry says Easy and its example says Moderate. We follow the entry.
    keywords: [stay awake with the Force]
  - id: remove-fatigue
    name: Remove fatigue
    page: 159
    rolls:
      - {skill: control, band: moderate}
    requires: [accelerate-healing, control-pain]
    lasts: kept-up
    effect: >-
      While this is up, you roll stamina only once a day, and tire only after two failures. You then
      lose 1D from every attribute and skill for 1D hours.
  - id: resist-stun
    name: Resist stun
    page: 159
    rolls:
      - {skill: control, band: moderate}
    time: 1 minute
    lasts: kept-up
    ignores: [stuns]
    effect: >-
      Raise this before you are hurt. Stuns then have no effect on you, though you still count them.
      A hit that would knock you out drops the power and only stuns you. It is no help against
      wounds.
    rulings:
      - >-
        One example in the book gives it a sense difficulty. We take that for a slip, as the same
        example calls it a control power.
  - id: short-term-memory-enhancement
    name: Short-term memory enhancement
    page: 160
    rolls:
      - {skill: control, band: difficult}
    requires: [hibernation-trance]
    margin_of: control
    margins:
      - {span: 0-8, says: You recall this episode}
      - {span: 9-20, says: You recall this episode and the last}
      - {span: 21 up, says: You recall this episode and the last two}
    effect: >-
      You go back over recent events in your mind, and notice what you missed. An episode is about
      one act of an adventure.
    rulings:
      - >-
        The book's table begins at 1. Since equalling the difficulty succeeds, we count 0 in the
        first row.
  - id: up-the-walls
    name: Up the walls
    page: 160
    rolls:
      - {skill: control, band: difficult}
    requires: [burst-of-speed, enhance-attribute]
    effect: >-
      For one move you can run on walls as if they were floor. You must also roll running, as a
      second action. Stepping on or off a wall uses 2 m of the move. If the running roll fails, or
      you stop on the wall, you fall and land prone.
