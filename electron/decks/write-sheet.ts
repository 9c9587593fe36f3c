import Papa from 'papaparse'

export type Cell = string | number | null

/**
 * With a byte order mark, without which Excel misreads UTF-8. Text that starts like a formula gets an
 * apostrophe before it, which the deck reader takes off again.
 */
export function toCsv(rows: Cell[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^(?:'*[=+\-@]|[\t\r])/ })}\r\n`
}

/** One sheet whose first row is the header. Text is stored as text, whatever it starts with. */
export async function toXlsx(rows: Cell[][]): Promise<Buffer> {
  const widths = (rows[0] ?? []).map((_, place) =>
    rows.slice(0, 200).reduce((widest, row) => Math.max(widest, String(row[place] ?? '').length + 2), 8),
  )
  const data = rows.map((row, index) =>
    row.map((value) => {
      if (value === null || value === '') return null
      if (typeof value === 'number') return { value, type: Number }
      // A workbook reads _x0041_ as a character's code, and the library does not escape that.
      const text = value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
      return { value: text, type: String, format: '@', fontWeight: index ? undefined : ('bold' as const) }
    }),
  )
  const columns = widths.map((width) => ({ width: Math.min(width, 60) }))
  const { default: writeXlsxFile } = await import('write-excel-file/node')
  return writeXlsxFile(data, { columns, stickyRowsCount: 1 }).toBuffer()
}
