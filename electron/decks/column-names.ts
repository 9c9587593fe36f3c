import { folded } from '../games/text'

function words(list: string): string[] {
  return list.trim().split(/\s+/)
}

const WORD = `word guessword targetword target mainword term answer keyword begriff wort suchbegriff suchwort
  ratebegriff stichwort mot motadeviner terme motcle palabra palabraclave termino parola parolatarget
  parolachiave paroladaindovinare termine woord begrip trefwoord`
const SONG = `songtitle song songname track trackname tracktitle titel lied songtitel liedtitel titre chanson
  morceau titulo cancion titolo canzone brano liedje`
const NAME = 'name englishname nom nombre nome naam'

/**
 * What people call each column in English, German, French, Spanish, Italian and Dutch, as `folded` spells
 * it, the likeliest first. A name that ends in # counts only with a number after it.
 */
const NAMES: Record<string, string> = {
  kind: 'cardtype type art typ kartenart kartentyp sorte tipo soort category kategorie categorie categoria',
  term: `${WORD} ${NAME} title titel titre titulo titolo topic thema theme tema`,
  examples: `example examplesongs songs song beispiele beispiel lieder exemples exemple chansons ejemplos
    ejemplo canciones esempi esempio canzoni voorbeelden voorbeeld liedjes`,
  title: `${SONG} ${WORD} ${NAME} nummer`,
  artists: `artist artistname artistnames performer band singer act interpret interpreten interpretin kunstler
    sanger artiste artistes interprete chanteur artista artistas cantante artisti artiest artiesten uitvoerende`,
  forbidden: `forbiddenwords forbiddenword taboo taboowords tabooword taboos banned bannedwords tabu tabus
    tabuworter tabuwort tabubegriffe verboten verboteneworter verboteneswort tabou tabous motsinterdits
    motinterdit interdits interdit palabrasprohibidas palabraprohibida prohibidas prohibida parolevietate
    parolavietata vietate vietata verboden verbodenwoorden verbodenwoord taboe taboewoorden taboewoord
    word# wort# mot# palabra# parola# woord#`,
  starter: 'start firstline opening anfang einstieg debut inicio comienzo inizio begin',
  triggers: `trigger triggerwords cues stichworter stichworte ausloser declencheurs indices pistas indizi
    trefwoorden`,
  points: 'point pts score value punkte wert puntos punti punteggio punten',
  explicit: 'isexplicit nsfw explizit explicite explicito explicita esplicito expliciet',
  year: `releaseyear yearreleased released firstbrewed since jahr erscheinungsjahr seit annee anneedesortie ano
    anno jaar jaartal releasedate albumreleasedate erscheinungsdatum datedesortie fechadelanzamiento
    datadiuscita releasedatum`,
  other_year: 'albumyear secondyear anderesjahr zweitesjahr autreannee otroano altroanno anderjaar',
  card: 'dealt karte carte carta tarjeta kaart',
  name: `beername beer biername biernaam bier biere nomdelabiere cerveza birra ${NAME} bezeichnung product title`,
  brewery: `breweryname brewer brauerei brasserie brasseur cerveceria cervecera birrificio birreria brouwerij
    brouwer brand marke marque marca merk`,
  country: 'origin land herkunft herkunftsland pays origine pais origen paese nazione herkomst',
  style: 'beerstyle type stil bierstil sorte biersorte typ art estilo tipo stile stijl bierstijl soort',
  abv: `alcohol alcoholbyvolume alc alkohol alkoholgehalt alk alcool degre degres graduacion grados alcol
    gradazione gradi alcoholpercentage alcoholgehalte vol strength % percentage prozent`,
  ibu: 'ibus bitterness bittere bitterkeit bittereinheiten amertume amargor amargura amarezza amaro bitterheid ebu',
  hops: `hop hopvarieties hopfen hopfensorten hopfensorte houblon houblons lupulo lupulos luppolo luppoli hoppen
    hopsoorten`,
  forfeit: 'forfeits penalty dare strafe pfand gage prenda penitenza opdracht',
  silver: 'silber argent plata argento zilver',
}

export function namesFor(column: string): string[] {
  return [folded(column), ...words(NAMES[column] ?? '').filter(Boolean)]
}

/** Columns whose names are added to the artists. */
export const GUESTS = words(
  'feat ft featuring featured featuredartist featuredartists guest guests gast gaste',
)

/** A header with one of these words is about something else: "Beer No", "Artist URL", "Album name". */
export const ASIDES =
  words(`id no nr num number numero url uri link image count album description beschreibung
  price preis length genre genres popularity`)
