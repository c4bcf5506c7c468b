# The book gives no dice for the attackers, so they roll a stormtrooper's listed blaster code.
source: reup
status: stated
calculator: d6-reaction
rows:
  - id: thannik-dodges
    name: Thannik dodges
    story: >-
      A shot at Thannik from short range needs {none.difficulty.1}. He dodges and rolls {skill}, so
      every shot at him this round needs {normal.difficulty.1}. A punch is another type of attack.
      It still needs only {normal.difficulty.2}, unless he also makes a brawling parry.
    inputs: {skill: 27, attacks: "4D@8,3D@5@unarmed"}
    expect: {normal.difficulty.1: 27, normal.difficulty.2: 5}
  - id: thannik-dodges-badly
    name: A dodge that helps the enemy
    story: >-
      Three stormtroopers need {none.difficulty.1}, {none.difficulty.2} and {none.difficulty.3} to
      hit Thannik. He dodges and rolls {skill}. Now all three need {normal.difficulty.3}, which is
      good news for the third.
    inputs: {skill: 14, attacks: "4D@6,4D@8,4D@17"}
    expect: {normal.difficulty.1: 14, normal.difficulty.2: 14, normal.difficulty.3: 14}
  - id: thannik-full-dodge
    name: Thannik's full dodge
    story: >-
      Two troopers at medium range need {none.difficulty.1}, and one at short range needs
      {none.difficulty.3}. Thannik spends the round on a full dodge and rolls {skill}, so they need
      {full.difficulty.1}, {full.difficulty.2} and {full.difficulty.3}. Then a thug swings a
      vibro-ax. Thannik may not parry, and its difficulty stays at {full.difficulty.4}.
    inputs: {skill: 27, attacks: "4D@13,4D@13,4D@8,4D@12@armed"}
    expect: {full.difficulty.1: 40, full.difficulty.2: 40, full.difficulty.3: 35, full.difficulty.4: 12}
