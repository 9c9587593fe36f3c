const SIZES = [64, 56, 48, 43, 38, 35]
const SMALLEST = 32
/** What the frame takes of the banner's width, and the height inside it. */
const [FRAME, HEIGHT] = [44, 116]
/** A letter's mean width in em, with a little to spare. */
const LETTER = 0.46

/** `beside` is the width in em of the icon or the points next to the text. */
interface Line {
  text: string
  beside: number
}

function rowsOf({ text, beside }: Line, size: number, width: number): number {
  const most = ((width - FRAME) / size - beside) / LETTER
  let [rows, letters] = [1, -1]
  for (const { length } of text.split(' ')) {
    if (length > most) return Infinity
    letters += 1 + length
    if (letters > most) [rows, letters] = [rows + 1, length]
  }
  return rows
}

/** The largest type in which the lines fit. Estimated, since measuring would hold up a ruling's first frame. */
export function bannerSize(lines: Line[], width: number): number {
  const fits = (size: number) =>
    lines.reduce((rows, line) => rows + rowsOf(line, size, width), 0) * size <= HEIGHT
  return SIZES.find(fits) ?? SMALLEST
}
