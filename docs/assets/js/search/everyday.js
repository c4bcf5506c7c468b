// What players say, and the words that the rules have for it. A word that means one rule alone
// belongs in that rule's `keywords`.
import { stemOf } from "./words.js";

const SAYINGS = `
  ship spaceship: craft starship vehicle
  car speeder bike: vehicle craft
  gun pistol rifle laser: blaster weapon
  sword saber: lightsaber melee
  shoot fire blast: attack shoot gunnery
  stab slash swing: melee attack
  punch kick fist fistfight: brawling unarmed
  fix mend patch: repair mend heal
  hurt injure injury bleed: wounded injury damage
  cure treat bandage: heal medpac
  wall crate barrel barricade: cover
  bullet shell: ammunition
  die dead kill: death killed dying
  faint unconscious: incapacitated unconscious knockout
  duck avoid evade: dodge evasive
  block: parry
  run walk sprint: move movement
  fly drive steer: piloting move
  flee escape outrun: chase escape
  smash wreck bump: collision crash
  explode: destroyed blast
  see notice spot look: spotted search perception
  quiet stealth creep: sneak
  lie bluff fool trick: con
  convince charm: persuasion persuading
  scare threaten: intimidation
  buy sell cheap discount: bargain haggling price
  hack: computer slice
  steal: pickpocket
  grab wrestle tackle: grapple hold
  carry: lifting
  leap: jumping
  hard tough: difficulty
  far: range distance
  big small huge size: scale silhouette
  fast: speed
  4d: dice code
  twice two double three again: several multiple
  turn: round
  round: turn
  create build: making creation
  improve increase better: raising improving
  health hp: wound hull
  enemy opponent npc: character adversary
  help: assist
  dark night: darkness
  smoke fog: cover
  friend buddy teammate: ally character
  cost price: cost credits
  penalty minus: penalty lose
  bomb detonator: grenade explosive
  hyperdrive lightspeed: hyperspace jump
  crit: critical
  unlock: lock
  revive: wake stabilise
  money cash: credits purse price
  odds chance probability likely: odds chance roll
  scanner radar scan: sensors scan
  comms comlink radio: communications jamming
  trooper stormtrooper guard thug baddie: enemy opponent character
  cop police officer customs: official law
  wookiee ewok twilek rodian: species
  dex: dexterity
  str: strength
  xp exp: experience points
  cp: character points
  fp: force points
  dsp: dark points
  gm dm referee: gamemaster
  pc: character player
  ko: knockout
  begin start: begin start
  sleep nap: rest
  doctor medic nurse: medicine
  fail botch flub fumble miss: fail failure miss
  succeed pass beat: success succeed
  wreck ruin break destroy: damaged destroyed broken
  mod tweak customise: modify improve
  upgrade: improve upgrade
  specialise specialize speciality specialty: specialisation
  quick quickly rush hurry: rushing hasty quick
  slow slowly: slow penalty
  hidden conceal: hide
  sneaky stealthy unseen: sneak
  notice detect find: search finding sensors
  chuck toss hurl lob: throw
  shove push: knockdown push
  choke strangle: hold choke
  knife axe club spear blade: melee weapon
  torpedo rocket: missile torpedo
  turret cannon: gunnery weapon
  fighter freighter starfighter: craft starship vehicle
  walker tank: walker vehicle
  engine: drives engine
  deflector: shields
  asteroid rock debris: hazards terrain asteroid
  roof cliff ledge height: falling
  burn flame: fire flame
  water river lake: swimming drowning
  door gate hatch: door lock
  terminal console: computer
  learn study: learning training
  teach mentor: teacher
  max maximum cap limit: maximum most limit
  each every per: each
  bunch lots crowd squad: group several
  everyone everybody: group together party
  both: two multiple
  extra additional another more: extra second
  reduce lower less: reduce cut lower
  stop prevent: stop cut
  pay spend: cost spend
  vs versus against: against versus
  phone tablet device: phone backup
  yellow green purple red blue black: dice pool
  horse mount: horse riding
  wagon cart: vehicle
  swerve weave: dodge evasive
  tiny little: small
  fake forge counterfeit: forgery
  whole entire: full
  exhausted tired: tiring fatigue
  mechanic engineer: repair mechanics
`;

/** @type {Map<string, string[]>} */
const MEANINGS = new Map();
for (const line of SAYINGS.trim().split("\n")) {
  const [said, meant] = line.split(":").map((words) => words.trim().split(" ").map(stemOf));
  for (const stem of said) MEANINGS.set(stem, [...(MEANINGS.get(stem) ?? []), ...meant]);
}

/**
 * The stems of what a word may stand for. Every die code is read as 4D is.
 * @param {string} word
 */
export const meaningsOf = (word) => MEANINGS.get(/^\d+d6?$/.test(word) ? "4d" : stemOf(word)) ?? [];
