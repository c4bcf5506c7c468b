# Expected answers, worked out with icepool from the rules.
- name: A freighter at high speed in thick asteroids
  inputs: {craft: yt-1300, skill: 6D, terrain: difficult, speed: high}
  figures: {needed: 25, success: 0.531385844542, collision: 0.011964639537, distance: 6.838957237845,
    harmed: 0.001365034523}
- name: On foot, with another action, and manoeuvrability ignored
  inputs: {mode: foot, skill: 4D, manoeuvrability: 3D, terrain: difficult, speed: cruising, other_actions: '1'}
  figures: {success: 0.068930041152, collision: 0.162037037037, distance: 5.447530864198}
- name: A stunt at a speed that needs no roll
  inputs: {skill: 4D, terrain: easy, speed: cruising, stunt: '6'}
  figures: {needed: 14, success: 0.578832304527}
- name: A ram at a target that dodges
  inputs: {skill: 6D, manoeuvrability: 2D, terrain: moderate, speed: high, ram: 'yes', target_dodge: 6D}
  figures: {success: 0.997174354138, rams: 0.590429035169}
- name: One lost Move bars all-out
  inputs: {speed: all-out, moves_lost: '1'}
  refused: speed
- name: Nothing else at all-out
  inputs: {speed: all-out, ram: 'yes'}
  refused: speed
