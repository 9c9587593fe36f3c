import http from 'node:http'
import path from 'node:path'
import express, { type RequestHandler, Router } from 'express'
import { PAGES, RESOURCES } from '../paths'
import { compressed } from './compressed'
import type { Door } from './door'

/** In development the pages come from Vite, through us, so that they keep one origin. */
export function proxy(target: string): RequestHandler {
  return (request, response, next) => {
    const { hostname, port } = new URL(target)
    const onward = http.get({ hostname, port, path: request.url, headers: request.headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers))
    })
    onward.on('error', next)
  }
}

export function pages(vite: string | undefined, door: Door): Router {
  const packed = compressed(path.join(PAGES, 'assets'))
  return (
    Router()
      .get('/favicon.ico', (_, response) => void response.status(204).end())
      .get(['/stage', '/console', '/phone'], (request, _, next) => {
        request.url = path.posix.join(request.path.toLowerCase(), 'index.html')
        next()
      })
      .use('/sounds', express.static(path.join(RESOURCES, 'sounds')))
      // The laptop's own pages would only wait for the packing.
      .use('/assets', (request, response, next) =>
        door.passed(request) ? packed(request, response, next) : next(),
      )
      .use(vite ? proxy(vite) : express.static(PAGES))
  )
}
