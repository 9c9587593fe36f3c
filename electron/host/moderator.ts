import { type Message, say } from '../games/message'
import { type Choice, Refused } from '../games/prompt'
import { promptFor } from '../night/prompt'
import { gameInPlay } from '../night/state'
import type { Keeper } from './keeper'
import { type Entry, mainMenu, type MenuContext, type MenuPage, menuPrompt } from './menu'

export const PRESSES = ['next', 'back', 'undo', 'pause'] as const

export type Press = (typeof PRESSES)[number]

export interface Strip {
  id: string
  ask: Message
  entries: Entry[]
  fields: Entry[]
  highlighted: number
  inPrivate: Message | null
}

export interface ModeratorEvents {
  moved(position: number): void
  took(): void
  travelled(type: 'undo' | 'redo', what: Message): void
  surroundings(): Pick<MenuContext, 'desktop' | 'twoScreens' | 'unsaved' | 'additions'>
}

/** The moderator's end of the prompt: the highlight and the menu, neither of which is stored. */
export class Moderator {
  menu: MenuPage | null = null
  /** The choice that was taken without its value, which the console now asks for. */
  awaiting: string | null = null
  /** Whether a console says that its cover is over a seat's hidden cards. */
  covered = false
  /** Counts the presses that lifted it, since a clicker cannot click it. */
  coversLifted = 0
  private highlight: string | null = null
  private pagesOpened = 0

  constructor(
    private readonly keeper: Keeper,
    private readonly events: ModeratorEvents,
  ) {}

  strip(): Strip {
    const { ask, entries, fields, suggested, inPrivate } = this.menu
      ? this.menuPage(this.menu)
      : this.question()
    const all = [...entries, ...this.tail()]
    const places = [this.highlight, suggested].map((wanted) => all.findIndex(({ id }) => id === wanted))
    return {
      id: `${this.keeper.session.question}${this.menu ? `.m${this.pagesOpened}` : ''}`,
      ask,
      entries: all,
      fields,
      highlighted: places.find((place) => place >= 0) ?? 0,
      inPrivate: inPrivate ?? null,
    }
  }

  press(press: Press): void {
    const { entries, highlighted, inPrivate } = this.strip()
    // Next would otherwise play a card that nobody has seen.
    const lifts = press === 'back' || (press === 'next' && inPrivate)
    if (lifts && this.covered && !this.menu) this.liftCover()
    else if (press === 'next') this.takeAt(highlighted)
    else if (press === 'back') this.moveTo((highlighted + 1) % entries.length)
    else if (press === 'undo') this.choose('undo')
    else this.togglePause()
  }

  takeAt(position: number): void {
    const entry = this.strip().entries[position]
    if (!entry) return
    if (!entry.input) return this.take(entry)
    this.highlight = entry.id
    this.awaiting = entry.id
  }

  pointAtUndo(): void {
    this.moveTo(this.strip().entries.findIndex(({ id }) => id === 'undo'))
  }

  /** A script cannot see the menu, so the game's choices and the menu's first page are always in reach. */
  choose(id: string, { prompt, value }: { prompt?: string; value?: unknown } = {}): void {
    const strip = this.strip()
    if (prompt !== undefined && prompt !== strip.id) throw new Refused(say('refusal.stale'))
    const { entries, fields } = this.question()
    const reachable = [...strip.entries, ...entries, ...fields, ...mainMenu(this.context())]
    const entry = reachable.find((candidate) => candidate.id === id)
    if (!entry) throw new Refused(say('refusal.notOffered', { id }))
    this.take(entry, value)
  }

  open(page: MenuPage | null): void {
    this.menu = page
    this.pagesOpened += 1
    this.reset()
    if (page?.name === 'blank' || (page?.name === 'added' && page.pauses)) this.keeper.setPause('paused')
    else if (page) this.hold()
    else if (this.keeper.pause === 'held') this.keeper.setPause(null)
  }

  /** The question has changed, so the usual ruling is one press away again. */
  questionChanged(): void {
    const needsGame = this.menu && !['main', 'blank', 'quit', 'added'].includes(this.menu.name)
    if (needsGame && !gameInPlay(this.keeper.state)) this.open(null)
    if (!this.menu) this.reset()
  }

  private liftCover(): void {
    this.covered = false
    this.coversLifted += 1
    this.events.moved(0)
  }

  private reset(): void {
    this.highlight = null
    this.awaiting = null
  }

  private take(entry: Entry, value?: unknown): void {
    entry.run(value)
    this.events.took()
  }

  private moveTo(position: number): void {
    const { entries, inPrivate } = this.strip()
    this.highlight = entries[position]?.id ?? null
    this.awaiting = null
    this.hold()
    // The pitch would tell the room how many secret choices there are.
    this.events.moved(inPrivate ? 0 : position)
  }

  private hold(): void {
    if (this.keeper.ticking('turn') && !this.keeper.pause) this.keeper.setPause('held')
  }

  private togglePause(): void {
    if (!this.keeper.ticking()) return
    const resuming = this.keeper.pause === 'paused'
    if (resuming) this.open(null)
    else if (!this.menu) this.reset()
    this.keeper.setPause(resuming ? null : 'paused')
  }

  private travel(type: 'undo' | 'redo'): void {
    const { what } = this.keeper.travel(type)
    this.open(null)
    this.events.travelled(type, what)
  }

  private entryFor({ id, label, detail, points, input }: Choice): Entry {
    const run = (value: unknown) => {
      const { staysOpen } = this.keeper.run({ type: 'choose', actor: 'moderator', id, value })
      this.open(null)
      if (!staysOpen) this.keeper.setPause(null)
    }
    return { id, label, detail, points, input, kind: input ? 'input' : 'play', run }
  }

  private question() {
    const { keeper } = this
    const prompt = promptFor(keeper.state, 'moderator', keeper.supplies)
    const context = this.context()
    const waiting = keeper.pause === 'paused' && keeper.ticking('turn')
    return {
      ask: prompt?.ask ?? say('menu.ask.main'),
      entries: [
        ...(prompt?.choices ?? []).map((choice) => this.entryFor(choice)),
        ...context.additions.flatMap((addition) => addition.offers?.(context) ?? []),
      ],
      fields: (prompt?.fields ?? []).map((choice) => this.entryFor(choice)),
      suggested: waiting ? 'resume' : prompt?.suggested,
      inPrivate: prompt?.inPrivate,
    }
  }

  private menuPage(page: MenuPage) {
    return { ...menuPrompt(page, this.context()), fields: [], inPrivate: undefined }
  }

  private tail(): Entry[] {
    const entry = (id: string, run: () => void): Entry => ({
      id,
      kind: 'menu',
      label: say(`menu.${id}`),
      run,
    })
    const paused = this.keeper.pause === 'paused' && !this.menu
    return [
      ...(paused ? [entry('resume', () => this.togglePause())] : []),
      { ...entry('undo', () => this.travel('undo')), idle: !this.keeper.session.past.length },
      entry('menu', () => this.open(this.menu?.name === 'main' ? null : { name: 'main' })),
    ]
  }

  private context(): MenuContext {
    const { keeper } = this
    return {
      ...this.events.surroundings(),
      game: gameInPlay(keeper.state),
      pause: keeper.ticking() ? keeper.pause : undefined,
      canRedo: keeper.session.future.length > 0,
      open: (page) => this.open(page),
      togglePause: () => this.togglePause(),
      redo: () => this.travel('redo'),
      moderate(moderation) {
        keeper.run(moderation)
        if (moderation.type === 'skip') keeper.setPause(null)
      },
    }
  }
}
