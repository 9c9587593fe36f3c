import { createHash } from 'node:crypto'
import { setImmediate as turn, setTimeout as wait } from 'node:timers/promises'
import type { Namespace } from 'socket.io'
import { type Message, say, who } from '../games/message'
import { Refused } from '../games/prompt'
import { raceOf } from '../input/race'
import { type GuestSocket, Line } from './line'
import { handshake, tap } from './protocol'
import { type Parts, takeTap } from './taps'
import { type Drawn, phoneViews } from './views'

const MAX_LINES = 400
const MAX_LINES_PER_PHONE = 3
/** The stage and the answers to taps go first, and changes that follow closely share one view. */
const GATHER_FOR = 15
/** A press of the clicker waits for no more than this many views. */
const VIEWS_AT_ONCE = 20
/** Long enough for a reload. */
const GRACE = 2000

/** The phones' connections: taps come in, and each phone's view goes out when it has changed. */
export class Exchange {
  gotThrough = false
  private readonly lines = new Set<Line>()
  private sending = false
  private outdated = false
  private closed = false

  constructor(
    private readonly parts: Parts,
    private readonly isOn: () => boolean,
    private readonly logError: (error: unknown) => void,
  ) {
    parts.host.subscribe(() => this.sendSoon())
    raceOf(parts.host).expectDelays(() => {
      const seated = new Set(parts.guests.all.map(({ key, player }) => player && key))
      return [...this.lines].filter(({ key }) => seated.has(key)).map(({ delay }) => delay)
    })
  }

  serve(namespace: Namespace): void {
    namespace.use((socket, next) => {
      if (!handshake.safeParse(socket.handshake.auth).success) return next(new Error('token'))
      next(this.lines.size >= MAX_LINES ? new Error('crowded') : undefined)
    })
    namespace.on('connection', (socket: GuestSocket) => this.connect(socket))
  }

  close(): void {
    this.closed = true
  }

  private linesOf(key: string): Line[] {
    return [...this.lines].filter((line) => line.key === key)
  }

  private connect(socket: GuestSocket): void {
    const { host, guests } = this.parts
    const key = createHash('sha256').update(handshake.parse(socket.handshake.auth).token).digest('base64url')
    const line = new Line(socket, key)
    this.lines.add(line)
    for (const oldest of this.linesOf(key).slice(0, -MAX_LINES_PER_PHONE)) oldest.socket.disconnect(true)
    guests.online.add(key)
    if (guests.withKey(key) || !this.gotThrough) host.touch()
    this.gotThrough ||= this.isOn()
    this.sendSoon()
    socket.on('disconnect', () => this.disconnect(line))
    socket.on('tap', (raw, answer) => {
      const refusal = this.refusalOf(line, raw)
      if (typeof answer !== 'function') return
      const reply = () => (answer as (refusal: Message | null) => void)(refusal)
      if (refusal) reply()
      else void Promise.all([host.settled(), guests.saved()]).then(reply)
    })
  }

  private disconnect(line: Line): void {
    const { host, guests } = this.parts
    this.lines.delete(line)
    if (this.linesOf(line.key).length) return
    guests.online.delete(line.key)
    if (!guests.withKey(line.key)) return
    host.touch()
    setTimeout(() => this.pauseFor(line.key), GRACE).unref()
  }

  private pauseFor(key: string): void {
    const { host, guests, roles } = this.parts
    const guest = guests.withKey(key)
    if (this.closed || !this.isOn() || !guest?.player || guests.online.has(key)) return
    host.keeper.catchUp()
    if (!host.keeper.ticking('turn') || host.keeper.pause === 'paused' || !roles.isMissed(guest)) return
    host.keeper.setPause('paused')
    host.show('refusal', [{ message: say('phones.dropped', { player: who(guest.player) }) }])
  }

  private refusalOf(line: Line, raw: unknown): Message | null {
    if (!line.mayTap()) return say('phones.refusal.tooFast')
    if (!this.isOn()) return say('phones.refusal.off')
    try {
      const asked = tap.safeParse(raw).data
      if (!asked) return say('refusal.value')
      takeTap(this.parts, line, asked)
      this.sendSoon()
      return null
    } catch (error) {
      if (error instanceof Refused) return error.reason
      this.logError(error)
      return say('refusal.broken')
    }
  }

  private sendSoon(): void {
    this.outdated = true
    if (this.sending || !this.lines.size) return
    this.sending = true
    this.sendAll()
      .catch(this.logError)
      .finally(() => {
        this.sending = false
        if (this.outdated && !this.closed) this.sendSoon()
      })
  }

  private async sendAll(): Promise<void> {
    await wait(GATHER_FOR)
    this.outdated = false
    const lines = [...this.lines]
    while (lines.length && !this.closed) {
      await this.parts.host.settled()
      const draw = this.drawer()
      for (const line of lines.splice(0, VIEWS_AT_ONCE)) {
        const { view, mark } = draw(line.key)
        if (mark !== line.shown) line.socket.emit('view', view)
        line.shown = mark
      }
      await turn()
    }
  }

  private drawer(): (key: string) => Drawn {
    const { host, guests, roles } = this.parts
    if (this.isOn()) return phoneViews(host, guests, roles)
    return () => ({ view: { status: 'off', language: host.keeper.supplies.language }, mark: 'off' })
  }
}
