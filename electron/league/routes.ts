import express, { type Request, Router } from 'express'
import { z } from 'zod'
import { toCsv, toXlsx } from '../decks/write-sheet'
import { worded } from '../english'
import { say } from '../games/message'
import type { Language } from '../night/names'
import type { Supplies } from '../night/state'
import { checked } from '../server/checked'
import type { LeagueBook } from './book'
import type { LeagueAnswer } from './feature'
import { type Season, seasonOf } from './season'

function sheetOf({ rows }: Season, language: Language): (string | number)[][] {
  const columns = ['place', 'table', 'points', 'nights', 'nightsWon', 'gamesWon']
  return [
    columns.map((column) => worded(say(`league.columns.${column}`), language)),
    ...rows.map((row) => [row.place, row.name, row.points, row.history.length, row.nightsWon, row.gamesWon]),
  ]
}

export function routes(book: LeagueBook, supplies: Supplies, changed: () => void): Router {
  const seasons = () => book.league.seasonsAfter.length + 1
  const seasonAsked = ({ query }: Request) => {
    const number = Number(query.season)
    return seasonOf(
      book.league,
      supplies.language,
      Number.isInteger(number) && number >= 1 && number < seasons() ? number : undefined,
    )
  }
  const sheet = (request: Request) => sheetOf(seasonAsked(request), supplies.language)
  const answering =
    (action?: (request: Request) => void): express.RequestHandler =>
    (request, response) => {
      action?.(request)
      if (action) changed()
      const answer: LeagueAnswer = {
        season: seasonAsked(request),
        seasons: seasons(),
        merges: book.league.merges,
      }
      response.json(answer)
    }
  const merge = (request: Request) => {
    const { from, into } = checked(request.body, z.object({ from: z.string(), into: z.string() }))
    book.merge(from, into)
  }
  return Router()
    .use(express.json({ limit: 4096 }))
    .get('/', answering())
    .post('/merges', answering(merge))
    .delete(
      '/merges',
      answering((request) => book.unmerge(checked(request.body, z.object({ from: z.string() })).from)),
    )
    .post(
      '/seasons',
      answering(() => book.beginSeason()),
    )
    .get(
      '/table.csv',
      (request, response) => void response.attachment('league.csv').send(toCsv(sheet(request))),
    )
    .get('/table.xlsx', async (request, response) => {
      response.attachment('league.xlsx').send(await toXlsx(sheet(request)))
    })
}
