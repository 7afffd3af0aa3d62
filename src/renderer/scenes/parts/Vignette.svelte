<!-- @component The sky, laid on with a broad brush. Children are trimmed to its ragged edge. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { byHand } from '../pen'
  import Wash from './Wash.svelte'

  let { colour, children }: { colour: string; children: Snippet } = $props()

  const id = $props.id()
  const EDGE =
    'M132 26C200 12 300 10 372 20C396 24 398 38 382 43C404 42 428 46 438 54C448 64 440 74 428 77' +
    'C452 82 464 92 462 108C461 118 456 122 450 125C470 138 474 170 468 196C466 204 462 208 458 211' +
    'C472 222 470 250 452 262C446 266 438 268 430 269C442 278 432 292 404 297C384 301 366 301 352 301' +
    'C346 310 290 314 236 313C180 313 128 310 112 303C104 299 106 295 112 293C78 294 48 288 42 276' +
    'C39 270 42 265 48 263C22 258 10 242 12 222C13 212 18 206 24 203C8 188 6 160 14 140C17 133 23 129 30 127' +
    'C16 116 20 92 40 83C48 79 56 78 64 77C48 70 50 54 74 47C92 42 110 41 126 40C116 36 120 29 132 26Z'
  const UNDERCOAT =
    'M84 34C150 6 250 22 330 10C400 4 440 30 454 70C480 110 466 140 475 186C480 240 456 296 388 306' +
    'C300 320 200 306 130 311C60 310 22 284 16 250C0 200 10 170 8 126C12 80 44 52 84 34Z'
</script>

<Wash d={UNDERCOAT} {colour} opacity={0.3} />
<clipPath {id}><path d={byHand(EDGE, 1)} /></clipPath>
<g clip-path="url(#{id})">
  <Wash d="M0 0L480 0L480 320L0 320Z" {colour} />
  {@render children()}
</g>
