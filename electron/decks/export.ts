import type { DeckFormat } from '../games/deck-format'
import { columnsOf } from './cards'
import { fileCell } from './tidy'
import { type Cell, toCsv, toXlsx } from './write-sheet'

export type FileType = 'csv' | 'xlsx'

export async function exportDeck(
  format: DeckFormat,
  cards: readonly object[],
  type: FileType,
): Promise<Buffer> {
  const columns = columnsOf(format)
  const rowOf = (card: object): Cell[] =>
    columns.map(([name, column]) => {
      const value = (card as Record<string, unknown>)[name]
      return typeof value === 'number' ? value : fileCell(name, column, value)
    })
  const rows = [columns.map(([name]) => name), ...cards.map(rowOf)]
  return type === 'csv' ? Buffer.from(toCsv(rows)) : toXlsx(rows)
}
