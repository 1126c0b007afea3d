import { answer, type Question } from '@core/odds/question'

addEventListener('message', ({ data }: MessageEvent<string>) => postMessage(answer(JSON.parse(data) as Question)))
