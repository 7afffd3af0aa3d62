<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import Undo2 from '@lucide/svelte/icons/undo-2'
  import type { RoundView } from '../../../shared/view'
  import type { Verdict, ViewOf } from '../../../shared/ways'
  import { ask, send } from '../../bridge'
  import IconButton from '../../components/IconButton.svelte'
  import { focusHome } from '../../focus'
  import { ui } from '../../ui.svelte'
  import Card from '../../play/Card.svelte'
  import Cell from '../../play/Cell.svelte'
  import Foreground from '../../play/Foreground.svelte'
  import Keys from '../../play/Keys.svelte'
  import Message from '../../play/Message.svelte'
  import { spokenRound } from '../../play/round-text'
  import Sounds from '../../play/Sounds.svelte'
  import Stage from '../../play/Stage.svelte'
  import Word from '../../play/Word.svelte'
  import EditKeys from '../parts/EditKeys.svelte'
  import Reveal from './Reveal.svelte'

  let { way, round }: { way: ViewOf<'computer'>; round: RoundView } = $props()

  const text = $derived(ui.m.ways.computer)
  const letter = $derived(way.question?.letter)

  let marked: number[] = $state.raw([])
  let isThinking = $state(false)
  let word = $state('')
  /** The word is being told again, or spelt on the keys in the card's place. */
  let telling: 'again' | 'on-keys' | null = $state(null)
  const asksForWord = $derived(round.outcome === 'lost' && (!way.verdict || telling !== null))
  const isOnKeys = $derived(asksForWord && telling === 'on-keys')

  function toggle(index: number): void {
    if (round.cells[index]?.state !== 'hidden') return
    marked = marked.includes(index) ? marked.filter((other) => other !== index) : [...marked, index]
  }

  /** An answer that comes while the computer thinks would be to a question that nobody has seen. */
  async function tell(request: () => Promise<void>): Promise<void> {
    if (isThinking) return
    isThinking = true
    try {
      await request()
      marked = []
      telling = null
    } finally {
      isThinking = false
    }
    focusHome()
  }

  const answer = (): Promise<void> => tell(() => ask('computer:answer', marked))

  const reveal = (): Promise<void> => tell(() => ask('computer:reveal', word))

  function changeWord(): void {
    word = way.verdict?.word ?? ''
    telling = 'again'
  }

  /** The digits mark the first ten places, and Enter answers. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.repeat) event.preventDefault()
    if (!letter || ui.dialogs.length > 0 || event.ctrlKey || event.metaKey || event.repeat) return
    if (/^\d$/.test(event.key)) toggle((Number(event.key) + 9) % 10)
    if (event.key === 'Enter' && event.target instanceof HTMLElement && event.target.matches('.place')) {
      event.preventDefault()
      void answer()
    }
  }

  function verdictText(verdict: Verdict): string {
    if (verdict.kind === 'fair') return (verdict.listed ? text.fair : text.unknown)(verdict.word)
    if (verdict.kind === 'wrong-length')
      return text.wrongLength(verdict.word, verdict.length, round.cells.length)
    return text.wrongAnswer(verdict.word, verdict.letter, verdict.said, verdict.actual)
  }

  function message(): string {
    if (way.verdict) return verdictText(way.verdict)
    if (letter) return text.how(letter)
    return round.outcome === 'won' ? text.won : `${text.lost} ${text.askWord}`
  }
</script>

<svelte:window {onkeydown} />

{#snippet place(index: number)}
  {const cell = $derived(round.cells[index])}
  {#if cell?.state === 'hidden' && letter}
    {const isMarked = $derived(marked.includes(index))}
    <button
      class="place"
      aria-label={text.place(index + 1)}
      aria-pressed={isMarked}
      onclick={() => toggle(index)}
    >
      <Cell text={isMarked ? letter.toLowerCase() : ''} state="hidden" {index} />
      {#if !isMarked}<span class="number" aria-hidden="true">{index + 1}</span>{/if}
    </button>
  {:else if cell}
    <Cell {...cell} {index} />
  {/if}
{/snippet}

{#snippet result()}
  {#if round.outcome}
    <Card
      outcome={round.outcome}
      verdict={round.outcome === 'won' ? text.won : text.lost}
      next={ui.m.play.playAgain}
      onnext={() => send('round:next')}
      isHome={!asksForWord}
    >
      {#if asksForWord}
        <Reveal bind:word ontell={reveal}>
          <IconButton icon={Keyboard} label={ui.m.ways.keys} onclick={() => (telling = 'on-keys')} />
        </Reveal>
      {:else}
        <p class="answer"><bdi lang={round.language}>{way.verdict?.word ?? round.word}</bdi></p>
        {#if way.verdict}<button class="change small" onclick={changeWord}>{text.change}</button>{/if}
      {/if}
    </Card>
  {/if}
{/snippet}

<Stage {round}>
  {#if way.question}
    <p class="fitting" data-testid="fitting" aria-live="polite">
      {way.question.fitting > 0 ? text.fitting(way.question.fitting) : text.noneFitting}
    </p>
  {/if}
  <button disabled={!way.canUndo} onclick={() => tell(() => ask('computer:undo'))}>
    <Undo2 />{ui.m.common.undo}
  </button>
</Stage>
<Foreground card={round.outcome && !isOnKeys ? result : undefined}>
  <Word {round} cell={place} />
  {#if letter}
    <div class="question">
      <h2>{text.question(letter)}</h2>
      <button class="primary" data-home onclick={answer}>
        {marked.length > 0 ? text.yes : text.no(letter)}
      </button>
    </div>
  {:else if isOnKeys}
    <div class="question"><Reveal bind:word ontell={reveal}><EditKeys bind:text={word} /></Reveal></div>
  {/if}
  <Message text={message()} tone="plain" spoken={spokenRound(round, ui.m)} />
  {#snippet keys(hidden)}
    <Keys
      {hidden}
      keyRows={round.keyRows}
      language={round.language}
      rightToLeft={round.rightToLeft}
      onpress={isOnKeys ? (key) => (word += key) : undefined}
      repeats
    />
  {/snippet}
</Foreground>
<Sounds outcome={round.outcome} />

<style>
  .place {
    position: relative;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0.2em;
    outline-offset: -0.125rem;
    background: none;
    color: var(--accent);
  }

  .place:hover,
  .place[aria-pressed='true'] {
    background: var(--accent-wash);
  }

  .number {
    position: absolute;
    color: var(--ink-soft);
    font-size: max(0.3em, 0.625rem);
  }

  .question {
    display: flex;
    grid-area: clue;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
  }

  h2 {
    font-size: calc(var(--clue-size) * 1.3);
  }

  .question button {
    min-width: 8rem;
    min-height: 2.5rem;
    font-size: var(--clue-size);
  }

  .fitting {
    width: 9rem;
    padding: var(--space-1) var(--space-2);
    font-weight: 700;
  }

  .answer {
    font-size: var(--text-xl);
    font-weight: 900;
  }

  .change {
    align-self: start;
  }
</style>
