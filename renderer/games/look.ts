import type { Component } from 'vue'
import type { StageView } from '../../electron/host/view-types'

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

/** What a game gives the pages. Every component is handed `view`, whose `scene.arena` is the game's own. */
export interface Look {
  palette: Palette
  /** A stroke for `LineIcon`. */
  icon: string
  /** Drawn over the whole stage, under the flag, the clock, the desks and the strip. */
  Arena: Component
  /** The picture for `step` 1, 2 or 3 of how to play, in a box of 480 by 220. */
  HowToArt: Component
  /** What a desk shows besides name and score. Also handed `score`, and `compact` from five seats on. */
  DeskNote?: Component
  /** While this holds, the clock is twice as large and covers x 660 to 1260, down to y 310. */
  giantClock?(view: StageView): boolean
  /** One seat's view. It is fluid, and needs a parent with a height. Also handed `choose(id, value)`, which answers that seat's prompt. */
  SeatScreen?: Component
  /** For a game without a `SeatScreen`: what a phone shows above the prompt. Its height must not change during a race. */
  PhoneCard?: Component
  /** Takes the place of the hints on the console while `when` holds. Also handed `choose(id, value)`. */
  consolePanel?: { when(arena: never): boolean; Panel: Component }
}
