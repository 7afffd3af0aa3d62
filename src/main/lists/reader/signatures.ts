import type { RefusalCause } from '../../../shared/reading'

/* eslint-disable no-control-regex -- signatures are bytes */
const ZIP = /^PK(\x03\x04|\x05\x06|\x07\x08)/
const OFFICE_CONTAINER = /^\xd0\xcf\x11\xe0/
const SIGNATURES: [RegExp, RefusalCause][] = [
  [/^\s*%PDF-/, 'pdf'],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avi))/s,
    'image',
  ],
  [/^\{\\rtf/, 'other-document'],
  [/^(\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd)/, 'archive'],
  [/^(-----BEGIN PGP MESSAGE|Salted__|age-encryption\.org)/, 'encrypted'],
]
/* eslint-enable no-control-regex */

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
}

const head = (bytes: Uint8Array): string => asBuffer(bytes).toString('latin1', 0, 64)

export function isZip(bytes: Uint8Array): boolean {
  return ZIP.test(head(bytes))
}

/** Names the kinds of file that people mistake for a list, by their content: extensions are often wrong. */
export function unreadableKind(bytes: Uint8Array): RefusalCause | undefined {
  const start = head(bytes)
  // Office wraps an encrypted .xlsx or .docx in the container of its old formats.
  if (OFFICE_CONTAINER.test(start))
    return asBuffer(bytes).includes('EncryptedPackage', 0, 'utf16le') ? 'encrypted' : 'old-office'
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1]
}
