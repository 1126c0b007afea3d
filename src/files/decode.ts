import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'
import { refuse } from '@core/refusal'

/** What editors and spreadsheets save in. A party's few accents are too little to tell other code pages from these. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252']

const NOT_TEXT = 'It is not a text file. Save a workbook as CSV, or copy its cells.'

export function textOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 })
  // The detector says "utf-16-le" where the web says "utf-16le".
  return legacyHookDecode(bytes, encoding?.replace('16-', '16') ?? refuse(NOT_TEXT))
}
