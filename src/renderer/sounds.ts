export type Sound = 'hit' | 'miss' | 'nudge' | 'won' | 'lost'

/** Each note is a pitch in hertz, a start and a length in seconds. The loss is the dullest on purpose. */
const TUNES: Record<Sound, [number, number, number][]> = {
  hit: [
    [659, 0, 0.12],
    [880, 0.07, 0.2],
  ],
  miss: [[196, 0, 0.22]],
  nudge: [[330, 0, 0.08]],
  won: [
    [523, 0, 0.16],
    [659, 0.11, 0.16],
    [784, 0.22, 0.16],
    [1047, 0.33, 0.55],
    [1319, 0.33, 0.55],
  ],
  lost: [[147, 0, 0.45]],
}

const VOLUME = 0.14
const ATTACK_SECONDS = 0.01
/** A running audio context uses the processor even when it is silent. */
const SLEEP_AFTER_MS = 2000

let context: AudioContext | undefined
let sleep: ReturnType<typeof setTimeout> | undefined

export function play(sound: Sound): void {
  const audio = (context ??= new AudioContext())
  void audio.resume()
  for (const [frequency, delay, length] of TUNES[sound]) {
    const start = audio.currentTime + delay
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency })
    const envelope = new GainNode(audio, { gain: 0 })
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length)
    tone.connect(envelope).connect(audio.destination)
    tone.onended = () => envelope.disconnect()
    tone.start(start)
    tone.stop(start + length)
  }
  clearTimeout(sleep)
  sleep = setTimeout(() => void audio.suspend(), SLEEP_AFTER_MS)
}
