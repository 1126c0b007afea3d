// From a file to what it holds, for the window and the command line alike.
import { isSharedFile, MOST_CAMPAIGN_MB, readSharedFile, type SharedFile } from '@core/exports/shared-file'
import { readText, refuseOversize, unfenced, type Reading } from '@core/formats/read'
import { refuse, Refusal } from '@core/refusal'

/** What a file or a paste turned out to be: exactly one of these. */
export interface Contents {
  readonly reading?: Reading
  readonly shared?: SharedFile
  readonly problem?: string
}

const HEAD_BYTES = 2048

function problemIn(error: unknown): Contents {
  if (error instanceof Refusal) return { problem: error.message }
  if (error instanceof DOMException) return { problem: 'It could not be opened.' }
  throw error
}

export function contentsOfText(text: string): Contents {
  try {
    const shared = readSharedFile(unfenced(text))
    return shared ? { shared } : { reading: readText(text) }
  } catch (error) {
    return problemIn(error)
  }
}

/** Only its first bytes are read before its size is judged, since a whole campaign may be larger than the rest. */
export async function contentsOfFile(file: Blob): Promise<Contents> {
  try {
    if (!isSharedFile(await file.slice(0, HEAD_BYTES).text())) refuseOversize(file.size)
    if (file.size > MOST_CAMPAIGN_MB * 2 ** 20) refuse(`It is over ${MOST_CAMPAIGN_MB} MB, the most for a campaign.`)
    // The detector's tables are large, and most evenings never need them.
    const { textOf } = await import('./decode')
    return contentsOfText(textOf(new Uint8Array(await file.arrayBuffer())))
  } catch (error) {
    return problemIn(error)
  }
}
