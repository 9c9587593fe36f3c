import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type Message, say } from '../games/message'
import { Refused } from '../games/prompt'
import type { Session } from '../host/session'
import { Nights } from '../storage/nights'
import { Stored } from '../storage/stored'
import { type League, LEAGUE, recordOf, sameRecord } from './record'
import { mergedName, tableKey } from './season'

/** The league's file. It is a digest of the nights' journals, and is made anew from them if it is lost. */
export class LeagueBook {
  private readonly stored: Stored<League>
  private readonly nights: Nights
  private unsaved = false
  private followed: Session | null = null

  constructor(data: string) {
    this.stored = new Stored(data, LEAGUE)
    this.nights = new Nights(data)
    if (fs.existsSync(path.join(data, LEAGUE.name)) && !this.notices.length) return
    const nights = Array.from(this.nights.all(), recordOf).flatMap((night) => night ?? [])
    this.stored.value = { ...this.league, nights: nights.reverse() }
    this.unsaved = true
  }

  get league(): League {
    return this.stored.value
  }

  get notices(): Message[] {
    return this.stored.notices
  }

  /** Keeps tonight's record in step with the night, through undo and renames. Returns whether it changed. */
  follow(session: Session): boolean {
    const changed = !(this.followed && sameRecord(this.followed, session)) && this.enter(session)
    this.followed = session
    if (changed || this.unsaved) this.unsaved = !!this.stored.save()
    return changed
  }

  /** A crash or a full disk may have come between the last night's ceremony and this file. */
  catchUp(): void {
    const [last] = this.nights.all(1)
    if (last && recordOf(last)) this.follow(last)
  }

  merge(from: string, into: string): void {
    const { league } = this
    const known = league.nights.flatMap(({ standings }) =>
      standings.map(({ name }) => mergedName(league, name)),
    )
    const unknown = [from, into].find((name) => !known.some((other) => tableKey(other) === tableKey(name)))
    if (unknown !== undefined) throw new Refused(say('league.refusal.unknown', { name: unknown }))
    if (tableKey(from) === tableKey(into)) throw new Refused(say('league.refusal.same'))
    this.stored.saveOrRefuse({ merges: [...league.merges, { from, into }] })
  }

  unmerge(from: string): void {
    this.stored.saveOrRefuse({ merges: this.league.merges.filter((merge) => merge.from !== from) })
  }

  beginSeason(): void {
    const { nights, seasonsAfter } = this.league
    const last = nights.at(-1)?.at
    if (last === undefined || last === seasonsAfter.at(-1))
      throw new Refused(say('league.refusal.emptySeason'))
    this.stored.saveOrRefuse({ seasonsAfter: [...seasonsAfter, last] })
  }

  private enter(session: Session): boolean {
    const record = recordOf(session)
    const { nights } = this.league
    if (isDeepStrictEqual(nights.find(({ at }) => at === session.openedAt) ?? null, record)) return false
    const others = nights.filter(({ at }) => at !== session.openedAt)
    this.stored.value = { ...this.league, nights: record ? [...others, record] : others }
    return true
  }
}
