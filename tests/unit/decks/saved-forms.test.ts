import iconv from 'iconv-lite'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { toXlsx } from '../../../electron/decks/write-sheet'
import { fixture, FORMATS, read } from './reading'

const rowsOf = (text) => Papa.parse<string[]>(text, { skipEmptyLines: true }).data
const changed = (change) => (text) => Papa.unparse(change(rowsOf(text)))
const separated = (delimiter) => (text) => Papa.unparse(rowsOf(text), { delimiter })

const FORMS = {
  semicolons: separated(';'),
  tabs: separated('\t'),
  bars: separated('|'),
  'a sep= line': (text) => `sep=!\r\n${separated('!')(text)}`,
  'a space after each comma': separated(', '),
  'every cell quoted': (text) => Papa.unparse(rowsOf(text), { quotes: true }),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte order mark': (text) => `\uFEFF${text}`,
  'a twice-encoded byte order mark': (text) => `ï»¿${text}`,
  'UTF-8 opened as Windows-1252 and saved again': (text) => iconv.decode(Buffer.from(text), 'windows-1252'),
  'UTF-16': (text) => iconv.encode(text, 'utf16le', { addBOM: true }),
  'UTF-16 without a mark': (text) => iconv.encode(text, 'utf16be'),
  'Windows-1252': (text) => iconv.encode(text, 'windows-1252'),
  'accents as separate characters': (text) => text.normalize('NFD'),
  'Ctrl+Z and zeros at the end': (text) => `${text}\x1a\0\0\0`,
  'a code fence': (text) => `\`\`\`csv\n${text}\`\`\`\n`,
  'title rows and blank rows': (text) => `Our list; December\n\n,,\n${text.replaceAll('\n', '\n\n')}`,
  'the column names twice': (text) => `${text}${text.split('\n')[0]}\n`,
  'columns in another order': changed((rows) => rows.map((row) => row.reverse())),
  'extra columns': changed((rows) =>
    rows.map((row, index) => [index || 'No', ...row, index ? 'x' : 'Notes']),
  ),
  'headers in capitals': changed(([names, ...rows]) => [
    names.map((name) => ` ${name.toUpperCase()} `),
    ...rows,
  ]),
  'a workbook': (text) => toXlsx(rowsOf(text)),
}

describe.each(Object.keys(FORMATS))('%s', (game) => {
  test.each(Object.entries(FORMS))('%s reads like the clean file', async (_, save) => {
    const clean = await read(game, fixture(game))
    expect(clean.cards).toHaveLength(rowsOf(fixture(game)).length - 1)
    expect(await read(game, await save(fixture(game)))).toMatchObject({
      cards: clean.cards,
      faults: [],
      warnings: [],
    })
  })
})

test('lines in two encodings are each read in their own', async () => {
  const bytes = Buffer.concat([Buffer.from('term\nCafé\n'), iconv.encode('Größe\n', 'windows-1252')])
  expect((await read('hossa', bytes)).cards.map(({ term }) => term)).toEqual(['Café', 'Größe'])
})

test('a list of one column keeps its commas', async () => {
  expect((await read('hossa', 'Term\nSun, moon\nRain\n')).cards[0].term).toBe('Sun, moon')
})

test('quotation marks in a pasted cell are text', async () => {
  const { cards } = await read(
    'chain',
    'Title\tArtist\nEat It\t"Weird Al" Yankovic\n"Heroes" (live)\tDavid Bowie',
  )
  expect(cards.map(({ title, artists }) => [title, ...artists])).toEqual([
    ['Eat It', '"Weird Al" Yankovic'],
    ['"Heroes" (live)', 'David Bowie'],
  ])
})
