import type http from 'node:http'
import net from 'node:net'
import { allowance } from './allowance'
import { listenNear } from './listen'

const MAX_CONNECTIONS = 2000
export const MAX_CONNECTIONS_PER_DEVICE = 32
/** Connections and requests together. Opening the stage takes about sixty. */
export const DEVICE_RATE = { perSecond: 20, burst: 200 }

/** Keeps one device from using up what all have to share. The laptop's own traffic is not counted. */
export class Devices {
  private readonly known = new Map<string, { open: number; spend: () => boolean }>()

  connect(address: string): boolean {
    const device = this.known.get(address) ?? { open: 0, spend: allowance(DEVICE_RATE) }
    if (!address.startsWith('127.')) this.known.set(address, device)
    if (device.open >= MAX_CONNECTIONS_PER_DEVICE || !device.spend()) return false
    device.open += 1
    return true
  }

  disconnect(address: string): void {
    const device = this.known.get(address)
    if (device) device.open -= 1
  }

  mayRequest(address: string): boolean {
    return this.known.get(address)?.spend() ?? true
  }
}

/** The way in from the venue's network. It hands its connections to the server that the laptop uses. */
export class Door {
  /** The one name, besides localhost, that a request may carry as its `Host`. */
  hostName: string | null = null
  readonly devices = new Devices()
  private listener: net.Server | null = null
  private readonly inside = new Set<net.Socket>()

  constructor(
    private readonly server: http.Server,
    private readonly logError: (error: unknown) => void,
  ) {}

  /** Resolves with the port. */
  async open(address: string): Promise<number> {
    this.close()
    const listener = net.createServer({ noDelay: true, allowHalfOpen: true }, (socket) => this.letIn(socket))
    listener.maxConnections = MAX_CONNECTIONS
    const port = await listenNear(listener, address, (this.server.address() as net.AddressInfo).port)
    this.listener = listener.on('error', this.logError)
    return port
  }

  close(): void {
    this.listener?.close()
    this.listener = null
    for (const socket of this.inside) socket.destroy()
  }

  passed(request: http.IncomingMessage): boolean {
    return this.inside.has(request.socket)
  }

  private letIn(socket: net.Socket): void {
    const address = socket.remoteAddress ?? ''
    if (!this.devices.connect(address)) return void socket.destroy()
    this.inside.add(socket)
    socket.once('close', () => {
      this.inside.delete(socket)
      this.devices.disconnect(address)
    })
    this.server.emit('connection', socket)
  }
}
