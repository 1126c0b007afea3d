export { COLUMNS, matchesOf, type Matches } from './columns'
export { headingAt, readTable } from './read'
export { layoutOf, tableOf, type Table } from './table'
export { partyToCsv, templateCsv } from './write'
