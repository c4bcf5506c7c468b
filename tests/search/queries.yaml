# What a player might type, with the end of the address that answers it. Model-labelled.
# A list means that any of them will do.
first:
  get out of the way of blaster fire: "#normal-reaction"
  punch someone: "#melee-damage"
  move things with my mind: "#powers-telekinesis"
  do I get my force point back: "#force-points-back"
  does armor slow me down: "#armour-hinders"
  patch up my friend: "#medpac"
  talk my way past the guard: "#conning"
  everyone shoots at the same target: "#group-attack"
  blow up a door: "#demolitions"
  how much to raise blaster: "#raising-skills"
  character creation: ["d6/making/", "#starting-attributes"]
  templates: ["d6/templates/", "#table-templates"]
  failed jedi: "#templates-failed-jedi"
  trandoshan: "#species-trandoshan"
  advancement: "#raising-skills"
  raise an attribute: "#ceiling-roll"
  xp: "#awarding-points"
  hyperspace: "d6/hyperspace/"
  drowning: ["d6/effort/#drowning", "#effects-drowning"]
  pick a lock: "?skill=security&wild="
  haggle: "calculators/d6-bargain/"
  slice: "?skill=computer-programming-repair&wild="
  intimidate: "?skill=intimidation&wild="
  bribe: ["&task=bribes.official&wild=", "#bribing"]
  vault: "&task=locks.vault&wild="
  dodge: ["#reactions-dodge", "#normal-reaction"]
  cover: "d6/attacks/#cover"
  stun: ["#stun-setting", "d6/damage/#stunned"]
  damage: "#damage-roll"
  to hit: "#making-an-attack"
  gain the advantage: "#gain-the-advantage"
  bleeding out: "#death-roll"
  head shot: "#hit-locations-head"
  prone: ["#postures-prone", "#prone-and-crouching"]
  dogde: ["#reactions-dodge", "#normal-reaction"]
  medpack: "d6/healing/#medpac"
  stormtroper: "#characters-stormtrooper"
  initative: "d6/rounds/#initiative"
  incapacited: "d6/damage/#incapacitated"
  supression: "#suppression-fire"
  manuever: "snap-roll/manoeuvres/"
  silhoutte: ["#gunnery", "#table-gunnery-difficulty"]
  tie intercepter: ["#vehicles-tie-interceptor", "#craft-tie-interceptor"]
  too deadly: ["calculators/d6-encounter/", "calculators/snap-roll-encounter/"]
  shooting twice in one round: "#multiple-actions"
  hiding behind a wall: "d6/attacks/#cover"
  set blaster to stun: "#stun-setting"
  rolled a 1: "#wild-die"
  how far can i run: "d6/movement/#four-speeds"
  fix my ship: ["#repairing", "#damage-control"]
  ship out of hull points: "#past-the-hull"
  he is behind a crate: "d6/attacks/#cover"
  kick the door down: "#breaking-things"
  penalty for being hurt: "d6/damage/#wounded"
  my ship blew up: "#past-the-hull"
near:
  challenge rating: ["calculators/d6-encounter/", "calculators/snap-roll-encounter/"]
  headshot: "#hit-locations-head"
  KO: "#knockout"
  knock out: "#knockout"
  full dodge: "#full-reaction"
  dodging: "#normal-reaction"
  how does dodge work: ["#reactions-dodge", "#normal-reaction"]
  parry: "#normal-reaction"
  brawling parry: "#reactions-brawling-parry"
  armor: ["#table-armour", "#resisting"]
  stormtrooper armor: "#armour-stormtrooper"
  storm trooper: "#characters-stormtrooper"
  stormtrooper strength: "#characters-stormtrooper"
  soak: ["#damage-roll", "#resisting"]
  wild die: "#wild-die"
  wild dice: "#wild-die"
  exploding: "#wild-die"
  fumble: "#wild-die"
  death roll: "#death-roll"
  dying: "#death-roll"
  wound: "d6/damage/#wounded"
  wound penalty: "d6/damage/#wounded"
  wound levels: "d6/damage/"
  mortal wound: "d6/damage/#mortally-wounded"
  damage chart: "#table-damage-chart"
  damage table: "#table-damage-chart"
  stun damage: "#stun-setting"
  set to stun: "#stun-setting"
  unarmed damage: "#melee-damage"
  character points: "#character-points"
  cp: "#character-points"
  force point: "#force-points"
  the Force: "d6/force/#the-force"
  telekinesis: "#powers-telekinesis"
  jedi mind trick: "#powers-affect-mind"
  dark side points: "#dark-side-points"
  MAP: "#multiple-actions"
  multiple actions: "#multiple-actions"
  multi action penalty: "#multiple-actions"
  pips: "#die-codes"
  opposed: "#opposed-rolls"
  difficulty numbers: "#table-difficulties"
  moderate: "#difficulties-moderate"
  range: "#weapon-range"
  point blank: ["#ranges-point-blank", "#weapon-range"]
  long range: "#ranges-long"
  heavy blaster pistol: "#ranged-weapons-heavy-blaster-pistol"
  blaster rifle damage: "#ranged-weapons-blaster-rifle"
  holdout: "#ranged-weapons-hold-out-blaster"
  vibroaxe: "#melee-weapons-vibro-ax"
  light saber: "#melee-weapons-lightsaber"
  lightsabre damage: "#melee-weapons-lightsaber"
  eweb: "#ranged-weapons-e-web"
  bowc: "#ranged-weapons-bowcaster"
  nerve punch: "#techniques-nerve-punch"
  grapple: ["#techniques-hold", "#escape"]
  trip: "#techniques-foot-sweep"
  martial arts: ["d6/martial-arts/", "#learning-techniques"]
  called shot: "#called-shot"
  d6 aim: "d6/aiming/#aiming"
  quickdraw: "#quick-draw"
  dual wield: "#multiple-weapons"
  two weapons: "#multiple-weapons"
  reload: "#ready-a-weapon"
  covering fire: "#suppression-fire"
  cover bonus: "d6/attacks/#cover"
  d6 damage: "#damage-roll"
  rhand climb: "#feats-stone-wall"
  xwing hull: ["#vehicles-x-wing", "#craft-x-wing"]
  how many actions: "#multiple-actions"
  half cover: "#cover-half"
  darkness: ["#cover-darkness", "d6/attacks/#cover"]
  smoke: ["#cover-light-smoke", "d6/attacks/#cover"]
  zero g: "#circumstances-no-gravity"
  from behind: ["#circumstances-target-blinded", "#attack-modifiers"]
  crouch: ["#prone-and-crouching", "#postures-crouched"]
  combined fire: "#group-attack"
  blast door: ["#barriers-blast-door", "#objects-blast-door"]
  explosives: "#demolitions"
  should I dodge: "calculators/d6-reaction/"
  will I make it: "calculators/d6-roll/"
  dice roller: "calculators/d6-roll/"
  xwing: ["#vehicles-x-wing", "#craft-x-wing"]
  x wing hull: ["#vehicles-x-wing", "#craft-x-wing"]
  a-wing: ["#vehicles-a-wing", "#craft-a-wing"]
  at-at: ["#vehicles-at-at", "#craft-at-at"]
  atst: ["#vehicles-at-st", "#craft-at-st"]
  tie fighter: ["#vehicles-tie-fighter", "#craft-tie-fighter"]
  falcon: "#vehicles-yt-1300"
  snowspeeder: ["#vehicles-t-47", "#craft-snowspeeder"]
  proton torpedo: "#weapons-torpedoes"
  snap roll: ["#snap-roll", "snap-roll/"]
  barrel roll: "#barrel-roll"
  flight suit: "#flight-suit"
  evasive manoeuvres: "#evasive-maneuvers"
  gta: "#gain-the-advantage"
  linked: "#linked"
  ion: "#ion"
  system strain: "#thresholds"
  hull trauma: "#vehicle-damage"
  minions: "#minion-groups"
  crit: "#critical-hit"
  critical hit: ["#critical-hit", "snap-roll/critical-hits/"]
  triumph: "#triumph-and-despair"
  yellow die: "#dice-proficiency"
  setback: "#dice-setback"
  upgrade: "#upgrades"
  dogfight: ["calculators/dogfight/", "snap-roll/fight/"]
  rhand sneak: "#being-spotted"
  sneak: "#skills-sneak"
  stealth: "#being-spotted"
  climb: "?skill=climbing-jumping&wild="
  tightrope: "#feats-tightrope"
  grappling hook: "#feats-grappling-hook"
  base odds: "#chance"
  skill level: "#skill-levels"
  combat speed: "#note-2"
  cheat sheet: "d6/screen/"
  backup: ["saved/", "saved/#backup"]
  initiative: "d6/rounds/#initiative"
  who goes first: "d6/rounds/#initiative"
  healing: "d6/healing/"
  first aid: "d6/healing/#first-aid"
  scale: ["d6/scale/", "d6/scale/#scale"]
  grenades: ["d6/grenades/", "#throwing-a-grenade"]
  d6 chases: ["d6/movement/#chases", "d6/movement/"]
  asteroid chase: ["snap-roll/chases/#chase-difficulty", "calculators/snap-roll-chase/"]
  high g: "#talents-high-g-training"
  skilled jockey: "#talents-skilled-jockey"
  han solo: ["#pilots-han-solo", "snap-roll/pilots/#han-solo"]
  oggdude: "#imported-ships"
  ramming: "#ramming"
  tractor beam: ["#tractor-beams", "qualities/#tractor"]
  star destroyer: ["#craft-imperial-star-destroyer", "#craft-venator-star-destroyer"]
  spending Advantage: ["snap-roll/spending/", "#spending-results"]
  destiny point: "#destiny-points"
  stay on target: "#stay-on-target"
  corvette: ["#vehicles-cr90", "#vehicles-vigil"]
  falling damage: "#falling"
  rhand knockout: "rhand/coverage/#combat"
  rhand hit location: "rhand/coverage/#combat"
  ambush: "d6/rounds/#surprise"
  turn order: "d6/rounds/#initiative"
  free action: "#free-actions"
  how long is a round: "d6/rounds/#round"
  scope: "#stock-and-scope"
  rate of fire: "#rate-of-fire"
  ammo: "#ammunition"
  fire control: "d6/aiming/#fire-control"
  blast radius: "d6/grenades/#blast"
  scatter: "d6/grenades/#scatter"
  dodge a grenade: "#dodging-a-grenade"
  walker scale: "#scales-walker"
  bacta tank: "#bacta"
  stabilize: "d6/healing/#first-aid"
  natural healing: "d6/healing/#rest"
  medpac or rest: "calculators/d6-healing/"
  poison: ["#hazards-poison", "d6/other-harm/#hazards"]
  armor damage: "#damaged-armour"
  lightsaber combat: "d6/lightsabers/"
  deflect: "#parrying-bolts"
  suffocation: "d6/coverage/#drowning"
  granade: ["d6/grenades/", "#throwing-a-grenade"]
  fly through asteroids ffg: "snap-roll/combat/#hazards"
  rhand how do i roll: "rhand/actions/#chance"
  cross a narrow beam: "#feats-beam-2"
  dont have the skill can i still roll: "d6/using-skills/#untrained"
  everyone helps with the same roll: "#working-together"
  who goes first in rhand: "rhand/coverage/#combat"
  move my characters to a new phone: "saved/"
