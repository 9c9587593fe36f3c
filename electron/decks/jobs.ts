import type { Message } from '../games/message'
import { Stored } from '../storage/stored'
import { filed, lacking } from './deck'
import { exportDeck, type FileType } from './export'
import { importedFile } from './files'
import { formatOf } from './library'
import { batches } from './pace'
import { type Choices, readDeck } from './read'
import type { Progress } from './rows'
import type { ImportReport, Some } from './view-types'

const CARDS_SHOWN = 20
const FINDINGS_SHOWN = 200

export interface ImportJob {
  format: string
  bytes: Uint8Array
  choices: Choices
  /** Where the good cards are written. Without it, the file is only read. */
  store?: { folder: string; id: string }
}

export interface ExportJob {
  format: string
  /** Batches of cards as JSON. One large message would stall the host while it was copied. */
  cards: string[]
  type: FileType
}

export interface Imported {
  report: ImportReport
  /** Batches of what was stored, as JSON. They are moved to the host, since a copy would stall it. */
  filed: Uint8Array<ArrayBuffer>[]
  /** Why it could not be stored. */
  cause: Message | null
}

function some<Item>(items: Item[], shown: number): Some<Item> {
  return { count: items.length, first: items.slice(0, shown) }
}

export async function runImport(
  { format: id, bytes, choices, store }: ImportJob,
  progress: Progress,
): Promise<Imported> {
  const format = formatOf(id)
  const reading = await readDeck(format, Buffer.from(bytes), choices, (share) => progress(0.2 + share * 0.6))
  const base = filed(format, reading.cards)
  const cards = base.map(({ card }) => card)
  const report = {
    cards: some(cards, CARDS_SHOWN),
    faults: some(reading.faults, FINDINGS_SHOWN),
    warnings: some(reading.warnings, FINDINGS_SHOWN),
    lacking: lacking(format, cards),
    table: reading.table,
  }
  if (!store || !cards.length) return { report, filed: [], cause: null }
  progress(0.85)
  const cause = new Stored<{ cards: object[] }>(store.folder, importedFile(store.id)).save({ cards })
  const encoded = batches(base).map((batch) => new TextEncoder().encode(JSON.stringify(batch)))
  return { report, filed: encoded, cause }
}

export function runExport({ format, cards, type }: ExportJob): Promise<Buffer> {
  return exportDeck(
    formatOf(format),
    cards.flatMap((batch) => JSON.parse(batch) as object[]),
    type,
  )
}
