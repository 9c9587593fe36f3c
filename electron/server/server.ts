import http from 'node:http'
import express, { type ErrorRequestHandler } from 'express'
import { english } from '../english'
import { Refused } from '../games/prompt'
import { api, MAX_MESSAGE_BYTES, needsToken } from './api'
import { Door } from './door'
import { CONTENT_SECURITY_POLICY, isOurs } from './guards'
import { listenNear } from './listen'
import { pages, proxy } from './pages'
import { serveSockets, type SocketParts } from './sockets'

const LOOPBACK = '127.0.0.1'
const MEGABYTE = 1024 * 1024

export interface Serving {
  port: number
  origin: string
  close(): Promise<void>
}

function errors(logError: (error: unknown) => void): ErrorRequestHandler {
  return (error: unknown, _, response, next) => {
    if (response.headersSent) return next(error)
    if (error instanceof Refused) {
      return void response.status(409).json({ error: english(error.reason), code: error.reason.key })
    }
    const limit = error instanceof Error && 'limit' in error ? Number(error.limit) : MAX_MESSAGE_BYTES
    const status = error instanceof Error && 'status' in error ? Number(error.status) : 500
    if (status >= 500) logError(error)
    const reasons: Record<number, string> = {
      413: `That is larger than the limit of ${limit >= MEGABYTE ? `${limit / MEGABYTE} MB` : `${limit} bytes`}.`,
      500: 'Something went wrong in the app. The log has the details.',
    }
    response.status(status).json({ error: reasons[status] ?? 'The address or the JSON body is malformed.' })
  }
}

export async function serve(parts: SocketParts, wantedPort: number): Promise<Serving> {
  const vite = process.env.ELECTRON_RENDERER_URL
  const policy = vite ? `${CONTENT_SECURITY_POLICY}; connect-src 'self' ws:` : CONTENT_SECURITY_POLICY
  const app = express()
  const server = http.createServer(app)
  const door = new Door(server, (error) => parts.logError(error))
  app.disable('x-powered-by').use((request, response, next) => {
    response.set({ 'Content-Security-Policy': policy, 'X-Content-Type-Options': 'nosniff' })
    if (!door.devices.mayRequest(request.socket.remoteAddress ?? '')) {
      return void response.status(429).json({ error: 'This device asks too often. Wait a moment.' })
    }
    if (isOurs(request, door.hostName)) return next()
    response.status(403).json({ error: 'Use the host’s IP address or localhost, from one of its own pages.' })
  })
  // A feature's sources lie in a folder of its name, which its own routes would claim.
  if (vite) app.get(/\.(ts|vue|css|json)$/, proxy(vite))
  for (const { name, api: routes, open } of parts.services) {
    if (routes) app.use(`/api/${name}`, needsToken(parts.token), routes)
    if (open) app.use(`/${name}`, open)
  }
  app
    .use('/api', api(parts.host, parts.token))
    .get('/', (request, response) => response.redirect(door.passed(request) ? '/phone' : '/stage'))
    .use(pages(vite, door))
    .use((_, response) => void response.status(404).json({ error: 'There is nothing at this address.' }))
    .use(errors((error) => parts.logError(error)))
  const sockets = serveSockets(server, door, parts)
  const port = await listenNear(server, LOOPBACK, wantedPort)
  for (const service of parts.services) await service.serving?.({ door, io: sockets, token: parts.token })
  return {
    port,
    origin: `http://${LOOPBACK}:${port}`,
    async close() {
      const closed = sockets.close()
      door.close()
      server.closeAllConnections()
      await closed
    },
  }
}
