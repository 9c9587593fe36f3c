import { folded } from '../text'

/** Each line is one artist: the deck's spelling, then the other names that they go by. */
const NAMES = [
  '2Pac|Tupac|Tupac Shakur|Makaveli|Pac',
  '2 Chainz|Two Chainz|Tity Boi',
  '50 Cent|Fifty Cent|Fiddy',
  'A Tribe Called Quest|ATCQ',
  'A$AP Ferg|Ferg',
  'André 3000|Three Stacks',
  'Big Pun|Big Punisher',
  'Birdman|Baby',
  'Black Eyed Peas|BEP',
  'Bone Thugs-N-Harmony|Bone Thugs|Bone Thugs and Harmony',
  'Boogie Down Productions|BDP',
  'Boosie Badazz|Lil Boosie',
  'Bow Wow|Lil Bow Wow',
  'CeeLo Green|Cee-Lo',
  'Childish Gambino|Donald Glover',
  'Common|Common Sense',
  'Diddy|Puff Daddy|P. Diddy|Puffy|Sean Combs',
  'DJ Jazzy Jeff & the Fresh Prince|Jazzy Jeff & the Fresh Prince',
  'Dr. Dre|Dre|Doctor Dre',
  'Drake|Drizzy',
  'Eminem|Slim Shady|Marshall Mathers',
  'Ghostface Killah|Ghostface',
  'Grandmaster Flash & the Furious Five|Grandmaster Flash & the Furious 5|Grandmaster Flash',
  'GZA|Genius',
  'Jay-Z|Hov|Hova|Jigga',
  'Jeezy|Young Jeezy',
  'Jennifer Lopez|J.Lo',
  'Juice WRLD|Juice World',
  'Kanye West|Kanye|Ye|Yeezy',
  'Kendrick Lamar|Kendrick|K.Dot',
  'Latto|Mulatto',
  'Lauryn Hill|Ms. Lauryn Hill',
  'Lil Jon|Lil Jon & the East Side Boyz',
  'Lil Wayne|Weezy|Tunechi',
  'Ludacris|Luda',
  'Machine Gun Kelly|MGK',
  'MC Hammer|Hammer',
  'Megan Thee Stallion|Megan the Stallion',
  'Melle Mel|Grandmaster Melle Mel',
  'Missy Elliott|Missy|Missy Elliot|Missy Misdemeanor Elliott',
  'Mos Def|Yasiin Bey',
  'The Notorious B.I.G.|Biggie|Biggie Smalls',
  'Ol’ Dirty Bastard|ODB|Old Dirty Bastard',
  'Pharrell Williams|Pharrell',
  'Salt-N-Pepa|Salt and Pepa|Salt-N-Pepper|Salt and Pepper',
  'Snoop Dogg|Snoop|Snoop Dog|Snoop Doggy Dogg|Snoop Lion',
  'Soulja Boy|Soulja Boy Tell ’Em',
  'T.I.|Tip',
  'Three 6 Mafia|Three Six Mafia|Triple Six Mafia',
  'Too Short|2 Short',
  'Ty Dolla $ign|Ty Dollar Sign',
  'UGK|Underground Kingz',
  'Wu-Tang Clan|Wu-Tang',
  'Wyclef Jean|Wyclef',
  'YoungBoy Never Broke Again|NBA YoungBoy',
].map((names) => names.split('|'))

/** Leaves out what differs between spellings: case, accents, punctuation, `$` for s, a leading "The". */
export function spelling(name: string): string {
  return folded(name.replaceAll('$', 's').replace(/^\s*the\s+/i, ''))
}

const ALIASES = new Map(NAMES.flatMap((names) => names.map((name) => [spelling(name), names] as const)))

/** Every name of this artist, the usual one first. */
export function namesOf(artist: string): string[] {
  return ALIASES.get(spelling(artist)) ?? [artist]
}

/** Equal for all spellings and names of one artist. A group and its members differ. */
export function artistKey(artist: string): string {
  return spelling(namesOf(artist)[0] ?? artist)
}
