import { createHash } from 'node:crypto'
import { fold, type Line, type Opening, openSession, type Session } from '../host/session'
import { refuseNewer } from './faults'

const JOURNAL_VERSION = 1

const NEWLINE = 0x0a
const SEAL = /,"sum":"([0-9a-f]{8})"\}\r?$/

function checksum(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8)
}

/** The number shows a lost or doubled line, and the checksum a changed one that is still JSON. */
export function encodeLine(line: Opening | Line, number: number): string {
  const version = 'snapshot' in line ? JOURNAL_VERSION : undefined
  const body = JSON.stringify({ version, number, ...line }).slice(0, -1)
  return `${body},"sum":"${checksum(body)}"}\n`
}

function decodeLine(file: string, text: string, number: number): Opening | Line | null {
  refuseNewer(file, Number(/^\{"version":(\d+)/.exec(text)?.[1] ?? 0), JOURNAL_VERSION)
  const seal = SEAL.exec(text)
  if (!seal || seal[1] !== checksum(text.slice(0, seal.index))) return null
  const line = JSON.parse(text) as (Opening | Line) & { number: number }
  return line.number === number ? line : null
}

export interface Reading {
  /** Null if not even the first line is sound. */
  session: Session | null
  lines: number
  /** The length of the sound part. */
  bytes: number
  /** A torn end was never confirmed to anyone. Damage may have cost steps that were. */
  end: 'clean' | 'torn' | 'damaged'
}

/** Applies patches and reruns no rule, so a night outlives a change of rules or decks. */
export function readJournal(file: string, content: Buffer): Reading {
  const reading: Reading = { session: null, lines: 0, bytes: 0, end: 'clean' }
  while (reading.bytes < content.length) {
    const end = content.indexOf(NEWLINE, reading.bytes)
    if (end < 0) return { ...reading, end: 'torn' }
    const line = decodeLine(file, content.toString('utf8', reading.bytes, end), reading.lines)
    if (line?.type === 'night') reading.session = openSession(line)
    else if (line && reading.session) reading.session = fold(reading.session, line)
    else return { ...reading, end: 'damaged' }
    reading.lines += 1
    reading.bytes = end + 1
  }
  return reading
}
