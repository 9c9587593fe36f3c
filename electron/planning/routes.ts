import express, { Router } from 'express'
import { z } from 'zod'
import { say } from '../games/message'
import { Refused, requireText } from '../games/prompt'
import { TITLES } from '../games/registry'
import type { Host } from '../host/host'
import type { Plan, Slot } from '../night/plan'
import { addPlayer, addTable, type Arrangement, removePlayer, removeTable, setHere } from '../night/roster'
import { hasPlayed } from '../night/standings'
import { gameInPlay } from '../night/state'
import { seatOfTable } from '../night/tables-in-play'
import { checked } from '../server/checked'
import type { Stored } from '../storage/stored'
import { order, type Templates } from './formats'
import { tablesPasted } from './pasted'

const MAX_TEMPLATES = 30
const MAX_TEMPLATE_NAME = 40

/** A slot keeps its id when it is moved, and a new one never takes that of a slot already played. */
function slotsOf(acts: z.infer<typeof order>, host: Host): Slot[] {
  const { plan, state } = host.keeper.session
  const taken = [...plan.order.map(({ id }) => id), ...state.night.slotsDone]
  let number = Math.max(0, ...taken.map((id) => Number(id.replace('slot-', ''))))
  return acts.map((next, index) => {
    if ('title' in next && !TITLES.some(({ id }) => id === next.title)) {
      throw new Refused(say('refusal.notOffered', { id: next.title }))
    }
    const kept = next.id && taken.includes(next.id) && acts.findIndex(({ id }) => id === next.id) === index
    return { ...next, id: (kept && next.id) || `slot-${++number}` }
  })
}

export function routes(host: Host, stored: Stored<Templates>): Router {
  const replan = (change: Partial<Plan>) =>
    host.arrange(({ plan, names }) => ({ plan: { ...plan, ...change }, names }))
  const others = (name: string) => stored.value.templates.filter((template) => template.name !== name)
  function saveTemplates(templates: Templates['templates']): void {
    if (templates.length > MAX_TEMPLATES)
      throw new Refused(say('night.refusal.templates', { max: MAX_TEMPLATES }))
    const fault = stored.save({ templates })
    host.touch()
    if (fault) throw new Refused(say('refusal.notSaved', { cause: fault }))
  }
  function removable(table: string): void {
    const { state } = host.keeper
    const game = gameInPlay(state)
    if (hasPlayed(state.night, table) || (game && seatOfTable(game, table)))
      throw new Refused(say('night.refusal.hasPlayed'))
  }

  const actions: Record<
    string,
    (request: express.Request<Record<'table' | 'player' | 'name', string>>) => void
  > = {
    'post /tables'(request) {
      const tables = tablesPasted(checked(request.body, z.object({ text: z.string() })).text)
      if (!tables.length) throw new Refused(say('night.refusal.noTables'))
      host.arrange((before) => tables.reduce<Arrangement>(addTable, before))
    },
    'put /tables/:table'(request) {
      const { here } = checked(request.body, z.object({ here: z.boolean() }))
      host.arrange((before) => setHere(before, request.params.table, here))
    },
    'delete /tables/:table'({ params }) {
      removable(params.table)
      host.arrange((before) => removeTable(before, params.table))
    },
    'post /tables/:table/players': ({ params }) =>
      host.arrange((before) => addPlayer(before, params.table, null)),
    'delete /tables/:table/players/:player': ({ params }) =>
      host.arrange((before) => removePlayer(before, params.table, params.player)),
    'put /order': (request) =>
      replan({ order: slotsOf(checked(request.body, z.object({ order })).order, host) }),
    'put /rehearsal': (request) => replan(checked(request.body, z.object({ rehearsal: z.boolean() }))),
    'put /templates/:name'({ params }) {
      const name = requireText(params.name, MAX_TEMPLATE_NAME)
      const acts = host.keeper.session.plan.order.map((slot) => ({ ...slot, id: undefined }))
      saveTemplates([...others(name), { name, order: acts }])
    },
    'delete /templates/:name': ({ params }) => saveTemplates(others(params.name)),
  }

  const router = Router().use(express.json({ limit: 65_536 }))
  for (const [route, action] of Object.entries(actions)) {
    const [method, path] = route.split(' ') as ['post' | 'put' | 'delete', string]
    router[method](path, async (request: Parameters<typeof action>[0], response) => {
      action(request)
      await host.settled()
      response.json(host.keeper.session.plan)
    })
  }
  return router
}
