export const GERMAN = '/usr/share/dict/ngerman'

/** Distinct words of letters only, in no order. */
export function words(count: number): string[] {
  const spell = (number: number): string =>
    number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))
  return Array.from({ length: count }, (_, index) => spell(26 ** 6 + ((index * 7919) % 26 ** 6)))
}
