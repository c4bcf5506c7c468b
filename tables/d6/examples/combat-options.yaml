source: base-odds
status: ruling
reason: An example of our own.
rows:
  - id: caught-in-a-net
    name: Caught in a net
    calculator: d6-escape
    story: >-
      A net's damage comes to {holder}. With Strength {skill} you snap it {escape} of the time, and
      need {mean_tries} tries on average.
    inputs: {held_by: entangle, skill: 3D, holder: 14}
  - id: a-squad-fires
    name: A squad fires together
    calculator: d6-group-attack
    story: >-
      A sergeant with command {command} directs {people} troopers, against a difficulty of
      {difficulty}. The squad gets its whole bonus {full_bonus} of the time.
    inputs: {command: 4D, people: 4, difficulty: 10}
  - id: blowing-a-blast-door
    name: Blowing a blast door
    calculator: d6-breaking
    story: >-
      You set {cubes} cubes on a blast door with demolitions {skill}. You set them properly {set} of
      the time, and destroy the door {result.destroyed} of the time.
    inputs: {method: demolitions, object: blast-door, barrier: blast-door, cubes: 6, skill: 6D}
