import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { toCsv, toXlsx } from '../../../electron/decks/write-sheet'
import { read } from './reading'

const SHEET = 'xl/worksheets/sheet1.xml'
const terms = (count) => `term\n${Array.from({ length: count }, (_, index) => `t${index}`).join('\n')}`

async function workbookWith(rows: string) {
  const files = unzipSync(await toXlsx([['term']]))
  return zipSync(
    { ...files, [SHEET]: strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`) },
    { level: 1 },
  )
}

async function refusal(content) {
  const { cards, faults } = await read('hossa', content)
  expect([cards.length, faults.length]).toEqual([0, 1])
  return faults[0]
}

test('a workbook’s percentages, dates and numbers read as they are shown, from the sheet with the cards', async () => {
  const beer = [1664, { value: 0.052, format: '0.0%' }, { value: new Date('1999-06-01'), format: 'yyyy' }]
  const file = await writeXlsxFile([
    { sheet: 'Notes', data: [['Ask Tom'], ['about kegs']] },
    { sheet: 'Taps', data: [['Beer', 'ABV', 'Year'], beer] },
  ]).toBuffer()
  expect(await read('hops', file)).toMatchObject({
    cards: [{ name: '1664', abv: 5.2, year: 1999 }],
    warnings: [expect.stringContaining('only “Taps”')],
  })
})

test('100,000 rows are read, and one more is refused', async () => {
  expect((await read('hossa', terms(100_000))).cards.length).toBe(100_000)
  expect(await refusal(terms(100_001))).toContain('100,000 rows')
})

test('a file over 20 MB is refused', async () => {
  expect(await refusal(Buffer.alloc(20 * 1024 * 1024 + 1, 'a'))).toContain('20 MB')
})

test('a workbook with too many rows, or one cell far away, is refused before it is built', async () => {
  const row = (number, column = 'A') => `<row r="${number}"><c r="${column}${number}"><v>1</v></c></row>`
  const rows = Array.from({ length: 101_000 }, (_, index) => row(index + 1))
  expect(await refusal(await workbookWith(rows.join('')))).toContain('100,000 rows')
  expect(await refusal(await workbookWith(row(1_000_000, 'XFD')))).toContain('million cells')
})

test('a workbook that unpacks to more than 200 MB is refused, whatever size it states', async () => {
  const file = Buffer.from(zipSync({ [SHEET]: new Uint8Array(201 * 1024 * 1024) }, { level: 1 }))
  expect(await refusal(file)).toContain('200 MB')
  file.writeUInt32LE(100, 22)
  file.writeUInt32LE(100, file.lastIndexOf('PK\x01\x02') + 24)
  expect(await refusal(file)).toContain('200 MB')
})

test('other files are refused with their cause', async () => {
  expect(await refusal('')).toContain('holds no cards')
  expect(await refusal('term\n')).toContain('holds no cards')
  expect(await refusal(Buffer.from('d0cf11e0a1b11ae1', 'hex'))).toContain('old XLS')
  expect(await refusal(Uint8Array.from({ length: 999 }, (_, index) => index))).toContain('not a CSV')
  expect(await refusal(zipSync({ 'content.xml': strToU8('<a/>') }))).toContain('not a CSV')
  expect(await refusal((await toXlsx([['term'], ['a']])).subarray(0, 900))).toContain('damaged')
})

test('text that starts like a formula is exported as text', async () => {
  const row = ['=1+1', '+44', '-M-', '@home', -3]
  expect(toCsv([row])).toBe(`\uFEFF"'=1+1","'+44","'-M-","'@home",-3\r\n`)
  const sheet = strFromU8(unzipSync(await toXlsx([row]))[SHEET])
  expect(sheet.match(/ t="s"/g)).toHaveLength(4)
  expect(sheet).not.toContain('<f>')
})
