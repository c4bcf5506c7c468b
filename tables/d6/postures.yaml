# Dice added to the difficulty of hitting the target: `near` up to short range, `far` beyond it.
source: reup
status: stated
rows:
  - {id: standing, name: Standing, near: 0, far: 0}
  - {id: crouched, name: Crouched, near: 1, far: 1, keywords: [kneeling, ducking]}
  - {id: crouched-moving, name: Crouched and moving, near: 2, far: 2}
  - {id: prone, name: Prone, near: -2, far: 2, keywords: [lying down, knocked down]}
