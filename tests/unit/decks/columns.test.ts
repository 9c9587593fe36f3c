import { expect, test } from 'vitest'
import { readDeck } from '../../../electron/decks/read'
import { text, whole } from '../../../electron/games/deck-format'
import { read } from './reading'

test.each([
  'Beer Name;Brewery;Alcohol Percentage (v/v);Bitterness (IBUs);Year;Hops',
  'Bier;Brauerei;Alkoholgehalt;Bittere (IBU);Jahr;Hopfen',
  'Nom;Brasserie;Degré;Amertume;Année;Houblons',
  'Cerveza;Cervecería;Graduación;Amargor;Año;Lúpulo',
  'Birra;Birrificio;Gradazione;Amarezza;Anno;Luppoli',
  'Naam;Brouwerij;Alcohol %;Bitterheid;Jaartal;Hoppen',
])('the headers %s are understood', async (header) => {
  expect((await read('hops', `${header}\nAlpha;Quay;5,2 %;30 IBU;ca. 1901;Perle, Saaz`)).cards).toMatchObject(
    [{ name: 'Alpha', brewery: 'Quay', abv: 5.2, ibu: 30, year: 1901, hops: ['Perle', 'Saaz'] }],
  )
})

test.each([
  'guess_word,word_1,word_2,word_3\nComet,tail,ice,sky',
  'id,parola_target,parola_vietata1,parola_vietata2,parola_vietata3\n1,Comet,tail,ice,sky',
  'Begriff,Tabu,,\nComet,tail,ice,sky',
  'Word,Taboo words\nComet,"tail, ice, sky"',
  'Word,Taboo words\nComet,"tail\nice\nsky"',
  'Word,Taboo words\nComet,tail,ice,sky',
])('forbidden words are gathered, and kind and points have defaults: %j', async (text) => {
  expect((await read('vocals', text)).cards).toMatchObject([
    { kind: 'describe', title: 'Comet', forbidden: ['tail', 'ice', 'sky'], points: 3 },
  ])
})

test.each([
  ['Ann ft. Bo', ['Ann', 'Bo']],
  ['Ann (feat. Bo & Cy)', ['Ann', 'Bo', 'Cy']],
  ['Ann Featuring Tyler, the Creator', ['Ann', 'Tyler, the Creator']],
  ['Earth, Wind & Fire', ['Earth, Wind & Fire']],
  ['Little Feat', ['Little Feat']],
])('the credit %s names its lead and guests', async (credit, artists) => {
  expect((await read('chain', `name\tartist\n1999\t${credit}`)).cards).toMatchObject([
    { title: '1999', artists, card: true },
  ])
})

test.each(['2003', '2003.0', '2.003', '2,003', '2003-05-18', '18.05.2003', 'May 18, 2003'])(
  'the year in %s is 2003',
  async (year) => {
    expect((await read('chain', `Titel;Artiest;Jaar\nA;B;${year}`)).cards[0].year).toBe(2003)
  },
)

test('yes, no and kinds are understood in other languages', async () => {
  const { cards } = await read('vocals', 'Art;Titel;Tabu;Explizit\nBeschreiben;A;b;WAHR\nRecite.;C;;nein')
  expect(cards).toMatchObject([
    { kind: 'describe', explicit: true },
    { kind: 'recite', explicit: false },
  ])
})

test('a number or a genre beside a likely name is not taken for it', async () => {
  expect((await read('hops', 'BeerNum,BeerName,ABV\nBeer1,Soda,0')).cards).toMatchObject([
    { name: 'Soda', abv: 0 },
  ])
  expect((await read('vocals', 'Type,Word,Taboo\nSpace,Comet,tail')).cards[0].kind).toBe('describe')
})

test('the header is the row that names most columns, below any decoys', async () => {
  const text = ',Chinese Name,English Name\nFont size,7,10\nChinese Name,English Name,ABV\n淡色,Pale,5.2'
  expect((await read('hops', text)).cards).toMatchObject([{ name: 'Pale', abv: 5.2 }])
})

test('a fault names its row, its column and what was expected, and the good rows stay', async () => {
  const { cards, faults } = await read('hops', 'name,abv\n\nA,strong\nB,5\n,6\nC,5,2\n"D,4\nE,7')
  expect(cards.map(({ name }) => name)).toEqual(['B', 'E'])
  expect(faults).toEqual([
    'Row 3, column “abv”: Expected a number from 0 to 70, found “strong”.',
    'Row 5, column “name”: Expected text of 1 to 80 characters, but the cell is empty.',
    expect.stringMatching(/^Row 6: .*more cells than the 2 column names/),
    'Row 7: A quotation mark is opened and not closed.',
  ])
})

test.each([
  [
    'a word for bitterness',
    'A,4.6%,Low',
    { abv: 4.6, ibu: null },
    /Row 2, column “ibu”: “Low” is not a number/,
  ],
  ['a card twice', 'A,5,1\na!,5,1', { name: 'a!' }, /Row 3: This card is already in row 2/],
  ['fractions', 'A,0.05,\nB,0.066,\nC,0.072,', { abv: 7.2 }, /fractions/],
  ['a sum', 'A,5,10\nB,6,20\nTotal,11,30', { name: 'B' }, /Row 4: .*sum/],
])('%s is read, with a warning', async (_, rows, last, warning) => {
  const { cards, faults, warnings } = await read('hops', `name,abv,ibu\n${rows}`)
  expect(cards.at(-1)).toMatchObject(last)
  expect([faults, warnings]).toEqual([[], [expect.stringMatching(warning)]])
})

test('a row that lost a cell is not read as a beer of 30%', async () => {
  const rows = ['A', 'B', 'C', 'D'].map((name) => `${name},gold,5%,20`).join('\n')
  const { cards, warnings } = await read('hops', `name,colour,abv,ibu\n${rows}\nE,6%,30`)
  expect(cards.at(-1)).toMatchObject({ abv: 6, ibu: 30 })
  expect(warnings).toEqual([expect.stringMatching(/^Row 6.*another column/)])
})

test.each([
  ['hops', 'Naam\tBrouwerij\nA\tB\nC\tD', /needs an alcohol, bitterness or year column.*Naam, Brouwerij/],
  ['vocals', 'Word,Hint\nA,b\nC,d', /“forbidden”: There is no such column.*Word, Hint/],
  ['chain', 'Foo,Artist\nA,B', /“title”: There is no such column.*Foo, Artist/],
  ['chain', 'Title,Title,Artist\nA,B,C', /More than one column/],
  ['hossa', 'keyword,love\nkeyword,rain\nkeyword,sun', /“term”: There is no such column/],
])('an unsure reader refuses once and names the headers it saw: %s %j', async (game, text, fault) => {
  expect(await read(game, text)).toMatchObject({ cards: [], faults: [expect.stringMatching(fault)] })
})

test('a person’s mapping settles a file without column names', async () => {
  const { cards } = await read('chain', 'Ann\tOne\nBo\tTwo', {
    header: null,
    mapping: { title: [1], artists: [0] },
  })
  expect(cards).toMatchObject([
    { title: 'One', artists: ['Ann'] },
    { title: 'Two', artists: ['Bo'] },
  ])
})

test('a column that has no other names is found by its own, however the format spells that', async () => {
  const columns = { riddle: text(80), bonusPoints: whole(1, 5) }
  const format = { file: 'riddles.csv', columns, fewest: 1, key: () => null }
  const { cards } = await readDeck(format, Buffer.from('Riddle,Bonus points\nWhat has keys?,2\n'))
  expect(cards).toEqual([{ riddle: 'What has keys?', bonusPoints: 2 }])
})
