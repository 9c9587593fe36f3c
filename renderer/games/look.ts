import type { Component } from 'vue'
import type { ScoreView, SeatView, StageView } from '../../electron/host/view-types'

export interface Palette {
  /** The back of the stage. */
  deep: string
  /** The rays on it. */
  ray: string
  /** Desks and choices. Paper on this has a contrast of 7:1. */
  panel: string
  /** The marquee's frame. */
  frame: string
  /** Whatever is lit. Ink on this has a contrast of 7:1. */
  accent: string
}

/** Takes a choice of the prompt, and resolves with whether the host accepted it. */
export type Choose = (id: string, value?: unknown) => Promise<boolean>

export interface HowToProps {
  view: StageView
  /** 1, 2 or 3. */
  step: number
}

export interface DeskNoteProps<Arena> {
  view: StageView<Arena>
  score: ScoreView
  /** From five seats on. */
  compact: boolean
}

export interface SeatProps<Arena> {
  view: SeatView<Arena>
  choose: Choose
}

/** What a game gives the pages. All but the previews are handed `view`, whose `scene.arena` is the game's own. */
export interface Look {
  palette: Palette
  /** A stroke for `LineIcon`. */
  icon: string
  /** Drawn over the whole stage, under the flag, the clock, the desks and the strip. */
  Arena: Component
  /** A step's picture: an SVG group for a box of 480 by 220, where text is centred and in ink. Takes `HowToProps`. */
  HowToArt: Component
  /** What a desk shows besides name and score. Takes `DeskNoteProps`. */
  DeskNote?: Component
  /** While this holds, the clock is twice as large and covers x 660 to 1260, down to y 310. */
  giantClock?(view: StageView): boolean
  /** One seat's view, on a phone or the laptop. It is fluid, and needs a parent with a height. Takes `SeatProps`. */
  SeatScreen?: Component
  /** Without a `SeatScreen`, what a phone shows above the prompt. A change of its height would move the buzzer. */
  PhoneCard?: Component
  /** Takes the place of the hints on the console while `when` holds. Also handed `choose`. */
  consolePanel?: { when(arena: never): boolean; Panel: Component }
  /** For the deck editor, by the deck format's id. Each draws its `card` on a canvas of 1300 by 600. */
  previews: Record<string, Component>
}
