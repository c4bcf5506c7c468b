source: reup
status: stated
calculator: d6-martial-arts
rows:
  - id: nareel-created
    name: Nareel Dre'lara
    story: >-
      Nareel's martial arts starts from {base}, and she is created with {skill}. She picks
      {techniques_allowed} techniques.
    inputs: {base: 3D+2, skill: 5D+2}
    expect: {techniques_allowed: 2}
  - id: nareel-improves
    name: Nareel gains a pip
    story: At {skill} she still has {techniques_allowed} techniques, since that is not a whole die more.
    inputs: {base: 3D+2, skill: 6D}
    expect: {techniques_allowed: 2}
  - id: nareel-learns
    name: Nareel learns another
    story: At {skill} she has {techniques_allowed} techniques.
    inputs: {base: 3D+2, skill: 6D+2}
    expect: {techniques_allowed: 3}
