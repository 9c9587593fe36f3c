import type { Hints, Scene } from '../game'
import { type Message, say, verbatim, who } from '../message'
import type { SeatId } from '../seats'
import { currentChain, standing } from './chain'
import { tally, yetToVote } from './challenge'
import { songsThatLink } from './examples'
import { examplesFor, headline } from './interlude'
import type { Tune } from './links'
import type { Special } from './piles'
import { disputeOf, type Verdict, verdictOn } from './referee'
import type { ChainState, Link, Setback, Task, Vote } from './state'

export interface LinkFace extends Pick<Link, 'kind' | 'seat' | 'song' | 'joint'> {
  /** Its place in the chain, where the song that starts it is 0. */
  number: number
}

/** What fills the stage. */
export type Moment =
  | { name: 'chain'; task: Task }
  | { name: 'special'; special: Special }
  | { name: 'face-off'; seats: [SeatId, SeatId] }
  | { name: 'vote'; challenger: SeatId | null; tally: Record<Vote, number>; waiting: SeatId[] }
  | {
      name: 'interlude'
      headline: Message
      setback: Setback | null
      winner: SeatId | null
      /** Who won the Mic Drop, if that is how the seat went out. */
      rapper: SeatId | null
      examples: Tune[]
    }

export interface ChainArena {
  moment: Moment
  /** The end of the chain, oldest first. While the referee is open, the answer hangs on it. */
  chain: LinkFace[]
  direction: 1 | -1
  canRedraw: SeatId[]
  referee: { from: LinkFace | null; song: Tune | null; seat: SeatId; verdict: Verdict | null } | null
}

const LINKS_ON_STAGE = 3
const HINTS = 8

function moment(game: ChainState): Moment {
  const { phase } = game
  switch (phase.name) {
    case 'turn':
      return phase.task === 'wild' && !phase.answer
        ? { name: 'special', special: 'turn-tables' }
        : { name: 'chain', task: phase.task }
    case 'mic-drop':
      return { name: 'special', special: 'mic-drop' }
    case 'freestyle-ready':
      return { name: 'special', special: 'freestyle' }
    case 'face-off':
      return { name: 'face-off', seats: [phase.seat, phase.opponent] }
    case 'challenger':
      return { name: 'vote', challenger: null, tally: tally([]), waiting: [] }
    case 'vote': {
      const { challenger, votes } = phase
      return { name: 'vote', challenger, tally: tally(votes), waiting: yetToVote(game, phase) }
    }
    case 'interlude': {
      const { setback, sequel } = phase
      const winner = sequel.name === 'round' ? sequel.winner : null
      const rapper = setback?.why === 'face-off' ? (sequel.name === 'link' ? sequel.seat : winner) : null
      const examples = phase.examplesShown ? examplesFor(game, phase) : []
      return { name: 'interlude', headline: headline(phase), setback, winner, rapper, examples }
    }
  }
}

function arena(game: ChainState): ChainArena {
  const { phase } = game
  const wild = phase.name === 'turn' && phase.task === 'wild'
  const links = wild ? [] : currentChain(game)
  const first = Math.max(0, links.length - LINKS_ON_STAGE)
  const chain = links.slice(first).map(({ kind, seat, song, joint }, place): LinkFace => ({
    kind,
    seat,
    song,
    joint,
    number: first + place,
  }))
  const dispute = disputeOf(game)
  const verdict = dispute && verdictOn(dispute)
  const from = chain.at(phase.name === 'vote' ? -2 : -1) ?? null
  if (phase.name === 'turn' && phase.answer) {
    const { task: kind, seat, answer: song } = phase
    chain.push({ kind, seat, song, joint: verdict?.joint ?? null, number: links.length })
  }
  const seat = phase.name === 'vote' ? phase.linker : phase.name === 'turn' && phase.seat
  return {
    moment: moment(game),
    chain: chain.slice(-LINKS_ON_STAGE),
    direction: game.direction,
    canRedraw: standing(game).filter((other) => !game.redrawn.includes(other)),
    referee: dispute && seat ? { from, song: dispute.song, seat, verdict } : null,
  }
}

/** Who has the stage, the first of them by name, and what they are doing. */
function spotlight({ phase }: ChainState): { seats: SeatId[]; doing: string } {
  switch (phase.name) {
    case 'turn':
      return { seats: [phase.seat], doing: phase.checking ? 'checked' : phase.task }
    case 'mic-drop':
    case 'freestyle-ready':
      return { seats: [phase.seat], doing: phase.name }
    case 'face-off':
      return { seats: [phase.seat, phase.opponent], doing: phase.name }
    case 'challenger':
    case 'vote':
      return { seats: [phase.linker], doing: 'challenged' }
    case 'interlude': {
      const { sequel } = phase
      if (sequel.name === 'round') return { seats: sequel.winner ? [sequel.winner] : [], doing: 'winner' }
      const { seat } = sequel.name === 'resume' ? sequel.turn : sequel
      return { seats: [seat], doing: sequel.name === 'draw' ? 'draw' : 'next' }
    }
  }
}

function interrupted({ phase }: ChainState): SeatId | undefined {
  return 'turn' in phase ? phase.turn.seat : undefined
}

/** Nothing is hidden but the order of the deck, so every audience gets the same scene. */
export function scene(game: ChainState): Scene<ChainArena> {
  const { seats, doing } = spotlight(game)
  const { round } = game
  const { rounds, points } = game.length
  const goal = rounds ? 'roundOf' : 'firstTo'
  return {
    turn: seats[0] ? { who: who(seats[0]), doing: say(`chain.turn.${doing}`) } : null,
    caption: say(`chain.caption.${goal}`, { round, goal: rounds ?? points ?? 0 }),
    onTurn: seats,
    interrupted: interrupted(game),
    out: game.out,
    arena: arena(game),
  }
}

export function hints(game: ChainState): Hints {
  const { phase } = game
  const linking = phase.name === 'turn' && phase.task !== 'wild'
  const options = (linking ? songsThatLink(game, HINTS) : []).map(({ title, artists, year }) => ({
    text: title,
    note: verbatim([artists[0], year].filter(Boolean).join(' · ')),
  }))
  const used: Hints['rows'] = []
  for (const { song } of game.links)
    if (song) used.push({ text: song.title, note: say('chain.hints.used'), struck: true })
  return {
    title: say(options.length ? 'chain.hints.links' : 'chain.hints.round'),
    rows: [...options, ...used.reverse()],
    tip: say(phase.name === 'face-off' ? 'chain.hints.faceOff' : 'chain.hints.link'),
  }
}
