import type { Server as HttpServer } from 'node:http'
import { Server, type Socket } from 'socket.io'
import type { Services } from '../feature'
import { type Message, say } from '../games/message'
import { Refused } from '../games/prompt'
import type { Host } from '../host/host'
import { consoleView, stageView } from '../host/views'
import type { Keyboard } from '../input/keyboard'
import { allowance } from './allowance'
import { MAX_MESSAGE_BYTES } from './api'
import type { Door } from './door'
import { isOurs, isToken } from './guards'
import { type Page, request, type Request, type ToPage } from './protocol'

/** A connection without the moderator's token that sends more packets than this is cut. */
export const FLOOD = { perSecond: 30, burst: 100 }

interface Visitor {
  page: Page
  trusted: boolean
  typing: boolean
  covered: boolean
  soundLocked: boolean
}

/** Nothing that arrives is trusted to have the shape that our pages give it. */
type Incoming = { request(raw: unknown, answer: unknown): void }
type PageSocket = Socket<Incoming, ToPage, never, Visitor>

export interface SocketParts {
  host: Host
  keyboard: Keyboard
  token: string
  services: (Services & { name: string })[]
  logError(error: unknown): void
}

export function serveSockets(http: HttpServer, door: Door, parts: SocketParts): Server {
  const { host, keyboard, token } = parts
  const io = new Server<Incoming, ToPage, never, Visitor>(http, {
    serveClient: false,
    transports: ['websocket'],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest: (incoming, answer) => answer(null, isOurs(incoming, door.hostName)),
  })
  const unlimited = new WeakSet<Socket['conn']>()
  io.engine.on('connection', (connection: Socket['conn']) => {
    const spend = allowance(FLOOD)
    const wire = connection.request.socket
    connection.on('packet', () => {
      if (unlimited.has(connection) || spend()) return
      // Closing politely would leave the rest of the flood to be read.
      connection.close(true)
      wire.destroy()
    })
  })
  const visitors = () => [...io.sockets.sockets.values()]

  let lastSpeaker: PageSocket | undefined

  /** One page plays, however many stages are open: the moderator's, and of those one that can. */
  function speaker(): PageSocket | undefined {
    const rank = ({ data }: PageSocket) => (data.trusted ? 0 : 2) + (data.soundLocked ? 1 : 0)
    return visitors()
      .filter(({ data }) => data.page === 'stage')
      .sort((a, b) => rank(a) - rank(b))[0]
  }

  function takeStock(): void {
    keyboard.typing = visitors().some(({ data }) => data.typing)
    host.moderator.covered = visitors().some(({ data }) => data.covered)
    const playing = speaker()
    if (playing !== lastSpeaker) {
      lastSpeaker?.emit('speaker', false)
      playing?.emit('speaker', true)
      lastSpeaker = playing
    }
    host.report({ sound: !playing ? 'no-stage' : playing.data.soundLocked ? 'locked' : 'on' })
  }

  function act(visitor: Visitor, asked: Request): void {
    switch (asked.type) {
      case 'key':
        return void keyboard.handle(asked.key, visitor.typing)
      case 'press':
        return host.press(asked.press)
      case 'choose':
        return asked.as ? host.chooseAs(asked.as, asked.id, asked) : host.choose(asked.id, asked)
      case 'rename':
        return host.rename(asked.person, asked.name)
      case 'feature':
        return parts.services.find(({ name }) => name === asked.name)?.receive?.(asked.message)
      case 'cancel-input':
        return host.cancelInput()
      case 'show-stage':
        return host.desktop?.toggleConsole()
      case 'typing':
        visitor.typing = asked.typing
        return takeStock()
      case 'cover':
        visitor.covered = asked.covered
        return takeStock()
      case 'sound':
        visitor.soundLocked = asked.locked
        return takeStock()
    }
  }

  function refusalOf(visitor: Visitor, raw: unknown): Message | null {
    if (!visitor.trusted) return say('refusal.token')
    const asked = request.safeParse(raw).data
    if (!asked) return say('refusal.value')
    try {
      act(visitor, asked)
      return null
    } catch (error) {
      if (error instanceof Refused) return error.reason
      parts.logError(error)
      return say('refusal.broken')
    }
  }

  io.use((socket, next) => {
    const auth: Record<string, unknown> = socket.handshake.auth
    const page = auth.page === 'console' ? 'console' : 'stage'
    socket.data = {
      page,
      trusted: isToken(auth.token, token),
      typing: false,
      covered: false,
      soundLocked: false,
    }
    if (socket.data.trusted) unlimited.add(socket.conn)
    next(page === 'console' && !socket.data.trusted ? new Error('token') : undefined)
  })

  io.on('connection', (socket) => {
    const onConsole = socket.data.page === 'console'
    socket.on('disconnect', takeStock)
    socket.on('request', (raw, answer) => {
      const refusal = refusalOf(socket.data, raw)
      if (typeof answer !== 'function') return
      void host.settled().then(() => (answer as (refusal: Message | null) => void)(refusal))
    })
    takeStock()
    host
      .settled()
      .then(() => {
        void socket.join(onConsole ? 'console' : 'room')
        socket.emit('view', onConsole ? consoleView(host) : stageView(host))
      })
      .catch((error: unknown) => parts.logError(error))
  })

  host.subscribe((sounds) => {
    if (sounds.length) speaker()?.emit('sounds', sounds)
    const watched = (room: string) => io.sockets.adapter.rooms.has(room)
    if (watched('room')) io.to('room').emit('view', stageView(host))
    if (watched('console')) io.to('console').emit('view', consoleView(host))
  })

  return io as Server
}
