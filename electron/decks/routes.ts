import express, { type Response, Router } from 'express'
import { z } from 'zod'
import type { Host } from '../host/host'
import { LANGUAGES } from '../night/names'
import { MAX_MESSAGE_BYTES } from '../server/api'
import { checked } from '../server/checked'
import { addCard, dropChange, editCard, switchCard, typedCard } from './editing'
import { formatOf, type Library } from './library'
import { cardPage, overview } from './views'

const card = z.looseObject({})
const ref = z.string()
const SEARCH = z.object({
  deck: z.string().optional(),
  search: z.string().max(200).default(''),
  changed: z.stringbool().default(false),
  page: z.coerce.number().int().min(0).default(0),
})

export function routes(library: Library, host: Host): Router {
  const deckAt = ({ format, id }: Record<'format' | 'id', string>) => library.deck(format, id)
  function changed(response: Response, answer = {}): void {
    host.touch()
    response.json(answer)
  }
  return Router()
    .use(express.json({ limit: MAX_MESSAGE_BYTES }))
    .get('/', (_, response) => void response.json(overview(library, host.keeper.supplies)))
    .put('/language', ({ body }, response) => {
      library.setLanguage(checked(body, z.object({ language: z.enum(LANGUAGES) })).language)
      changed(response)
    })
    .put('/family', ({ body }, response) => {
      library.setFamily(checked(body, z.object({ family: z.boolean() })).family)
      changed(response)
    })
    .get('/:format/cards', async ({ params, query }, response) => {
      response.json(await cardPage(library, params.format, checked(query, SEARCH)))
    })
    .post('/:format/cards', ({ body, params }, response) => {
      changed(response, { added: addCard(library, params.format, checked(body, z.object({ card })).card) })
    })
    .post('/:format/check', ({ body, params }, response) => {
      response.json(typedCard(formatOf(params.format), checked(body, z.object({ card })).card))
    })
    .put('/:format/decks/:id', ({ body, params }, response) => {
      library.change(deckAt(params), checked(body, z.object({ on: z.boolean() })))
      changed(response)
    })
    .delete('/:format/decks/:id', ({ params }, response) => {
      library.remove(deckAt(params))
      changed(response)
    })
    .put('/:format/decks/:id/card', ({ body, params }, response) => {
      const edit = checked(body, z.object({ ref, card }))
      editCard(library, deckAt(params), edit.ref, edit.card)
      changed(response)
    })
    .put('/:format/decks/:id/card/on', ({ body, params }, response) => {
      const change = checked(body, z.object({ ref, on: z.boolean() }))
      switchCard(library, deckAt(params), change.ref, change.on)
      changed(response)
    })
    .delete('/:format/decks/:id/card', ({ body, params }, response) => {
      dropChange(library, deckAt(params), checked(body, z.object({ ref })).ref)
      changed(response)
    })
}
