import express, { type Request, type RequestHandler, Router } from 'express'
import { z } from 'zod'
import { worded } from '../english'
import type { Network, Services } from '../feature'
import { say } from '../games/message'
import { Refused } from '../games/prompt'
import type { Host } from '../host/host'
import { checked } from '../server/checked'
import type { Entrance } from './entrance'
import { settings } from './formats'
import type { Guests } from './guests'
import { Pairing, PAIRING_SECONDS } from './pairing'
import type { PhonesView } from './view-types'

interface Parts {
  host: Host
  guests: Guests
  entrance: Entrance
  network(): Network | undefined
  view(): PhonesView
}

export function phoneRoutes(parts: Parts): Pick<Services, 'api' | 'open'> {
  const { host, guests, entrance } = parts
  const pairing = new Pairing()
  const guestIn = ({ params }: Request) => guests.withId(Number(params.id))
  const doing =
    (action: (request: Request) => void): RequestHandler =>
    async (request, response) => {
      action(request)
      await Promise.all([entrance.settled(), guests.saved(), host.settled()])
      response.json({ ...parts.view(), address: entrance.address })
    }

  const api = Router()
    .use(express.json({ limit: 4096 }))
    .get(
      '/',
      doing(() => undefined),
    )
    .patch(
      '/',
      doing((request) => entrance.change(checked(request.body, z.strictObject(settings).partial()))),
    )
    .post(
      '/guests/:id/admit',
      doing((request) => guests.admit(guestIn(request))),
    )
    .put(
      '/guests/:id',
      doing((request) =>
        guests.hand(guestIn(request), checked(request.body, z.object({ player: z.string() })).player),
      ),
    )
    .delete(
      '/guests/:id',
      doing((request) => guests.remove(guestIn(request))),
    )
    .post('/pairing', (request, response) => {
      if (parts.network()?.door.passed(request)) throw new Refused(say('phones.refusal.laptopOnly'))
      if (!entrance.address) throw new Refused(say('phones.refusal.off'))
      response.json({ address: `${entrance.address}/phones/${pairing.begin()}`, seconds: PAIRING_SECONDS })
    })
    .delete(
      '/pairing',
      doing(() => pairing.cancel()),
    )

  const open = Router().get('/:code', ({ params }, response) => {
    const token = parts.network()?.token
    response.set('Cache-Control', 'no-store')
    if (token && pairing.redeem(params.code)) response.redirect(`/console#token=${encodeURIComponent(token)}`)
    else
      response
        .status(403)
        .type('text')
        .send(worded(say('phones.refusal.pairing'), host.keeper.supplies.language))
  })

  return { api, open }
}
