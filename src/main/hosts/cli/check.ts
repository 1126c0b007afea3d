import { faultsIn } from '../../store/check'

export function checkCommand(file: string): void {
  const faults = faultsIn(file)
  for (const fault of faults) console.error(`${file}: ${fault}`)
  if (faults.length > 0) process.exitCode = 1
  else console.log(`${file} is sound.`)
}
