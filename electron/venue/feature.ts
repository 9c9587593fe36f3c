import path from 'node:path'
import express, { type Request, type RequestHandler, Router } from 'express'
import { z } from 'zod'
import type { Feature } from '../feature'
import { say } from '../games/message'
import { Refused } from '../games/prompt'
import { oneLine } from '../games/text'
import { LANGUAGES } from '../night/names'
import { checked } from '../server/checked'
import { Stored } from '../storage/stored'
import { dropPicturesExcept, keepPicture, MAX_PICTURE_MEGABYTES } from './pictures'

const MAX_SLIDES = 20

const colour = z.string().regex(/^#[0-9a-f]{6}$/i)
const typed = {
  name: z.string().max(40).transform(oneLine),
  colours: z.object({ backdrop: colour, accent: colour }).nullable(),
  language: z.enum(LANGUAGES),
}

const VENUE = {
  name: 'venue.json',
  version: 1,
  schema: z.object({
    name: typed.name.default(''),
    colours: typed.colours.default(null),
    language: typed.language.default('en'),
    /** Pictures are named by their files, which are served below /venue/. */
    logo: z.string().nullable().default(null),
    slides: z.array(z.string()).default([]),
  }),
}

export type Venue = z.infer<typeof VENUE.schema>

declare module '../host/view-types' {
  interface Shared {
    venue: Venue
  }
}

export const feature: Feature = (data, supplies) => {
  const stored = new Stored(data, VENUE)
  const pictures = path.join(data, 'pictures')
  supplies.language = stored.value.language

  function addSlide(request: Request): Partial<Venue> {
    const { slides } = stored.value
    if (slides.length >= MAX_SLIDES) throw new Refused(say('venue.refusal.slides', { max: MAX_SLIDES }))
    return { slides: [...new Set([...slides, keepPicture(pictures, request.body)])] }
  }

  return {
    notices: stored.notices,
    start(host) {
      const saving =
        (change: (request: Request) => Partial<Venue>): RequestHandler =>
        (request, response) => {
          const before = stored.value
          stored.saveOrRefuse(change(request))
          const kept = ({ logo, slides }: Venue) => [logo, ...slides]
          const dropped = kept(before).some((name) => !kept(stored.value).includes(name))
          if (dropped) dropPicturesExcept(pictures, kept(stored.value))
          supplies.language = stored.value.language
          host.touch()
          response.json(stored.value)
        }
      function retype(request: Request): Partial<Venue> {
        const change = checked(request.body, z.object(typed).partial())
        if (change.language && change.language !== stored.value.language) {
          for (const addition of host.additions) addition.switchLanguage?.(change.language)
        }
        return change
      }
      const picture = express.raw({ type: () => true, limit: MAX_PICTURE_MEGABYTES * 1024 * 1024 })
      host.additions.push({ shared: () => ({ venue: stored.value }) })
      return {
        open: Router().use(
          express.static(pictures, { immutable: true, maxAge: '1y', index: false, redirect: false }),
        ),
        api: Router()
          .patch('/', express.json({ limit: 4096 }), saving(retype))
          .put(
            '/logo',
            picture,
            saving((request) => ({ logo: keepPicture(pictures, request.body) })),
          )
          .delete(
            '/logo',
            saving(() => ({ logo: null })),
          )
          .post('/slides', picture, saving(addSlide))
          .delete(
            '/slides/:name',
            saving(({ params }) => ({ slides: stored.value.slides.filter((name) => name !== params.name) })),
          ),
      }
    },
  }
}
