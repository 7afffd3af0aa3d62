import { PAGE_SIZE, type Page } from '../../shared/lists'
import { sharedBytes } from '../storage/files'

/**
 * JSON values packed so that any one can be read without parsing the rest: the number of rows and the end of each
 * as 32-bit little-endian integers, then the UTF-8 text.
 */
export interface Rows<Row> {
  size: number
  at(index: number): Row
}

export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
}

export function packRows(rows: readonly unknown[]): Uint8Array {
  const texts = rows.map((row) => JSON.stringify(row))
  const start = 4 * (rows.length + 1)
  const text = texts.join('')
  const bytes = sharedBytes(start + Buffer.byteLength(text))
  let end = 0
  bytes.writeUInt32LE(rows.length)
  texts.forEach((row, index) => bytes.writeUInt32LE((end += Buffer.byteLength(row)), 4 * (index + 1)))
  bytes.write(text, start)
  return bytes
}

export function openRows<Row>(packed: Uint8Array): Rows<Row> {
  const bytes = bufferOf(packed)
  const size = bytes.readUInt32LE()
  const edge = (index: number): number => 4 * (size + 1) + (index === 0 ? 0 : bytes.readUInt32LE(4 * index))
  return { size, at: (index) => JSON.parse(bytes.toString('utf8', edge(index), edge(index + 1))) as Row }
}

export function pageOf<Row>({ size, at }: Rows<Row>, offset: number): Page<Row> {
  const length = Math.max(0, Math.min(PAGE_SIZE, size - offset))
  return { total: size, rows: Array.from({ length }, (_, index) => at(offset + index)) }
}
