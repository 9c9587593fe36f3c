import { type Clock, isRunning, timeLeft } from '../games/clock'
import { type Param, type PersonId, say } from '../games/message'
import type { Audience, Choice, SeatAudience } from '../games/prompt'
import { rulesOf, titleOf } from '../games/registry'
import { placeOf } from '../games/seats'
import { BUZZ_KEYS } from '../input/keys'
import { cardsToDeal } from '../night/lifecycle'
import { tablesUp } from '../night/line-up'
import { nameOf, namer, type Names, seatsShown } from '../night/names'
import { promptFor } from '../night/prompt'
import { minutesOf } from '../night/setup'
import { settingsOf } from '../night/setup-prompt'
import { clocksOf, gameInPlay, type Setup, type Supplies } from '../night/state'
import type { Addition } from './addition'
import type { Keeper } from './keeper'
import type { Entry } from './menu'
import type { Moderator, Strip } from './moderator'
import { nightView, winnersByTitle } from './night-view'
import type { Desktop, Rig } from './rig'
import type {
  Banner,
  ChoiceView,
  CommonView,
  ConsoleView,
  PromptView,
  SeatView,
  SetupView,
  StageView,
} from './view-types'

export interface Sources {
  keeper: Keeper
  moderator: Moderator
  rig: Rig
  desktop: Desktop | null
  banner: Banner | null
  additions: Addition[]
  onPhone(audience: SeatAudience): boolean
}

function merged<Whole>(parts: (Partial<Whole> | undefined)[]): Partial<Whole> {
  return parts.reduce<Partial<Whole>>((whole, part) => ({ ...whole, ...part }), {})
}

function choiceView(source: Entry | Choice): ChoiceView {
  const { id, label, detail, points, input } = source
  const { kind, idle } = 'kind' in source ? source : { kind: input ? ('input' as const) : ('play' as const) }
  return { id, kind, label, detail, points, input, idle }
}

function promptView({ id, ask, highlighted, entries, fields }: Strip): PromptView {
  return { id, ask, highlighted, choices: entries.map(choiceView), fields: fields.map(choiceView) }
}

function publicPrompt(strip: Strip): PromptView {
  const entries = strip.inPrivate ? strip.entries.filter(({ kind }) => kind === 'menu') : strip.entries
  const highlighted = entries.findIndex((entry) => entry === strip.entries[strip.highlighted])
  return promptView({ ...strip, ask: strip.inPrivate ?? strip.ask, entries, fields: [], highlighted })
}

/** Plain loops, since this runs for every view, over all the guests of a full room. */
function namesFor({ session, state, supplies }: Keeper): Names {
  const names: Names = {}
  const name = namer(session, supplies.language)
  const add = (id: PersonId) => (names[id] ??= name(id))
  function addMentioned(param: Param): void {
    if (typeof param !== 'object') return
    if ('names' in param) param.names.forEach(add)
    else Object.values(param.params ?? {}).forEach(addMentioned)
  }
  const seats = state.game?.seats ?? []
  for (const { id, players } of [...session.plan.tables, ...seatsShown(state, session.plan), ...seats]) {
    add(id)
    players.forEach(add)
  }
  for (const { tables } of seats) tables?.forEach(add)
  for (const { placings } of state.night.results) for (const { seat } of placings) add(seat)
  for (const { message } of session.log) addMentioned(message)
  addMentioned(session.future.at(-1)?.what ?? '')
  return names
}

function buzzKeyOf(additions: Addition[], seat: string, place: number): string | null {
  const given = additions.map((addition) => addition.buzzKey?.(seat, place)).find((key) => key !== undefined)
  return given === undefined ? (BUZZ_KEYS[place] ?? null) : given
}

export function commonView({ keeper, additions }: Sources, audience: Audience): CommonView {
  const { state, pause } = keeper
  const { names, plan } = keeper.session
  const { screen, setup } = state.night
  const clocks = clocksOf(state)
  const game = gameInPlay(state)
  const scene = game && rulesOf(game.id).scene(game, audience)
  const id = state.game?.id ?? (screen === 'setup' ? setup?.game : null) ?? null
  const rules = id ? rulesOf(id) : null
  const clockView = (clock: Clock | null | undefined) =>
    clock
      ? { total: clock.total, left: timeLeft(clock, keeper.now), running: isRunning(clock) && !pause }
      : null
  return {
    screen,
    language: keeper.supplies.language,
    game: id,
    title: id && titleOf(id).id,
    options: { ...(state.game?.options ?? setup?.options) },
    names: namesFor(keeper),
    scores: seatsShown(state, plan).map((seat, index) => ({
      id: seat.id,
      name: nameOf(names, seat.id, keeper.supplies.language),
      points: seat.points,
      presence: seat.presence,
      players: seat.players,
      tables: seat.tables ?? [],
      up: game ? tablesUp(game, seat, plan, scene?.turn?.who) : [],
      buzzKey: rules?.buzzers ? buzzKeyOf(additions, seat.id, game ? placeOf(game, seat.id) : index) : null,
    })),
    fewestWins: !!rules?.fewestWins,
    clocks: { turn: clockView(clocks?.turn), limit: clockView(clocks?.limit) },
    pause,
    scene,
  }
}

function setupView(setup: Setup, supplies: Supplies): SetupView {
  return {
    page: setup.page.name,
    settings: settingsOf(setup).map(({ id, name, value }) => ({ id, name, value })),
    minutes: minutesOf(setup),
    familyCards: supplies.family ? cardsToDeal(titleOf(setup.game), supplies).length : null,
  }
}

export function stageView(sources: Sources): StageView {
  const { keeper, moderator, rig, banner, additions } = sources
  const { night } = keeper.state
  const page = moderator.menu?.name
  const strip = moderator.strip()
  return {
    ...commonView(sources, 'stage'),
    shared: merged(additions.map((addition) => addition.shared?.())),
    prompt: publicPrompt(strip),
    awaiting: strip.inPrivate ? null : moderator.awaiting,
    titles: winnersByTitle(keeper.state),
    night: nightView(keeper.state, keeper.supplies, keeper.session.startedAt),
    setup: night.screen === 'setup' && night.setup ? setupView(night.setup, keeper.supplies) : null,
    placings: night.screen === 'podium' ? (night.results.at(-1)?.placings ?? []) : [],
    overlay: page === 'main' || page === 'sides' || page === 'rules' || page === 'blank' ? page : null,
    banner,
    warnings: [
      rig.saveFault && say('warning.notSaved'),
      !rig.focused && say('warning.unfocused'),
      rig.sound === 'locked' && say('warning.soundLocked'),
    ].flatMap((warning) => warning || []),
  }
}

export function seatPromptView(keeper: Keeper, audience: SeatAudience): PromptView | null {
  const prompt = promptFor(keeper.state, audience, keeper.supplies)
  return (
    prompt && {
      id: String(keeper.session.question),
      ask: prompt.ask,
      highlighted: -1,
      choices: prompt.choices.map(choiceView),
      fields: (prompt.fields ?? []).map(choiceView),
    }
  )
}

export function seatView(sources: Sources, audience: SeatAudience): SeatView {
  return {
    ...commonView(sources, audience),
    seat: audience.seat,
    player: audience.player,
    prompt: seatPromptView(sources.keeper, audience),
  }
}

export function consoleView(sources: Sources): ConsoleView {
  const { keeper, moderator, rig, desktop } = sources
  const game = gameInPlay(keeper.state)
  const holder =
    game &&
    rulesOf(game.id)
      .onLaptop?.(game)
      .find((audience) => !sources.onPhone(audience))
  const { log, past } = keeper.session
  const latest = past.at(-1)?.ruling
  return {
    ...commonView(sources, 'console'),
    prompt: promptView(moderator.strip()),
    awaiting: moderator.awaiting,
    stage: stageView(sources),
    confided: merged(sources.additions.map((addition) => addition.confided?.())),
    laptopSeat: holder ? seatView(sources, holder) : null,
    coversLifted: moderator.coversLifted,
    hints: game && rulesOf(game.id).hints(game),
    log: log
      .map(({ message, points, at, undone, ruling }) => ({
        message,
        points,
        at,
        undone,
        latest: ruling === latest,
      }))
      .reverse(),
    plan: keeper.session.plan,
    rig: { ...rig, desktop: !!desktop },
  }
}
